#include "follow/navigate/facing.hpp"

#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

constexpr double kFacingLead = 0.2;  // s: the body turns to where it is about to be going
constexpr double kShuffle = 0.23;    // of the stroll speed; slower than this, it moves without turning
constexpr double kCreep = 0.03;      // likewise
constexpr double kLinedUp = 0.995;   // the cosine of 6 degrees
constexpr double kFacingSlack = 4;   // degrees that are not worth turning a standing body for

// A friend stands where it would have to go, to turn toward `wanted` in an arc.
bool is_circle_taken(const Follower& follower, const Party& party, Vec forward, Vec wanted) {
  constexpr double kWideTurn = 0.5;  // the cosine of 60 degrees
  if (dot(forward, wanted) > kWideTurn * length(wanted)) return false;
  const double radius = follower.values->motion_turn_radius;
  const Vec centre = follower.body.position + left_of(forward) * (sign_of(cross(forward, wanted)) * radius);
  return std::ranges::any_of(party.members(), [&](const Follower* other) {
    return other != &follower &&
           is_shorter(other->body.position - centre, radius + follower.radius() + other->radius());
  });
}

}  // namespace

Vec along_its_facing(const Follower& follower, const Party& party, Vec wanted) {
  const Vec forward = direction_of(follower.body.facing);
  const double speed = length(wanted);
  const double ahead = speed > kTiny ? dot(wanted, forward) / speed : 1;
  // Among walls there may be no room for its turning circle.
  const bool may_pivot = follower.intent.aim == Aim::kArrive || follower.intent.aim == Aim::kLead ||
                         !follower.way.direct || is_circle_taken(follower, party, forward, wanted) ||
                         follower.progress.stalled_for > 0.5 * follower.values->walls_stuck_time;
  const bool must_circle = follower.values->motion_turn_radius > 0 && !may_pivot;
  // A spot inside its turning circle is best reached by stopping and pivoting.
  const bool is_inside =
      is_shorter(follower.lane.place - follower.body.position,
                 2 * follower.values->motion_turn_radius * std::abs(cross(forward, wanted)) / std::max(speed, kTiny));
  // Held up, it creeps too slowly to turn at all.
  const bool stands = is_shorter(follower.body.velocity, kCreep * follower.values->settle_stroll_speed);
  const bool pivots = stands ? ahead < kLinedUp : is_inside;
  if (may_pivot && pivots) return kZero;
  // On its turning circle, to crawl is to take for ever over the turn.
  const double strolling = ahead > 0 ? std::min(1.0, follower.values->settle_stroll_speed / std::max(speed, kTiny)) : 0;
  const double share = std::max(ahead * std::abs(ahead), must_circle ? 0.45 : strolling);
  const double lean = ahead > 0 ? cross(forward, wanted) / std::max(speed, kTiny) : sign_of(cross(forward, wanted));
  return unit_or(forward + left_of(forward) * lean, forward) * (speed * share);
}

double facing_for(const Follower& follower, Vec wanted, Vec acceleration) {
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  const Vec travel = values.sets_velocity ? wanted : body.velocity + acceleration * kFacingLead;
  const double shuffle = kShuffle * values.settle_stroll_speed;
  if (!values.sidesteps) {
    const Vec forward = direction_of(body.facing);
    if (is_longer(body.velocity, shuffle)) return degrees_of(dot(travel, forward) < 0 ? -travel : travel);
    if (is_longer(wanted, 0.1 * shuffle)) return degrees_of(wanted);
    if (!body.is_still()) return body.facing;
  }
  if (follower.intent.faces_travel) {
    // Slowing down to go back, it is already turning.
    if (is_longer(travel, shuffle) && wanted != kZero) return degrees_of(travel);
    if (is_longer(wanted, shuffle)) return degrees_of(wanted);
    if (follower.intent.aim == Aim::kStand)
      return is_longer(body.velocity, shuffle) ? degrees_of(body.velocity) : body.facing;
  }
  const double facing = degrees_of(follower.intent.facing);
  const bool is_settled = follower.mind.is_idle() && !follower.order.has_facing && body.spin == 0;
  return is_settled && std::abs(wrapped(facing - body.facing)) < kFacingSlack ? body.facing : facing;
}

}  // namespace kite::follow
