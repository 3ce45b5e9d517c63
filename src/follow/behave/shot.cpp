#include "follow/behave/shot.hpp"

namespace kite::follow {
namespace {

constexpr double kLane = 1.7;   // of the player's radius, to either side of the line of sight
constexpr double kSlotMargin = 1.3;  // more of the same, for a slot, which the body only roughly keeps to

// x is ahead of the player along the line of sight, and y to its left.
Vec in_shot_frame(Vec offset, Vec sight) { return {dot(sight, offset), cross(sight, offset)}; }

Vec sight_line(const Beat& beat) {
  return unit_or(beat.live.position - beat.party.pose.camera_position, beat.live.looks_toward());
}

}  // namespace

Vec out_of_the_shot(Vec slot, const Follower& follower, const Beat& beat) {
  if (!beat.party.pose.has_camera_position) return slot;
  const Tuning& values = *follower.values;
  const Vec sight = sight_line(beat);
  const Vec origin = follower.fan.origin;
  const Vec place = in_shot_frame(slot - origin, sight);
  const Vec body = in_shot_frame(follower.body.position - beat.live.position, sight);
  const double width = follower.radius() + (kLane + kSlotMargin) * values.distance_player_radius;
  // A slot inside the lane leaves it on the side where the body is, which then need not cross the picture.
  const double side = std::abs(place.y) < width ? sign_of(body.y) : sign_of(place.y);
  const Vec clear = origin - sight * std::abs(place.x) + left_of(sight) * (side * std::max(std::abs(place.y), width));
  return mix(slot, origin + at_most(clear - origin, follower.seat.reach + follower.fan.set_back), values.camera_avoid);
}

bool is_in_the_shot(const Follower& follower, const Beat& beat) {
  if (!beat.party.pose.has_camera_position || follower.values->camera_avoid < 1) return false;
  const Vec body = in_shot_frame(follower.body.position - beat.party.pose.camera_position, sight_line(beat));
  return body.x > 0 && std::abs(body.y) < follower.radius() + kLane * follower.values->distance_player_radius;
}

}  // namespace kite::follow
