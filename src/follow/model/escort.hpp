// All that it takes to lead. It is large, so a follower has one only once it has been told to lead.
#pragma once

#include "follow/model/itinerary.hpp"
#include "follow/model/player.hpp"
#include "follow/model/way.hpp"

namespace kite::follow {

// The places to lead past. Written by navigate/, as the player passes them.
struct Tour {
  int count = 0;
  int next = 0;     // for the player; `count` stands for the goal
  int planned = 0;  // the one that the itinerary's end is making for
  Place leg_start{};
  std::array<Place, KITE_MAX_VIA> places{};
  std::array<double, KITE_MAX_VIA> alongs{};  // of those that the itinerary has reached
};

// A stretch of the itinerary that is being asked for.
struct Request {
  bool is_pending = false;
  bool restarts = false;  // from the player, in place of the itinerary that there is
  int leg = 0;            // of the tour
  Place from{};
};

struct LinkAhead {
  Link link;
  double from = 0;  // m along the itinerary
  double to = 0;
};

// How the player is getting on. Written by behave/.
struct Pacing {
  double lead = 0;  // m, with the jumps at corners smoothed out
  double pace = 0;  // m/s of their progress, τ ago
  double strayed_at = kNever;
  double beckoned_at = kLongAgo;
  double idle_since = 0;       // when they last made progress
  bool has_led = false;        // under this order
  bool shows_the_way = false;  // it has walked on ahead of a player who stands, and so may be out of their sight
};

struct Escort {
  static constexpr int kMostLinks = 4;

  std::uint64_t id = 0;
  Tour tour;
  Request request;
  bool has_checked = false;  // that there is a route to the goal
  bool has_plan = false;
  bool is_whole = false;  // it reaches the goal
  bool is_stale = false;
  bool has_no_route = false;  // from `request.from`
  int link_count = 0;
  std::array<LinkAhead, kMostLinks> links{};
  Fix player;
  Fix own;
  double lead = 0;               // m that it is ahead
  double side = KITE_SIDE_LEFT;  // of the route
  double limit = 0;              // m along it that the leader can walk to: a link, or the end
  bool is_on_it = false;         // it can walk straight to the stretch ahead of it
  bool is_blocked = false;       // behind the player, with no room to pass
  bool is_cramped = false;
  bool sees_goal = false;
  Passing passing;
  Pacing pacing;
  Itinerary itinerary;
};

}  // namespace kite::follow
