#include "bench/grades.hpp"

#include <fmt/format.h>

#include "lab/grade/grade.hpp"
#include "lab/io/atomic_file.hpp"
#include "lab/take/trace_file.hpp"

namespace kite::bench {
namespace {

// Positions only, so that Kite is judged on no more than its peer is.
std::vector<std::string> traces_by_party(const Scene& scene, Contender& contender) {
  std::vector<std::string> traces(scene.players(), "t,follower,x,y,player_x,player_y,player_facing\n");
  for (std::size_t tick = 0; tick < scene.poses.size(); ++tick) {
    if (tick > 0) contender.step(tick);
    for (std::size_t number = 0; number < contender.positions.size(); ++number) {
      const Pose& player = scene.poses[tick][number / kPartySize];
      const Vec position = contender.positions[number];
      traces[number / kPartySize] +=
          fmt::format("{:.6f},{},{:.6f},{:.6f},{:.6f},{:.6f},{:.3f}\n", static_cast<double>(tick) * kTick,
                      number % kPartySize, position.x, position.y, player.position.x, player.position.y, player.facing);
    }
  }
  return traces;
}

std::optional<double> mean_of(const std::vector<lab::Grade>& grades, const char* key) {
  double sum = 0;
  int count = 0;
  for (const lab::Grade& grade : grades) {
    const std::optional<double> value = grade[key];
    sum += value.value_or(0);
    count += value ? 1 : 0;
  }
  return count > 0 ? std::optional(sum / count) : std::nullopt;
}

}  // namespace

void print_grades(const Scene& scene, const std::vector<Entrant>& entrants, const lab::Path& folder) {
  std::vector<std::vector<lab::Grade>> columns;
  lab::Job job(1);
  fmt::print("  {:<28}", "");
  for (const auto& [name, contender] : entrants) {
    fmt::print("{:>20}", name);
    const std::vector<std::string> traces = traces_by_party(scene, *contender);
    if (!folder.empty()) lab::save_file(folder / (name + ".csv"), traces.front());
    std::vector<lab::Grade>& column = columns.emplace_back();
    for (const std::string& trace : traces)
      std::ranges::copy(lab::grade_all(lab::read_trace(trace, {}), {}, job), std::back_inserter(column));
  }
  for (const lab::Measure& measure : lab::measures()) {
    fmt::print("\n  {:<28}", measure.label);
    for (const auto& column : columns) fmt::print("{:>20}", measure.format(mean_of(column, measure.key)));
  }
  fmt::print("\n");
}

}  // namespace kite::bench
