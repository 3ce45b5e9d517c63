// What animators and the game are told. Nothing here changes how a follower moves.
#pragma once

#include "follow/model/event_log.hpp"
#include "follow/model/follower.hpp"

namespace kite::follow {

void update_gait(Body& body, const Follower& follower, EventLog& events);
// As it takes a new course.
void announce_turn(Body& body, const Follower& follower, EventLog& events);
void announce_stop(Body& body, const Follower& follower, EventLog& events);
// m; -1 with no stop in view.
double distance_to_stop(const Follower& follower);
void report_contact(Body& body, const Follower& follower, const Place& player, EventLog& events);

}  // namespace kite::follow
