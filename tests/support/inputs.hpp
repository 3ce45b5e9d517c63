// Players and characters that several cases share.
#pragma once

#include "support/play.hpp"

namespace kite::test {

// The shipped presets, apart from the baselines.
std::vector<Preset> characters();
Preset character(const std::string& name);
Preset preset_with(const std::vector<Setting>& settings, Preset preset = {});

// Eight directions and sudden changes of pace, for at least `seconds`, and then a stand of 6 s.
Play keyboard_play(unsigned seed, double seconds);

using PoseChange = std::function<void(double t, PlayerFrame& pose)>;
// A track at `hz` of the player in `track`, with `change` applied to each pose in turn.
Track altered(const Track& track, const PoseChange& change, double hz = 60);
// Turned about the origin, as Play(degrees) turns the player.
Track turned(const Track& track, double degrees);

// The inputs in tests/faults, by their folder's name.
Track fault_track(const std::string& name);
Level fault_level(const std::string& name);
Take run_fault_scenario(const std::string& file);

}  // namespace kite::test
