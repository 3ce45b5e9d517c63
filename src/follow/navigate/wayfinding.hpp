// The way to the player: straight if it can, then along their trail, and by a route last.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// Where the free ground nearest the player went in this beat. Members of one size need only ask once between them.
struct GoalMove {
  double radius = 0;
  Place from{};
  Place to{};
  bool is_free = true;
  bool is_clear = true;
};

void find_way(Way& way, Threshold& threshold, const Follower& follower, const Beat& beat, const Ground& ground,
              GoalMove& last);
// For one who is told to wait: `direct` and `length` are then those of the way to its place.
void find_way_to_place(Way& way, const Follower& follower, const Beat& beat, const Ground& ground, GoalMove& last);
// For a leader, whose way is its itinerary: `direct` is then whether the two are in sight of each other.
void look_back(Way& way, const Follower& follower, const Beat& beat, const Ground& ground, GoalMove& last);
Way unknown_way(const Place& goal);
// Sorts the party by who is nearest on foot, so that nobody has to overtake in a corridor.
void form_queue(Queue& queue, const Party& party);

}  // namespace kite::follow
