// All that one follower remembers. Each layer is handed the whole to read, and only its own parts to write.
#pragma once

#include "follow/math/hash.hpp"
#include "follow/model/body.hpp"
#include "follow/model/escort.hpp"
#include "follow/model/order.hpp"
#include "follow/model/spacing.hpp"
#include "follow/model/way.hpp"
#include "follow/preset/tuning.hpp"

namespace kite::follow {

// From 0 to 1, different for every seat and 0 for the first: steps of the golden ratio never repeat or bunch.
inline double lateness_of(int seat) {
  const double steps = seat * 0.6180339887498949;
  return steps - std::floor(steps);
}

// Its place in the party, and its own τ and Max, which allow for that and for the style switches.
struct Seat {
  int number = 0;
  double reaction_delay = 0;
  double max_distance = 0;
  double reach = 0;  // m: the furthest that its slot may lie
};

// A change of preset that is under way. It needs no record of where it began: `values` closes on the target.
struct Blend {
  double seconds = 0;
  double elapsed = 0;
  double max_grace = 0;            // m that Max has yet to shrink, because the follower is still closing in
  const Tuning* target = nullptr;  // while the values change; the follower's are then its alone
  bool moves_rest_slot = false;
  bool is_on = false;  // until τ and Max have arrived too
};

// When it decides. Between times its body only plays its course.
struct Schedule {
  double due_at = 0;
  double alarm_gap = 0;  // m from the player at which it decides at once
  double decided_at = 0;
  double interval = 0;      // s that its course is for
  double timer = kNever;    // the end of a wait
  double news_at = kNever;  // when it will see the player's next change of velocity
};

struct Follower {
  kite_follower_id id = 0;
  Body body;                       // move/
  const Tuning* values = nullptr;  // world/, in its PresetPool
  Schedule schedule;               // world/
  Course course;                   // navigate/
  Gaze gaze;                       // move/
  Blend blend;                     // world/

  // Only a decision touches the rest.
  std::uint32_t party = 0;  // world/: an index
  Seat seat;
  Perception perception;     // sense/
  Order order;               // world/, and behave/ as it is carried out
  Escort* escort = nullptr;  // world/, in its pool
  Mind mind;                 // behave/
  Fan fan;
  Intent intent;
  Lane lane;  // navigate/
  Progress progress;
  Way way;
  RestSpot spot;
  Threshold threshold;
  Crossing crossing;
  Motion own_ground;             // world/
  double own_player_radius = 0;  // world/: its preset's, for when poses no longer state one

  double radius() const { return values->distance_body_radius; }
  // m between its body and a friend's.
  double room_to(const Follower& other) const {
    return std::max(0.0, length(other.body.position - body.position) - radius() - other.radius());
  }
  // Up to 1. One who answers later also gathers speed more lazily, so that a party does not keep step. In a
  // crowd it would miss its gaps.
  double keenness() const {
    constexpr double kLaziest = 0.4;
    constexpr double kPerSpread = 1.6;
    if (course.among_people) return 1;
    return 1 - std::min(kLaziest, kPerSpread * values->party_delay_spread) * lateness_of(seat.number);
  }
  // Max, with room for those ahead of it in single file.
  double max_gap() const {
    const double in_file = std::min(values->distance_max, lane.queue_place * (values->file_spacing + lane.headway));
    return std::max({seat.max_distance + fan.set_back, values->distance_max + in_file, lane.crowded_gap + radius()}) +
           blend.max_grace;
  }
  // m from its place in the file, on foot. With no route, the file forms at the nearest point.
  double file_left() const {
    if (way.is_cut_off()) {
      const double to_its_place = way.length - 0.5 * radius() - values->file_spacing * lane.queue_place;
      return threshold.is_shut_out ? std::max(to_its_place, std::min(way.length, left_to_clear(threshold.place)))
                                   : to_its_place;
    }
    if (way.has_link()) return way.to_link - lane.from_link;
    return way.length - std::max(lane.offset.back, lane.crowded_gap);
  }
  // m that it has to go before the player can come through there.
  double left_to_clear(const Place& door) const {
    return values->contact + radius() - length(body.position - door.position);
  }
  // However near the player looks, it has stairs to take, or a link with room beyond it.
  bool has_to_cross() const {
    return way.has_link() ? lane.crowded_gap == 0 : way.is_apart && !way.is_cut_off() && way.length > max_gap();
  }
  bool is_stuck() const { return progress.stalled_for > values->walls_stuck_time + kTiny; }
  // Its route doubles back past a player who has followed it in, and who waits for it to lead on.
  bool is_shut_in_by(const Snapshot& player) const {
    const Vec to_player = player.position - body.position;
    return leads() && escort->lead > 0 && course.avoiding &&
           is_shorter(body.velocity, 0.4 * values->settle_stroll_speed) &&
           progress.lingered_for > 2 * values->walls_stuck_time &&
           is_shorter(to_player, values->space + values->contact) && dot(course.wanted_velocity, to_player) > 0;
  }
  // Pressed into a player who is going nowhere, though they may shift their feet.
  bool is_trapped_by(const Snapshot& player) const {
    const double shuffle = 0.4 * values->settle_stroll_speed;
    if (!is_shorter(player.velocity, shuffle) || values->space == 0 || way.is_apart) return false;
    return spot.slips_out || is_shut_in_by(player) ||
           ((course.cornered || course.pinned != kZero) && is_shorter(body.velocity, shuffle) &&
            is_shorter(player.position - body.position, values->contact));
  }
  bool enters_their_space() const { return spot.slips_out || lane.brushes; }
  // It turns on the spot, as it must before it can go another way.
  bool pivots() const { return !values->sidesteps && body.velocity == kZero && body.spin != 0; }
  bool leads() const { return order.kind == KITE_ORDER_LEAD && !mind.follows(); }
  // Both are on errands that lead the same way, so they queue as those who follow the player do.
  bool travels_with(const Follower& other) const {
    return is_on_its_errand() && other.is_on_its_errand() &&
           dot(order.place.position - body.position, other.order.place.position - other.body.position) > 0;
  }
  // The two share no formation and no queue, so they weave round each other.
  bool passes_as_a_stranger(const Follower& other) const {
    return other.body.is_lent || !((mind.follows() && other.mind.follows()) || travels_with(other));
  }
  bool is_on_its_errand() const { return mind.state == KITE_STATE_GO && mind.arrival.phase != Phase::kStand; }
  // It means to, or it has got as near as it can.
  bool stays_put() const { return intent.aim == Aim::kStand || (way.is_cut_off() && course.wanted_velocity == kZero); }
  // So that friends who stand should make way for it.
  bool is_kept_back() const { return progress.stalled_for > 0 || progress.lingered_for > 2 * values->walls_stuck_time; }
  // It was told to wait wherever it stops, and has yet to.
  bool eases_off() const { return order.kind == KITE_ORDER_WAIT && !order.has_place; }
  bool is_taken() const { return body.is_lent && crossing.link.id == 0; }
  // One who is on a link is as good as on its landing.
  Place claimed_place() const { return body.is_lent && !is_taken() ? crossing.link.to : body.place(); }
  // The same in every run, and unlike a friend's.
  double luck(std::uint32_t turn, std::uint64_t topic) const {
    return chance(std::uint64_t{party} * KITE_MAX_FOLLOWERS + static_cast<std::uint64_t>(seat.number), turn, topic);
  }
  bool has_rest_spot() const { return spot.chosen && spot.arrival == mind.arrival.count; }
  bool rest_slot_glides() const { return blend.moves_rest_slot && lane.kind == KITE_WAY_FAN; }
};

}  // namespace kite::follow
