// All that one follower remembers from step to step.
#pragma once

#include "follow/model/way.hpp"
#include "follow/preset/tuning.hpp"

namespace kite::follow {

struct Body {
  Vec position{};
  Vec velocity{};
  double facing = 0;
};

// The delayed channel.
struct Perception {
  Snapshot seen;   // the player, τ ago
  Snapshot floor;  // nothing older is used: it predates a jump, or what CatchUp already saw
  double speed = 0;
  Vec course{};  // the seen velocity, with wobble smoothed out of its direction
  Vec mean_velocity{};
  double mean_speed = 0;
};

struct Fan {
  Vec origin{};
  Vec heading{1, 0};
  Vec mean_direction{1, 0};  // shrinks through zero in a U-turn, so the fan flips instead of sweeping round
  double urgency = 0;
  double side = KITE_SIDE_LEFT;
  double back = 0;  // the slot in the fan's own frame, m
  double out = 0;
  double set_back = 0;  // of `back`, to clear the slot of a member with another preset
  Vec slot{};

  Vec slot_on(double slot_side) const { return origin - heading * back + left_of(heading) * (out * slot_side); }
  void aim(Vec direction) { heading = mean_direction = direction; }
};

enum class SettlePhase : std::uint8_t { kBrake, kHold, kStroll, kStand };

struct Mind {
  kite_state state = KITE_STATE_IDLE;
  SettlePhase phase = SettlePhase::kStroll;
  bool has_cue = false;     // it has noticed a start and is waiting out τ
  bool slot_moved = false;  // by an edit, not by the player
  bool warped = false;      // in this spell of Recover
  kite_reason reason{KITE_REASON_SPAWNED, 0, 0};
  double entered_at = 0;

  kite_reason cue{};
  double cue_at = 0;
  Vec rest_origin{};                // where the player last stood
  double faced_at = 0;              // when the fan last took the player's facing into account
  double patient_until = kLongAgo;  // the player is dawdling: small moves are ignored till then

  double phase_at = 0;       // when the phase began or the stroll last made progress
  double nearest_yet = 0;    // m from the slot, at that time
  double stroll_length = 0;  // m, as it began

  void begin(SettlePhase next, double now) {
    phase = next;
    phase_at = now;
    nearest_yet = 1e9;
    stroll_length = 0;
  }
};

// A change of preset that is under way. It needs no record of where it began: `values` closes on the target.
struct Blend {
  double seconds = 0;
  double elapsed = 0;
  double max_grace = 0;            // m that Max has yet to shrink, because the follower is still closing in
  const Tuning* target = nullptr;  // while the values change; the follower's are then its alone
  bool moves_rest_slot = false;
  bool ambles = false;  // to its new rest slot
  bool is_on = false;   // until τ, Max and the body have arrived too
};

// What a game that owns the body last said of it.
struct Report {
  SmallVec velocity{};
  SmallVec pushed{};  // m that it was moved while Idle
  float facing = 0;
};

struct Follower {
  kite_follower_id id = 0;
  Body body;
  const Tuning* values = nullptr;  // in the world's PresetPool
  std::uint32_t player = 0;        // its index
  int seat = 0;
  double reaction_delay = 0;  // these two allow for the seat and the style switches
  double max_distance = 0;
  Blend blend;
  Perception perception;
  Mind mind;
  Fan fan;
  double trail_along = 0;  // the point on the player's trail that it is making for
  Vec wanted_velocity{};
  bool avoiding = false;
  bool touching = false;
  bool warped_this_step = false;
  bool is_reported = false;  // since the last step
  bool is_hosted = false;    // it was reported before the last step
  bool is_turning = false;
  std::uint8_t gait = KITE_GAIT_STAND;
  float turn_rate = 0;  // degrees/s
  Report report;
  Way way;
  RestSpot spot;

  double move_confirm() const { return values->timing_move_confirm * (1 - values->style_response); }
  double file_spacing() const {
    return std::max(0.85 * values->party_spacing, 2 * values->distance_body_radius + 0.15);
  }
  // Max, with room for those ahead of it in single file.
  double max_gap() const {
    return std::max(max_distance + fan.set_back,
                    values->distance_max + std::min(values->distance_max, way.queue_place * file_spacing())) +
           blend.max_grace;
  }
  bool rest_slot_glides() const { return blend.moves_rest_slot && way.kind == KITE_WAY_FAN; }
  bool hurries() const { return mind.state == KITE_STATE_CATCH_UP || mind.state == KITE_STATE_RECOVER; }
  bool rests() const { return !hurries() && mind.state != KITE_STATE_FOLLOW; }
};

}  // namespace kite::follow
