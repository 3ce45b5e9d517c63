// Letting by a player who comes its way, where a wall or its own build keeps it from simply stepping aside.
#pragma once

#include <optional>

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

struct Berth {
  Vec velocity;      // that it wants
  bool keeps_ahead;  // of them, as it must to cross to the other side of their line
  bool is_clear;     // of their line, so that to back away would only keep it beside them
};

// Nothing where there is room for personal space, or no room at all.
std::optional<Berth> letting_by(const Follower& follower, const Beat& beat, const Ground& ground, Vec wanted);
// The facing from which a body that cannot sidestep can walk out of their path, and not just back along it.
std::optional<double> ready_to_step_aside(const Follower& follower, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
