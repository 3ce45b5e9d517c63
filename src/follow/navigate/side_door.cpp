#include "follow/navigate/side_door.hpp"

#include "follow/navigate/routing.hpp"

namespace kite::follow {

bool mind_a_side_door(Demands& demands, const Mover& mover, const Beat& beat, const Ground& ground, Vec wanted) {
  constexpr double kSharpTurn = 0.6;  // the sine of 37 degrees
  // In radii.
  constexpr double kAlongside = 7;  // from a door that is further to the side, it has time to get back in line
  constexpr double kHarmlessSwing = 0.2;
  constexpr double kWideSwing = 2;  // a way that has room for this is no door
  const Follower& follower = mover.follower;
  const Way& way = follower.way;
  // A leader knows its bends, and slows for them itself.
  if (follower.leads() || !follower.values->sidesteps) return false;
  if (way.direct || !follower.lane.is_in_file()) return false;
  // It is giving way to someone, and not making for the door at all.
  if (follower.course.backs_out || dot(wanted, follower.course.wanted_velocity) < 0) return false;
  const double radius = follower.radius();
  const Vec beyond = beyond_the_guide(follower, beat, 1);
  const Vec onward = unit_or(beyond - way.guide, kZero);
  const Vec across = left_of(onward) * sign_of(cross(onward, mover.velocity));
  const double closing = dot(mover.velocity, across);
  if (closing <= kSharpTurn * length(mover.velocity) || dot(way.guide - mover.position, onward) > kAlongside * radius)
    return false;
  const double to_line = dot(way.guide - mover.position, across);
  // If it is still gathering speed, it has to leave off that first.
  const double gaining = std::max(0.0, dot(follower.body.acceleration, across));
  const double lag = gaining / mover.effort.jerk;
  const double least = least_retreat(std::max(0.0, to_line + kHarmlessSwing * radius - closing * lag),
                                     closing + 0.5 * gaining * lag, urgent_manner(*follower.values));
  if (least < -mover.effort.caps.accel) return false;

  const Vec swing = across * (kWideSwing * radius);
  const Vec overshot = mover.position + across * to_line + swing;
  const bool would_miss_it = dot(beyond - overshot, onward) > 0 &&
                             ground.is_clear(follower.body.position, overshot, 0.9 * radius) &&
                             !ground.is_clear(overshot, beyond + swing, 0.9 * radius);
  if (would_miss_it) demands.early.add({-across, least});
  return would_miss_it;
}

}  // namespace kite::follow
