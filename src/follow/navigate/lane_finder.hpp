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
    const Hit end = ground.sweep(goal, goal + forward * reach, 0.5 * follower.radius());
    const double free = reach * end.share;
    const double free_run = std::min(1.0, free / stride);
    double ahead = std::min(free_run * (stride + merging), free + back - 2 * follower.radius());
    // At a slant, that wall crosses its own lane sooner, which is no more reason to fall in.
    if (const double head_on = -dot(end.normal, forward); free < reach && head_on > kHeadOn)
      ahead = std::min(ahead,
                       (dot(follower.intent.slot - goal - forward * free, end.normal) - follower.radius()) / head_on);
    ahead_ = forward * (stride + merging);
    if (free < reach && is_in_a_door(goal + forward * free, forward)) return;
    ahead_ = forward * (free_run < 0.3 ? 0.3 * stride : std::max(ahead, 0.3 * stride));
  }

  // The share of the way from the rear axis to `slot` that is free; negative if not even the axis is.
  double room_toward(Vec slot) const {
    if (!ground_.has_walls()) return 1;
    const double radius = follower_.radius();
    const double roomy = radius * (kSlotBerth + (follower_.lane.is_in_file() ? kBumps : 0));
    const bool is_roomy = ground_.fits(slot, roomy);
    if (is_roomy && is_good(slot)) return 1;
    const double share = squeezed_toward(slot, roomy);
    // It would sooner shave past a post than go back round it.
    return share < 0 && !is_roomy && follower_.lane.kind == KITE_WAY_FAN && is_good(slot) ? 1 : share;
  }

  // s until it would pass a fence or the like that is coming between `place` and the player's line, or else 0.
  double time_to_a_fence(Vec place) const {
    constexpr double kPost = 3;  // radii; the two may pass on either side of anything shorter
    if (ahead_ == kZero) return 0;
    const Vec onward = unit_or(ahead_, kZero);
    const double radius = follower_.radius();
    if (!is_parted_at(place, ahead_, onward) || !is_parted_at(place, ahead_ + onward * (kPost * radius), onward))
      return 0;
    return (length(ahead_) + kPost * radius) / length(follower_.intent.velocity);
  }

 private:
  static constexpr double kSlotBerth = 1.33;  // of its radius, from a slot to a wall
  static constexpr double kBumps = 0.27;      // more to leave single file, or an uneven wall would toss it in and out
  static constexpr double kClearAhead = 1;    // s beyond the player, so that a party falls in well before a door
  static constexpr double kMerging = 2.1;     // m ahead that it needs for each metre aside
  static constexpr double kHeadOn = 0.7;      // the cosine of 45 degrees

  // Met at a slant, a door ends the player's line on its jamb, past the face of the wall that lies across the lane.
  bool is_in_a_door(Vec end, Vec forward) const {
    constexpr double kGlancing = 0.5;  // the sine of 30 degrees
    const Vec slot = follower_.intent.slot;
    const Hit wall = ground_.sweep(slot, slot + ahead_, follower_.radius());
    return wall.share < 1 && dot(wall.normal, forward) < -kGlancing &&
           dot(slot + ahead_ * wall.share - end, wall.normal) > 0.8 * follower_.radius();
  }

  double squeezed_toward(Vec slot, double roomy) const {
    const Vec axis = follower_.fan.at(follower_.fan.offset, 0);
    if (!ground_.fits(axis, follower_.radius())) return -1;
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

  // The share of the way from `axis` to `slot` that is free where the street narrows.
  double room_ahead(Vec axis, Vec slot, double roomy) const {
    const Hit wall = ground_.sweep(slot, slot + ahead_, follower_.radius());
    if (wall.share >= 1) return 1;
    const Vec inside = ahead_ * wall.share + unit_or(ahead_, kZero) * (1.5 * follower_.radius());
    return ground_.fits(axis + inside, roomy) ? ground_.sweep(axis + inside, slot + inside, roomy).share : -1;
  }

  bool is_good(Vec slot) const {
    const double radius = follower_.radius();
    const Vec here = follower_.body.position;
    return ground_.sweep(slot, slot + ahead_, radius).share >= 1 &&
           (is_shorter(slot - here, 0.5 * radius) || ground_.is_clear(here, slot, radius)) &&
           (ground_.is_clear(follower_.way.goal, slot, radius) || passes_a_pillar(slot));
  }

  // `stretch` further on, something stands between its lane and the player's line, and both get that far.
  bool is_parted_at(Vec place, Vec stretch, Vec onward) const {
    const double thin = 0.1 * follower_.radius();
    const Place goal{follower_.way.goal, follower_.way.goal_height};
    const Vec abreast = goal.position + onward * dot(place + stretch - goal.position, onward);
    if (!ground_.has_storeys() && ground_.is_clear(place + stretch, abreast, thin)) return false;
    const Hit own = ground_.sweep(place, place + stretch, follower_.radius());
    const Hit theirs = ground_.sweep(goal, abreast, 0.5 * follower_.radius());
    return own.share >= 1 && theirs.share >= 1 &&
           !ground_.is_clear(Place{place + stretch, own.height}, {abreast, theirs.height}, thin);
  }

  // Something small is between it and the player, and the two will soon be in sight of each other again.
  bool passes_a_pillar(Vec slot) const {
    const Vec soon = slot + ahead_;
    const Vec goal = follower_.way.goal;
    return follower_.lane.kind == KITE_WAY_FAN && ahead_ != kZero &&
           is_shorter(goal - follower_.body.position, follower_.seat.max_distance) &&
           ground_.is_clear(soon, goal + ahead_, follower_.radius()) &&
           ground_.is_clear(goal, goal + ahead_, 0.5 * follower_.radius());
  }

  const Follower& follower_;
  const Ground& ground_;
  Vec ahead_{};
};

}  // namespace kite::follow
