// Asks the walls how much room a follower has beside the player, where it is and a little way on.
#pragma once

#include "follow/model/follower.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

class LaneFinder {
 public:
  LaneFinder(const Follower& follower, const Ground& ground) : follower_(follower), ground_(ground) {
    if (!ground.has_walls()) return;
    // Where the player is about to meet a wall themselves, they will turn or stop first.
    const Vec goal = follower.way.goal;
    const Vec forward = unit_or(follower.intent.velocity, kZero);
    const double stride = kClearAhead * length(follower.intent.velocity);
    if (stride < kTiny) return;
    const double back = follower.fan.offset.back;
    const double merging = std::max(back, kMerging * follower.fan.offset.out);
    const double reach = stride + merging - back + follower.radius();
    const double free = reach * ground.sweep(goal, goal + forward * reach, 0.5 * follower.radius()).share;
    const double free_run = std::min(1.0, free / stride);
    const double ahead = std::min(free_run * (stride + merging), free + back - 2 * follower.radius());
    ahead_ = forward * (free_run < 0.3 ? 0.3 * stride : std::max(ahead, 0.3 * stride));
  }

  // The share of the way from the rear axis to `slot` that is free; negative if not even the axis is.
  double room_toward(Vec slot) const {
    if (!ground_.has_walls()) return 1;
    const double radius = follower_.radius();
    const double roomy = radius * (kSlotBerth + (follower_.lane.is_in_file() ? kBumps : 0));
    if (ground_.fits(slot, roomy) && is_good(slot)) return 1;
    const Vec axis = follower_.fan.at(follower_.fan.offset, 0);
    if (!ground_.fits(axis, radius)) return -1;
    const double share = ground_.sweep(axis, slot, roomy).share;
    if (share < 1 && is_good(mix(axis, slot, share))) return share;
    // A recess or a side street is no reason to leave the line that it has.
    const double held = follower_.lane.offset.out / std::max(follower_.fan.offset.out, kTiny);
    if (follower_.lane.kind == KITE_WAY_SQUEEZED && held < share && is_good(mix(axis, slot, held))) return held;
    if (follower_.lane.is_in_file()) return -1;
    // Nor is a street that narrows a little any reason to fall into file.
    const double onward = share * room_ahead(axis, mix(axis, slot, share), roomy);
    return onward >= 0 && onward < share && is_good(mix(axis, slot, onward)) ? onward : -1;
  }

 private:
  static constexpr double kSlotBerth = 1.33;  // of its radius, from a slot to a wall
  static constexpr double kBumps = 0.27;      // more to leave single file, or an uneven wall would toss it in and out
  static constexpr double kClearAhead = 1;    // s beyond the player, so that a party falls in well before a door
  static constexpr double kMerging = 1.7;     // m ahead that it needs for each metre aside

  // The share of the way from `axis` to `slot` that is free where the street narrows.
  double room_ahead(Vec axis, Vec slot, double roomy) const {
    const Hit wall = ground_.sweep(slot, slot + ahead_, follower_.radius());
    if (wall.share >= 1) return 1;
    const Vec inside = ahead_ * wall.share + unit_or(ahead_, kZero) * (1.5 * follower_.radius());
    return ground_.fits(axis + inside, roomy) ? ground_.sweep(axis + inside, slot + inside, roomy).share : -1;
  }

  bool is_good(Vec slot) const {
    const double radius = follower_.radius();
    const Hit onward = ground_.sweep(slot, slot + ahead_, radius);
    return onward.share >= 1 && ground_.is_clear(follower_.body.position, slot, radius) &&
           (ground_.is_clear(follower_.way.goal, slot, radius) || passes_a_pillar(slot)) &&
           !parts_from_the_player({slot + ahead_, onward.height});
  }

  // They are about to take stairs or a ramp, and its lane would lead on to `place`, beside or under that.
  bool parts_from_the_player(const Place& place) const {
    constexpr double kKerb = 1;  // radii
    if (!ground_.has_storeys() || ahead_ == kZero) return false;
    const Place goal{follower_.way.goal, follower_.way.goal_height};
    const Vec onward = unit_or(ahead_, kZero);
    const Vec abreast = goal.position + onward * dot(place.position - goal.position, onward);
    const Hit theirs = ground_.sweep(goal, abreast, 0.5 * follower_.radius());
    return theirs.share >= 1 && std::abs(theirs.height - place.height) > kKerb * follower_.radius() &&
           !ground_.is_clear(place, {abreast, theirs.height}, 0.5 * follower_.radius());
  }

  // Something small is between it and the player, and the two will soon be in sight of each other again.
  bool passes_a_pillar(Vec slot) const {
    const Vec soon = slot + ahead_;
    const Vec goal = follower_.way.goal;
    return follower_.lane.kind == KITE_WAY_FAN && ahead_ != kZero &&
           follower_.way.length < follower_.seat.max_distance &&
           ground_.is_clear(soon, goal + ahead_, follower_.radius()) &&
           ground_.is_clear(goal, goal + ahead_, 0.5 * follower_.radius());
  }

  const Follower& follower_;
  const Ground& ground_;
  Vec ahead_{};
};

}  // namespace kite::follow
