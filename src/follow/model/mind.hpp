// What a follower means to do, and why. Written by behave/.
#pragma once

#include "follow/model/player.hpp"
#include "kite/kite.h"

namespace kite::follow {

// A place in the fan's own frame.
struct SlotOffset {
  double back = 0;  // m behind the player
  double out = 0;   // m to its own side

  double distance() const { return length(Vec(back, out)); }
};

struct Fan {
  Vec origin{};
  Vec heading{1, 0};
  Vec mean_direction{1, 0};  // shrinks through zero in a U-turn, so the fan flips instead of sweeping round
  double urgency = 0;
  double side = KITE_SIDE_LEFT;
  SlotOffset offset;
  double set_back = 0;  // of the offset, to clear the slot of a member with another preset

  Vec at(SlotOffset place, double on_side) const {
    return origin - heading * place.back + left_of(heading) * (place.out * on_side);
  }
  void aim(Vec direction) { heading = mean_direction = direction; }
};

// Coming to rest. It begins as the player is seen to stop, which may be before Settle does.
enum class Phase : std::uint8_t { kGo, kBrake, kHold, kStroll, kStand };

struct Arrival {
  Phase phase = Phase::kStand;
  std::uint32_t count = 0;  // each arrival has a rest spot of its own
  double phase_at = 0;
  double stroll_length = 0;  // m, not counting those that it takes to stop
  Vec leeway{};              // m from the slot to where it makes for, to spare a hard stop
  Vec got_to{};              // the stroll's last progress,
  double got_there_at = 0;   // and when
  double haste = 0;          // 0 to 1: one who comes running up long after the player stopped does not dawdle

  void begin(Phase next, double now) {
    phase = next;
    phase_at = got_there_at = now;
    stroll_length = 0;
  }

  // To a new spot, in no hurry.
  void begin_stroll(double now) {
    begin(Phase::kStroll, now);
    ++count;
    leeway = kZero;
    haste = 0;
  }
};

struct Mind {
  kite_state state = KITE_STATE_IDLE;
  bool has_cue = false;        // it has noticed a start and is waiting out τ
  bool slot_moved = false;     // by an edit, not by the player
  bool warped = false;         // in this spell of Recover
  bool is_approached = false;  // by a player who will probably stop short of it
  bool made_way = false;       // at rest, for a passer-by
  bool rejoins = false;        // after an order, and so in its own time
  bool potters = false;        // it is away from its slot for the fun of it
  std::uint32_t outings = 0;
  Arrival arrival;
  double entered_at = 0;
  double cue_at = 0;
  Vec rest_origin{};                // where the player last stood
  double faced_at = 0;              // when the fan last took the player's facing into account
  double patient_until = kLongAgo;  // the player is dawdling: small moves are ignored till then
  kite_reason reason{KITE_REASON_SPAWNED, 0, 0};
  kite_reason cue{};

  bool hurries() const { return state == KITE_STATE_CATCH_UP || state == KITE_STATE_RECOVER; }
  bool follows() const { return state <= KITE_STATE_RECOVER; }
  // It stands, and means to.
  // As it still does on its last steps to the goal.
  bool is_leading() const { return state == KITE_STATE_LEAD || state == KITE_STATE_AWAIT; }
  bool is_idle() const {
    return state == KITE_STATE_IDLE ||
           ((state == KITE_STATE_WAIT || state == KITE_STATE_AWAIT) && arrival.phase == Phase::kStand);
  }
  bool rests() const { return arrival.phase != Phase::kGo; }
};

enum class Aim : std::uint8_t {
  kStand,   // stop, or stay
  kArrive,  // walk to the slot and stop there
  kKeep,    // keep to a slot that moves
  kChase,   // close on it as fast as it can
  kLead     // keep to the itinerary, at `pace`
};

// What a behaviour asks of navigation, as if nothing were in the way.
struct Intent {
  Aim aim = Aim::kStand;
  bool faces_travel = false;  // while it walks; otherwise `facing`
  Vec slot{};
  Vec velocity{};         // of the slot
  Vec aside{};            // m/s to add on the way there
  double trail_slot = 0;  // m along the player's trail, for style.route = trail
  double effort = 0;      // from 0, a stroll, to 1, the caps
  Vec facing{1, 0};
  double pace = kNever;  // m/s, where an order sets it
};

// The side of the player that the party's even seats take. A large turn may change it, once.
struct SideChoice {
  double side = KITE_SIDE_LEFT;
  Vec recent_heading{1, 0};  // lags the fan's heading, so that the two part in a turn
  Vec heading_before_turn{1, 0};
  bool in_turn = false;
  bool changed_in_turn = false;
  double changed_at = kLongAgo;
};

}  // namespace kite::follow
