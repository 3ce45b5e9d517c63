#include "bench/long_run.hpp"

#include <fmt/format.h>

#include <random>

#include "bench/allocations.hpp"
#include "bench/race.hpp"
#include "lab/run/run_plan.hpp"
#include "lab/take/plot_data.hpp"
#include "lab/take/recording_file.hpp"

namespace kite::bench {
namespace {

struct Cost {
  const char* name;
  double seconds;
  double megabytes;  // at the peak
};

std::vector<Cost> costs_for(double seconds, const lab::Path& file) {
  constexpr std::size_t kSeeks = 200;
  const Scene scene = make_scene({}, 1, seconds);
  const std::size_t held_before = heap_now().bytes;
  std::vector<Cost> costs;
  const auto measure = [&](const char* name, const std::function<void()>& work) {
    forget_peak();
    const double taken = seconds_for(work);
    costs.push_back({name, taken, static_cast<double>(heap_now().peak - held_before) / lab::kMegabyte});
  };
  lab::Take take;
  measure("Record", [&] { take = record(scene); });
  measure("Save", [&] { lab::save_recording(take, file); });
  take = {};
  measure("Open", [&] { take = lab::open_recording(file, lab::ignore_warning).take; });
  measure("200 far seeks", [&] {
    for (std::size_t seek = 0; seek < kSeeks; ++seek) take.frame(take.size() * (seek * 77 % kSeeks) / kSeeks);
  });
  measure("Plot all of it", [&] { lab::plot_samples(take, {0, take.last_tick()}, 0, lab::kPlotSamples); });
  fmt::print("  {:.0f} minutes make a file of {} MB\n", seconds / 60,
             std::filesystem::file_size(file) / lab::kMegabyte);
  std::filesystem::remove(file);
  return costs;
}

}  // namespace

void measure_long_run() {
  fmt::print("A take with 4 followers: 48 minutes, then 8 hours\n");
  const lab::Path file =
      std::filesystem::temp_directory_path() / fmt::format("kite-{:08x}.kite", std::random_device()());
  const std::vector<Cost> tenth = costs_for(lab::kMaxSeconds / 10, file);
  const std::vector<Cost> whole = costs_for(lab::kMaxSeconds, file);
  for (std::size_t index = 0; index < whole.size(); ++index) {
    const Cost& small = tenth[index];
    const Cost& large = whole[index];
    fmt::print("  {:<16}{:>8.3f} s{:>8.3f} s{:>6.1f} x{:>7.0f} MB{:>5.0f} MB{:>6.1f} x\n", small.name, small.seconds,
               large.seconds, large.seconds / small.seconds, small.megabytes, large.megabytes,
               large.megabytes / small.megabytes);
  }
}

}  // namespace kite::bench
