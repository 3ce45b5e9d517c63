// What the game has told a follower to do.
#pragma once

#include <cstdint>

#include "follow/model/place.hpp"
#include "kite/kite.h"

namespace kite::follow {

// The ground that an order's place is taken to be on, while any ground under the party moves.
enum class Carrier : std::uint8_t { kNone, kOwnGround, kPlayersGround, kFirmGround };

struct Order {
  int kind = KITE_ORDER_FOLLOW;
  int cause = KITE_REASON_TOLD_TO_FOLLOW;  // for taking it up, if that means rejoining the player
  bool is_new = false;                     // it has yet to be taken up
  bool names_place = false;
  bool has_place = false;  // the one that it names, or else where the follower stopped
  bool has_facing = false;
  bool has_told_arrival = false;
  bool has_told_no_route = false;
  bool has_told_blocked = false;  // since it was last clear of the player
  Carrier carrier = Carrier::kNone;
  Place place{};
  double facing = 0;
  Place firm_place{};  // these two are in the world, from before any ground carried them
  double firm_facing = 0;
};

}  // namespace kite::follow
