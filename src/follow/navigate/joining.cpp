#include "follow/navigate/joining.hpp"

#include <optional>

#include "follow/navigate/skirting.hpp"

namespace kite::follow {
namespace {

constexpr double kLeastLook = 2.5;  // radii

// m along the player's line in which to get onto it. It is there before the wall that lies ahead of it.
double room_to_merge(const Follower& follower, const Ground& ground, Vec forward, double aside, double look) {
  constexpr double kEasy = 3;  // m onward for each metre aside
  constexpr double kSteep = 1.3;
  constexpr double kShortOfTheWall = 0.85;
  const double easy = std::max(kEasy * aside, look);
  const Place from = follower.body.place();
  const double free = ground.sweep(from, from.position + forward * (easy / kShortOfTheWall), follower.radius()).share;
  return std::max({free * easy, kLeastLook * follower.radius(), kSteep * aside});
}

// From one side, it makes for where the player will have been, and does not sidle across to where they are.
std::optional<Vec> point_to_merge_at(const Follower& follower, const Beat& beat, const Ground& ground, double look) {
  const Tuning& values = *follower.values;
  const Way& way = follower.way;
  if (!way.direct || !values.sidesteps || values.stands(follower.intent.velocity)) return std::nullopt;
  const Vec from = follower.body.position;
  const Vec forward = unit_or(follower.intent.velocity, kZero);
  const double radius = follower.radius();
  const double across = cross(forward, from - way.guide);
  const double aside = std::abs(across);
  const double behind = dot(forward, way.guide - from);
  const bool walks_beside = aside > values.space && dot(forward, follower.body.velocity) > 0;
  if (aside < 0.5 * radius || (behind <= 0 && !walks_beside)) return std::nullopt;
  // One who walks abreast lets them by first.
  const double berth = passing_radius(values);
  const Vec kept =
      left_of(forward) * std::copysign(std::min(aside, 1.5 * berth) * ramp(behind, berth + kTiny, 0), across);
  const double room = room_to_merge(follower, ground, forward, aside, look);
  // The end of a fence may call for a steeper slant.
  for (const double share : {1.0, 0.7, 0.45}) {
    const double beyond = share * room - behind;
    const Vec point = way.guide + forward * beyond + kept;
    const Vec on_trail = beat.player().trail.at(way.crumb + std::min(0.0, beyond));
    if (std::abs(cross(forward, on_trail - way.guide)) >= radius) break;
    if (ground.is_clear(from, point, 1.1 * radius) && (beyond <= 0 || ground.is_clear(way.guide, point, 0.5 * radius)))
      return point;
  }
  return std::nullopt;
}

// It joins the player's line early, and so meets a door squarely and behind its friends.
Vec point_to_join(const Follower& follower, const Beat& beat, const Ground& ground) {
  constexpr double kLookAhead = 0.55;  // s, beyond
  const Way& way = follower.way;
  const Vec from = follower.body.position;
  const double look = kLeastLook * follower.radius() + kLookAhead * length(follower.body.velocity);
  if (way.trail_broken) return way.guide;
  if (const std::optional<Vec> point = point_to_merge_at(follower, beat, ground, look)) return *point;
  const double short_by = length(way.guide - from) - look;
  if (short_by <= 0) return way.guide;
  const Vec point = beat.player().trail.at(way.crumb - short_by);
  const bool is_on_the_way = dot(point - from, way.guide - point) > 0.6 * length(point - from) * short_by;
  return is_on_the_way && ground.is_clear(from, point, follower.radius()) ? point : way.guide;
}

// A way may cut a corner by a little, since a body slides round a wall's. A navmesh's is sharp, and would catch it.
Vec past_the_corner(Vec point, const Follower& follower, const Ground& ground) {
  if (!ground.has_storeys()) return point;
  const Place from = follower.body.place();
  const double radius = follower.radius();
  const Hit hit = ground.sweep(from, point, radius);
  if (hit.share >= 1) return point;
  // At speed, it is past the corner by the time that it has begun to turn.
  const Vec drift = follower.body.velocity * (0.7 * length(follower.body.velocity) / follower.values->cornering);
  const Hit drifted = ground.sweep(from, from.position + drift, radius);
  if (ground.sweep(Place{from.position + drift * drifted.share, drifted.height}, point, radius).share >= 1)
    return point;
  const Vec touch = mix(from.position, point, hit.share) + hit.normal * (0.3 * radius);
  const Vec along = left_of(hit.normal) * sign_of(cross(hit.normal, point - from.position));
  for (const double aside : {0.6, -0.6, 1.3, -1.3, 2.2, -2.2}) {
    const Vec beside = touch + along * (aside * radius);
    const Hit there = ground.sweep(from, beside, radius);
    if (there.share >= 1 && ground.sweep(Place{beside, there.height}, point, radius).share >= 1) return beside;
  }
  return point;
}

}  // namespace

Vec point_to_walk_at(const Follower& follower, const Beat& beat, const Ground& ground) {
  const Vec point = follower.mind.rests() ? follower.way.guide : point_to_join(follower, beat, ground);
  return past_the_corner(point, follower, ground);
}

}  // namespace kite::follow
