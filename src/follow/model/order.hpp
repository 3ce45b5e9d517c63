// What the game has told a follower to do.
#pragma once

#include "follow/model/place.hpp"
#include "kite/kite.h"

namespace kite::follow {

struct Order {
  int kind = KITE_ORDER_FOLLOW;
  int cause = KITE_REASON_TOLD_TO_FOLLOW;  // for taking it up, if that means rejoining the player
  bool is_new = false;                     // it has yet to be taken up
  bool names_place = false;
  bool has_place = false;  // the one that it names, or else where the follower stopped
  bool has_facing = false;
  bool has_told_arrival = false;
  bool has_told_no_route = false;
  Place place{};
  double facing = 0;
};

}  // namespace kite::follow
