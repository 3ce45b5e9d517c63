// What a follower remembers about getting round walls. On open ground only `length` and the stall change.
#pragma once

#include "follow/model/ground.hpp"
#include "follow/model/player.hpp"

namespace kite::follow {

// The way to the player.
struct Way {
  Vec goal{};         // the free ground nearest the player
  Vec guide{};        // the next point on the way there
  double length = 0;  // m to walk
  double crumb = 0;   // the furthest point of the player's trail that it can walk straight to
  double file_until = kLongAgo;
  double side_blocked_for = 0;  // s
  double stalled_for = 0;       // s of wanting to move and not moving
  int kind = KITE_WAY_FAN;
  int queue_place = 0;  // how many are ahead of it in single file
  bool direct = true;
  bool trail_broken = false;
  bool giving_way = false;
  bool has_elbow_room = false;  // at the start of this tick
  bool has_route = false;
  bool asking = false;
  std::int8_t next_corner = 0;
  Vec progress_at{};

  Route route;
  double beyond_corner = 0;  // m of the route after the next corner
  double asked_at = kLongAgo;
  Vec asked_for{};

  bool is_cut_off() const { return has_route && route.status == KITE_ROUTE_NONE; }
  bool is_in_file() const { return kind >= KITE_WAY_FILE; }
};

// Where to rest.
struct RestSpot {
  bool chosen = false;
  std::array<std::uint8_t, KITE_SHOWN_SPOTS> verdicts{};  // on those considered
  Vec position{};
  double tried_at = kLongAgo;
  std::array<SmallVec, KITE_SHOWN_SPOTS> considered{};

  void choose(Vec where) {
    chosen = true;
    position = where;
  }
};

}  // namespace kite::follow
