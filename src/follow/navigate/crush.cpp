#include "follow/navigate/crush.hpp"

#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

constexpr double kBearable = 0.2;  // of its walking effort

// Squeezed between friends and a player who all stand, it puts up with it instead of shuffling to and fro.
bool puts_up_with(const Course& course, const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  if (beat.player().moving || !is_shorter(follower.body.velocity, kUnfelt * values.settle_stroll_speed)) return false;
  const Vec possible =
      values.sidesteps ? course.acceleration : Vec(dot(course.acceleration, direction_of(follower.body.facing)), 0);
  if (course.cornered) return !is_crushed(follower, beat.party);
  return is_shorter(possible, kBearable * values.walk_accel) && !is_anyone_crushed(beat.party);
}

// It can turn only once it stands, so to go on edging away from a friend would keep both there for good.
bool must_stand_to_turn(const Course& course, const Follower& follower, const Party& party) {
  constexpr double kEdging = 0.4;  // of the stroll speed
  const Tuning& values = *follower.values;
  return !values.sidesteps && !course.pressed && course.wanted_velocity != kZero &&
         is_shorter(follower.body.velocity, kEdging * values.settle_stroll_speed) && !is_crushed(follower, party);
}

}  // namespace

Vec in_a_crush(const Mover& mover, const Beat& beat, Vec acceleration) {
  const Tuning& values = *mover.follower.values;
  if (!is_shorter(beat.live.velocity, 0.4 * values.settle_stroll_speed) ||
      !is_shorter(mover.velocity, 0.5 * values.settle_stroll_speed))
    return acceleration;
  const double braking = std::max(0.0, -dot(mover.velocity, unit_or(acceleration, kZero))) / kBeat;
  return at_most(acceleration, values.walk_accel + braking);
}

bool stands_its_ground(const Course& course, const Follower& follower, const Beat& beat) {
  return puts_up_with(course, follower, beat) || must_stand_to_turn(course, follower, beat.party);
}

}  // namespace kite::follow
