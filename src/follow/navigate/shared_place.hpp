// Several followers who are sent to one place stand round it.
#pragma once

#include "follow/model/beat.hpp"
#include "follow/navigate/ground.hpp"

namespace kite::follow {

// As it draws near, it moves its place beside that of a friend who will be there first.
void share_place(Order& order, const Follower& follower, const Beat& beat, const Ground& ground);

}  // namespace kite::follow
