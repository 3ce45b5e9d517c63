#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "bench/clutter.hpp"
#include "bench/history.hpp"
#include "bench/long_run.hpp"
#include "bench/parts.hpp"
#include "bench/people.hpp"
#include "bench/savings.hpp"
#include "lab/level/level_file.hpp"

using namespace kite;

int main(int argc, char** argv) try {
  CLI::App app("Times Kite against DetourCrowd, on one thread.", "kite-bench");
  app.footer("Example: ./run bench walls --level ht_chantry.map");
  std::vector<std::string> parts{"memory", "grades",  "what-if", "scale", "rest", "rate",
                                 "people", "history", "clutter", "open",  "walls"};
  std::vector<std::string> all = parts;
  all.emplace_back("long");
  std::string level_name = "town";
  std::string traces;
  app.add_option("part", parts, "The parts to run; by default all but long")->check(CLI::IsMember(all));
  app.add_option("--level", level_name, "The level for the parts among walls")->capture_default_str();
  app.add_option("--traces", traces,
                 "A folder in which to keep traces that were graded, for kite grade or the sandbox");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  const lab::Level level = lab::open_level(level_name, {}, lab::ignore_warning).level;
  std::string ratios;
  for (const std::string& part : parts) {
    if (part == "memory") bench::measure_memory(level);
    if (part == "grades") bench::compare_grades(level, lab::to_path(traces));
    if (part == "what-if") bench::measure_what_if();
    if (part == "long") bench::measure_long_run();
    if (part == "scale") bench::measure_scaling();
    if (part == "rest") ratios += fmt::format("rest ratio: {:.2f}\n", bench::rest_against_moving(level));
    if (part == "rate") ratios += fmt::format("30 Hz ratio: {:.2f}\n", bench::half_rate_against_full(level));
    if (part == "people") ratios += fmt::format("people ratio: {:.2f}\n", bench::many_people_against_few());
    if (part == "history") ratios += fmt::format("history ratio: {:.2f}\n", bench::history_on_against_off(level));
    if (part == "clutter") ratios += fmt::format("clutter ratio: {:.1f}\n", bench::clutter_tenfold());
    if (part == "open") ratios += fmt::format("open ratio: {:.1f}\n", bench::race_in_the_open());
    if (part == "walls") ratios += fmt::format("walls ratio: {:.1f}\n", bench::race_among_walls(level));
    fmt::print("\n");
  }
  fmt::print("{}", ratios);
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "kite-bench: {}\n", error.what());
  return 2;
}
