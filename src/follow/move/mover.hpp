// Plays a course through the body, with steady jerk and within the caps.
#pragma once

#include "follow/model/follower.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

inline constexpr double kLongestMove = 0.04;  // s; a longer stride could cut a corner

void take_course(Body& body, const Course& course, const Tuning& values);
// No further than the course's ramp.
void move(Body& body, const Course& course, const Tuning& values, const Ground& ground, double dt);
// After a step that began at the velocity `before`. Turning back within it, the body has hardly moved, so a game would
// measure too great a gain in speed if it went on at once.
void ease_reversal(Body& body, Vec before, const Tuning& values, double dt);
// Standing, unless it is given a velocity.
void put_body(Body& body, const Place& place, double facing, Vec velocity = kZero);

}  // namespace kite::follow
