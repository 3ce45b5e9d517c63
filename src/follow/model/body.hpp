// A follower's body. Written by move/.
#pragma once

#include <cstdint>

#include "follow/model/place.hpp"
#include "kite/kite.h"

namespace kite::follow {

// What a game that owns the body last said of it.
struct Report {
  Vec velocity{};
  double facing = 0;
  Vec pushed{};              // m that it was moved while Idle
  bool is_fresh = false;     // it came since the last step
  bool is_standing = false;  // one came before the last step
};

// Degrees, measured like a facing.
struct Gaze {
  double heading = 0;
  double spin = 0;
  double target = 0;
  double glance_at = 0;  // when its next look round begins
  std::uint32_t glances = 0;
};

struct Body {
  Vec position{};
  double height = 0;
  Vec mean_velocity{};  // over the last step, so that a game that applies it gets the same position
  double facing = 0;
  Vec velocity{};  // at this instant
  Vec acceleration{};
  Vec jerk{};
  double spin = 0;       // degrees/s, at this instant
  double turn_rate = 0;  // degrees/s, over the last step
  std::uint8_t gait = KITE_GAIT_STAND;
  bool is_within_caps = false;  // for the whole of its course, so that no tick needs trimming
  bool touching = false;
  bool is_turning = false;
  bool is_stopping = false;     // and has said so
  bool warped = false;          // in the last step
  bool is_lent = false;         // to the game, for a link or a cutscene
  bool has_own_ground = false;  // and not its player's
  Report report;

  Place place() const { return {position, height}; }
  bool is_level_with(double other_height) const { return std::abs(height - other_height) < kHeadroom; }
  bool is_still() const { return velocity == kZero && acceleration == kZero; }
};

}  // namespace kite::follow
