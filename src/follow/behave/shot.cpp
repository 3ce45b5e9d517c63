#include "follow/behave/shot.hpp"

namespace kite::follow {
namespace {

constexpr double kLane = 1.7;        // of the player's radius, to either side of the line of sight
constexpr double kSlotMargin = 2.3;  // more of the same, for a slot, which the body only roughly keeps to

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
  // It keeps to the side where its body is, and so need not cross the picture. In a party it leaves that slot free.
  const bool is_free = values.side_keep < 0.5 && std::abs(body.y) > 0.5 * follower.radius();
  const double side = is_free ? sign_of(body.y) : sign_of(std::abs(place.y) > kTiny ? place.y : follower.fan.side);
  const double making_room = beat.party.size > 1 && side != follower.fan.side ? 0.8 * values.row_spacing : 0;
  const Vec clear =
      origin - sight * std::abs(place.x) + left_of(sight) * (side * (std::max(std::abs(place.y), width) + making_room));
  return mix(slot, origin + at_most(clear - origin, follower.seat.reach + follower.fan.set_back), values.camera_avoid);
}

Vec way_out_of_the_shot(Vec slot, const Follower& follower, const Beat& beat) {
  constexpr double kForesight = 0.45;  // s
  if (!beat.party.pose.has_camera_position) return kZero;
  const Tuning& values = *follower.values;
  const Vec sight = sight_line(beat);
  const double side = sign_of(cross(sight, slot - follower.fan.origin));
  const Vec offset =
      follower.body.position - beat.live.position + (follower.body.velocity - beat.live.velocity) * kForesight;
  const double width = follower.radius() + (kLane + kSlotMargin) * values.distance_player_radius;
  const double depth = std::clamp(1 - side * cross(sight, offset) / width, 0.0, 1.0);
  return left_of(sight) *
         (side * depth * values.camera_avoid * (values.settle_stroll_speed + length(follower.body.velocity)));
}

bool is_in_the_shot(const Follower& follower, const Beat& beat) {
  if (!beat.party.pose.has_camera_position || follower.values->camera_avoid < 1) return false;
  const Vec body = in_shot_frame(follower.body.position - beat.party.pose.camera_position, sight_line(beat));
  return body.x > 0 && std::abs(body.y) < follower.radius() + kLane * follower.values->distance_player_radius;
}

}  // namespace kite::follow
