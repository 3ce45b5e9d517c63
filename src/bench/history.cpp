#include "bench/history.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/kite_parties.hpp"
#include "bench/race.hpp"
#include "lab/run/ground_queries.hpp"

namespace kite::bench {
namespace {

// The median of several races, since a lone party's is over in milliseconds.
double cost_of_history(const lab::Level& level, std::size_t players, std::size_t party_size) {
  constexpr std::size_t kRaces = 9;
  const Scene scene = make_scene(level, players, players > 4 ? 40 : 300);
  lab::Navigator navigator(scene.level);
  const kite_ground ground = lab::ground_queries(&navigator);
  std::vector<std::vector<double>> results;
  while (results.size() < kRaces) {
    KiteParties off(scene, players, level.is_open_ground() ? nullptr : &ground, party_size);
    KiteParties on(scene, players, level.is_open_ground() ? nullptr : &ground, party_size);
    off.begin_tick = on.begin_tick = [&] { navigator.begin_tick(); };
    on.keep_histories();
    results.push_back(race({&off, &on}, scene.poses.size()));
  }
  std::ranges::sort(results, {}, [](const std::vector<double>& costs) { return costs[1] / costs[0]; });
  const std::vector<double>& costs = results[kRaces / 2];
  fmt::print("  {:<12}{:>3} x {} followers: {:>5.0f} ns off, {:>5.0f} ns on: {:.2f} x\n",
             level.is_open_ground() ? "Open ground" : level.name, players, party_size, costs[0], costs[1],
             costs[1] / costs[0]);
  return costs[1] / costs[0];
}

}  // namespace

double history_on_against_off(const lab::Level& level) {
  fmt::print("A 30 s history for every party: cost for each follower and step\n");
  cost_of_history({}, 1, 1);
  const double ratio = cost_of_history({}, 1, kPartySize);
  cost_of_history({}, 4, kPartySize);
  cost_of_history({}, 50, kPartySize);
  if (!level.is_open_ground()) cost_of_history(level, 1, kPartySize);
  return ratio;
}

}  // namespace kite::bench
