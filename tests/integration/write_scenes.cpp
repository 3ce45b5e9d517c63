// Runs the shipped open-ground scenarios as the sandbox does, and writes what went in and came out to standard output.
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
    if (!as_shipped.level->is_open_ground()) continue;
    write_scene(name, as_shipped);

    // Again with a party, of each shipped preset in turn.
    options.followers = 4;
    options.preset = presets[next_preset++ % presets.size()];
    write_scene(name + ", 4 of " + options.preset, plan_run(options, ignore));
  }
  return std::cout.flush() ? 0 : 1;
}
