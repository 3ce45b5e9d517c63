// What a follower remembers about getting round walls. On open ground only `length` changes.
#pragma once

#include "follow/model/ground.hpp"
#include "follow/model/player.hpp"

namespace kite::follow {

// The way to the player.
struct Way {
  int kind = KITE_WAY_FAN;
  Vec goal{};         // the free ground nearest the player
  Vec guide{};        // the next point on the way there
  double length = 0;  // m to walk
  bool direct = true;

  double crumb = 0;  // the furthest point of the player's trail that it can walk straight to
  bool trail_broken = false;

  Route route;
  bool has_route = false;
  bool asking = false;
  int next_corner = 0;
  double beyond_corner = 0;  // m of the route after that corner
  double asked_at = kLongAgo;
  Vec asked_for{};

  int queue_place = 0;  // how many are ahead of it in single file
  double file_until = kLongAgo;
  double side_blocked_for = 0;  // s

  Vec progress_at{};
  double stalled_for = 0;  // s of wanting to move and not moving
  bool giving_way = false;

  bool is_cut_off() const { return has_route && route.status == KITE_ROUTE_NONE; }
  bool is_in_file() const { return kind >= KITE_WAY_FILE; }
};

// Where to rest.
struct RestSpot {
  bool chosen = false;
  Vec position{};
  double tried_at = kLongAgo;
  std::array<kite_spot, KITE_SHOWN_SPOTS> considered{};
};

}  // namespace kite::follow
