#include "follow/navigate/facing.hpp"

#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

constexpr double kFacingLead = 0.2;        // s: the body turns to where it is about to be going
constexpr double kSteeringLead = 0.15;     // s, for one whose path turns with it: more would oversteer
constexpr double kShuffle = 0.23;          // of the stroll speed; slower than this, it moves without turning
constexpr double kDawdle = 0.4;            // of the stroll speed
constexpr double kUnderWay = 0.9;          // likewise
constexpr double kFastestBackward = 0.55;  // of the run speed
constexpr double kLazyTurn = 15;           // degrees at each decision
constexpr double kFacingSlack = 4;         // degrees that are not worth turning a standing body for

double ideal_facing(const Follower& follower, Vec wanted, Vec acceleration) {
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  const Vec travel =
      values.sets_velocity ? wanted : body.velocity + acceleration * (values.sidesteps ? kFacingLead : kSteeringLead);
  const double shuffle = kShuffle * values.settle_stroll_speed;
  if (!values.sidesteps) {
    const Vec forward = direction_of(body.facing);
    if (is_longer(body.velocity, shuffle)) return degrees_of(dot(travel, forward) < 0 ? -travel : travel);
    if (is_longer(wanted, 0.1 * shuffle)) return degrees_of(wanted);
    if (!body.is_still()) return body.facing;
  }
  // Nobody runs backward, even from a player whom they are watching.
  if (!follower.intent.faces_travel && follower.course.pressed &&
      is_longer(body.velocity, kFastestBackward * values.fan_run_speed))
    return degrees_of(travel);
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

// Setting off after a player who is behind it, it turns the way that lets it keep them in sight.
double by_way_of_the_player(double facing, const Follower& follower) {
  constexpr double kAboutTurn = 150;  // degrees
  const Body& body = follower.body;
  const double turn = wrapped(facing - body.facing);
  if (std::abs(turn) <= kAboutTurn || is_longer(body.velocity, kDawdle * follower.values->settle_stroll_speed) ||
      body.spin * turn > 0)
    return facing;
  const double to_player = wrapped(degrees_of(follower.fan.origin - body.position) - body.facing);
  return to_player * turn < 0 ? wrapped(body.facing + std::copysign(kAboutTurn, to_player)) : facing;
}

}  // namespace

double facing_for(const Follower& follower, Vec wanted, Vec acceleration) {
  double ideal = ideal_facing(follower, wanted, acceleration);
  const Tuning& values = *follower.values;
  if (follower.intent.aim != Aim::kKeep || !values.sidesteps || values.sets_velocity) return ideal;
  ideal = by_way_of_the_player(ideal, follower);
  const double briskest = std::max(squared(follower.body.velocity), squared(wanted));
  if (briskest >= squared(kUnderWay * values.settle_stroll_speed)) return ideal;
  // Beside a slow player it turns lazily, or it would whirl round for each small step.
  const double most = kLazyTurn * mix(1, 4, ramp(std::sqrt(briskest) / values.settle_stroll_speed, kDawdle, kUnderWay));
  return wrapped(follower.body.facing + std::clamp(wrapped(ideal - follower.body.facing), -most, most));
}

}  // namespace kite::follow
