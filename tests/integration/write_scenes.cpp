// Runs the shipped open-ground scenarios as the sandbox does, and writes what went in and came out to standard output.
#include <algorithm>
#include <bit>
#include <iostream>

#include "lab/run/poses.hpp"
#include "lab/run/run_plan.hpp"
#include "lab/scenario/scenario.hpp"
#include "scene_file.h"

namespace {

using namespace kite::lab;

template <typename T>
void write(const T& value) {
  std::cout.write(reinterpret_cast<const char*>(&value), sizeof value);
}

std::uint64_t bits(double value) { return std::bit_cast<std::uint64_t>(value); }

void write_orders(const std::vector<TimedOrder>& orders, std::size_t tick, double hz) {
  const auto is_due = [&](const TimedOrder& timed) { return timed.tick(hz) == tick; };
  write(static_cast<std::uint32_t>(std::ranges::count_if(orders, is_due)));
  for (const TimedOrder& timed : orders) {
    if (!is_due(timed)) continue;
    const GiveOrder& order = timed.order;
    scene_order written{};
    written.follower = static_cast<std::uint32_t>(order.follower);
    written.kind = order.kind;
    if (order.to) written.flags |= KITE_ORDER_HAS_PLACE;
    if (order.facing) written.flags |= KITE_ORDER_HAS_FACING;
    written.place = to_c(order.to.value_or(Destination{}).place(0));
    written.facing = order.facing.value_or(0);
    for (const Destination& via : order.via) written.via[written.via_count++] = to_c(via.place(0));
    write(written);
  }
}

// In one, the sandbox moves a body itself.
bool has_cutscene(const RunPlan& plan) {
  return std::ranges::any_of(plan.path->orders, [](const TimedOrder& timed) { return timed.order.kind == kCutscene; });
}

void write_scene(const std::string& name, const RunPlan& plan) {
  const Take take = simulate(plan);
  scene_header header{
      {}, 1 / take.hz, static_cast<std::uint32_t>(plan.followers), static_cast<std::uint32_t>(take.size())};
  name.copy(header.name, sizeof header.name - 1);
  write(header);
  for (int follower = 0; follower < plan.followers; ++follower) {
    scene_preset preset{};
    export_preset(plan.preset(follower)).copy(preset.json, sizeof preset.json - 1);
    write(preset);
  }
  Poses poses(take.hz);
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    const Frame& frame = take.frame(tick);
    write_orders(plan.path->orders, tick, take.hz);
    poses.add(frame.player);
    write(poses.latest());
    for (const FollowerFrame& follower : frame.followers) {
      const kite_body& body = follower.body;
      write(scene_body{{bits(body.position.x), bits(body.position.y), bits(body.velocity.x), bits(body.velocity.y),
                        bits(body.facing)}});
    }
  }
}

}  // namespace

int main() {
  const Warn ignore = [](const std::string&) {};
  const std::vector<std::string> presets = json_names_in(shipped_presets());
  std::size_t next_preset = 0;
  for (const std::string& name : json_names_in(shipped_scenarios())) {
    RunOptions options;
    options.scenario = name;
    const RunPlan as_shipped = plan_run(options, ignore);
    if (!as_shipped.level->is_open_ground() || has_cutscene(as_shipped)) continue;
    write_scene(name, as_shipped);

    // Again with a party, of each shipped preset in turn.
    options.followers = 4;
    options.preset = presets[next_preset++ % presets.size()];
    write_scene(name + ", 4 of " + options.preset, plan_run(options, ignore));
  }
  return std::cout.flush() ? 0 : 1;
}
