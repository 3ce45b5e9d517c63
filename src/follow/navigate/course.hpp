// From the velocity that a follower wants to the acceleration that it takes.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

struct Occasion {
  std::size_t rank;  // its place in the queue; those before it have their course already
  double interval;   // s to plan for
  bool is_threatened;
};

Course plan_course(const Follower& follower, const Beat& beat, const Ground& ground, const Occasion& occasion);

}  // namespace kite::follow
