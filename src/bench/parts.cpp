#include "bench/parts.hpp"

#include <fmt/format.h>

#include "bench/allocations.hpp"
#include "bench/crowd.hpp"
#include "bench/grades.hpp"
#include "bench/kite_parties.hpp"
#include "bench/mesh/recast_mesh.hpp"
#include "bench/race.hpp"
#include "bench/what_if.hpp"
#include "lab/run/ground_queries.hpp"

namespace kite::bench {
namespace {

constexpr std::size_t kThousand = 1000 / kPartySize;  // players

// All the contenders for one scene, from the same starting places.
struct Field {
  explicit Field(const Scene& scene)
      : mesh(*scene.level, scene.ground.low, scene.ground.high, kBodyRadius),
        navigator(scene.level),
        ground(lab::ground_queries(&navigator)),
        kite(scene, scene.players(), scene.level->is_open_ground() ? nullptr : &ground),
        avoiding(scene, mesh.get(), kite.positions, true),
        plain(scene, mesh.get(), kite.positions, false) {
    kite.begin_tick = [this] { navigator.begin_tick(); };
    navigator.walkable_outlines(kBodyRadius);  // bakes its mesh, as Recast has
  }

  RecastMesh mesh;
  lab::Navigator navigator;
  kite_ground ground;
  KiteParties kite;
  Crowd avoiding;
  Crowd plain;
};

void print_cost(const char* name, double cost, double kite_cost) {
  fmt::print("  {:<40}{:>8.0f} ns {:>6.1f} x\n", name, cost, cost / kite_cost);
}

double race_against_crowds(const Scene& scene) {
  Field field(scene);
  const std::vector<double> costs = race({&field.kite, &field.avoiding, &field.plain}, scene.poses.size());
  print_cost("Kite", costs[0], costs[0]);
  print_cost("DetourCrowd", costs[1], costs[0]);
  print_cost("DetourCrowd, no avoidance or separation", costs[2], costs[0]);
  fmt::print("  {} of Kite's followers were Idle at the end\n", field.kite.count_idle());
  return costs[1] / costs[0];
}

std::size_t bytes_for(const Scene& scene, std::size_t party_size) {
  const std::size_t before = heap_now().bytes;
  const KiteParties parties(scene, scene.players(), nullptr, party_size);
  const std::size_t own = sizeof(kite_player_id) + party_size * (sizeof(kite_follower_id) + sizeof(Vec));
  return heap_now().bytes - before - scene.players() * own;
}

// What the game's answers allocate is the game's affair, so a bare wrapper round each keeps count of it.
template <auto Query, typename... Arguments>
auto answered_aside(void* user, Arguments... arguments) {
  auto& [ground, calls] = *static_cast<std::pair<kite_ground, std::size_t>*>(user);
  const std::size_t before = heap_now().calls;
  const auto answer = (ground.*Query)(ground.user, arguments...);
  calls += heap_now().calls - before;
  return answer;
}

std::size_t allocations_in_steps(const lab::Level& level) {
  const Scene scene = make_scene(level, 8, 20);
  lab::Navigator navigator(level);
  std::pair<kite_ground, std::size_t> game{lab::ground_queries(&navigator), 0};
  const kite_ground ground{sizeof ground, &game, answered_aside<&kite_ground::sweep>,
                           answered_aside<&kite_ground::nearest>, answered_aside<&kite_ground::route>};
  KiteParties parties(scene, scene.players(), level.is_open_ground() ? nullptr : &ground);
  parties.keep_histories();
  std::size_t calls = 0;
  for (std::size_t tick = 1; tick < scene.poses.size(); ++tick) {
    navigator.begin_tick();
    if (tick == scene.poses.size() / 2) parties.give_orders();
    const std::size_t before = heap_now().calls - game.second;
    parties.step(tick);
    if (tick % 10 == 0) parties.predict();
    calls += heap_now().calls - game.second - before;
  }
  return calls;
}

}  // namespace

double race_in_the_open() {
  fmt::print("Open ground, 1,000 followers for 30 s: cost for each follower and step\n");
  return race_against_crowds(make_scene({}, kThousand, 30));
}

double race_among_walls(const lab::Level& level) {
  fmt::print("{}, 200 followers for 120 s, navigation included\n", level.name);
  return race_against_crowds(make_scene(level, 200 / kPartySize, 120));
}

void measure_scaling() {
  fmt::print("Open ground for 8 s\n");
  const Scene scene = make_scene({}, kThousand, 8);
  KiteParties few(scene, kThousand);
  KiteParties many(scene, 100 * kThousand);
  const std::vector<double> costs = race({&few, &many}, scene.poses.size());
  print_cost("1,000 followers", costs[0], costs[0]);
  print_cost("100,000 followers", costs[1], costs[0]);
}

void measure_memory(const lab::Level& level) {
  const Scene scene = make_scene({}, kThousand, 0);
  const std::size_t players = bytes_for(scene, 0);
  fmt::print("Memory, with 1,000 followers\n  bytes per follower: {}\n  bytes per player: {}\n",
             (bytes_for(scene, kPartySize) - players) / 1000, players / kThousand);
  fmt::print("  allocations in steps: {}\n", allocations_in_steps({}) + allocations_in_steps(level));
}

void measure_what_if() {
  const WhatIfCost cost = time_what_if();
  fmt::print("What-if on a 60 s take with 4 followers\n  {:.2f} ms against {:.2f} ms for the bare steps: {:.1f} x\n",
             1e3 * cost.what_if, 1e3 * cost.bare, cost.what_if / cost.bare);
}

void compare_grades(const lab::Level& level, const lab::Path& traces) {
  for (const lab::Level& ground : {lab::Level(), level}) {
    const std::string place = ground.is_open_ground() ? "open" : "walls";
    fmt::print("Grades, {}: the mean of 32 followers over 60 s\n", place);
    const Scene scene = make_scene(ground, 8, 60);
    Field field(scene);
    if (!traces.empty()) std::filesystem::create_directories(traces / place);
    print_grades(scene, {{"kite", &field.kite}, {"crowd", &field.avoiding}, {"crowd-no-avoidance", &field.plain}},
                 traces.empty() ? traces : traces / place);
  }
}

}  // namespace kite::bench
