// What is known about a player: the true present, and a history for the delayed channel.
#pragma once

#include <array>
#include <cstdint>

#include <span>

#include "follow/model/trail.hpp"
#include "kite/kite.h"

namespace kite::follow {

inline constexpr double kLongAgo = -1e9;  // s

struct Pose {
  Vec position{};
  Vec facing{1, 0};
  bool teleported = false;
  bool has_camera = false;
  Vec camera{1, 0};  // the way that it looks
};

struct Snapshot {
  double time = 0;
  Vec position{};
  Vec velocity{};
  Vec facing{1, 0};
  double trail_along = 0;

  Vec looks_toward() const { return unit_or(facing, {1, 0}); }
};

// Its facing may be shorter than a unit.
inline Snapshot between(const Snapshot& from, const Snapshot& to, double time) {
  if (time >= to.time) return to;
  const double share = (time - from.time) / (to.time - from.time);
  return {time, mix(from.position, to.position, share), mix(from.velocity, to.velocity, share),
          mix(from.facing, to.facing, share), mix(from.trail_along, to.trail_along, share)};
}

// The side of the player that the party's even seats take. A large turn may change it, once.
struct SideChoice {
  double side = KITE_SIDE_LEFT;
  Vec recent_heading{1, 0};  // lags the fan's heading, so that the two part in a turn
  Vec heading_before_turn{1, 0};
  bool in_turn = false;
  bool changed_in_turn = false;
  double changed_at = kLongAgo;
  bool changed_for_wall = false;
};

struct Follower;

struct Player {
  static constexpr std::size_t kHistoryLength = 128;

  kite_player_id id = 0;
  Pose next_pose;  // for the end of the coming step
  Snapshot now;
  double speed = 0;
  Vec acceleration{};

  bool moving = false;  // with hysteresis
  double moving_since = kLongAgo;
  double stopped_at = kLongAgo;
  double still_at = 0;           // the last time it did not so much as creep
  double stirred_at = kLongAgo;  // the last time it did
  double turned_at = kLongAgo;   // the last time it turned on the spot

  Vec hover_at{};           // it has not left this spot by more than jitter,
  double hover_motion = 0;  // for all these seconds of seeming to move

  Vec dash{};  // the jump that is under way or just ended; otherwise zero
  bool dashing = false;
  bool teleported = false;

  double sample_interval = 1;  // these two come from the party's presets
  double dash_speed = 1e9;

  SideChoice side_choice;
  std::size_t party_size = 0;
  std::array<Follower*, KITE_MAX_FOLLOWERS> members{};  // by seat, with no gaps

  Trail trail;
  Ring<Snapshot, kHistoryLength> history;

  std::span<Follower* const> party() const { return {members.data(), party_size}; }
  // A shorter burst of speed is more likely a hiccup in the game's frame timing.
  bool dashed() const { return dot(dash, dash) >= 1; }
};

}  // namespace kite::follow
