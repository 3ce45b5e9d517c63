// How a follower gets to its place, past walls and other bodies. Written by navigate/.
#pragma once

#include <array>

#include "follow/model/mind.hpp"

namespace kite::follow {

struct Route {
  static constexpr int kCapacity = 6;

  int status = KITE_ROUTE_FOUND;
  int count = 0;
  Vec start{};
  std::array<SmallVec, kCapacity> offsets{};  // of the corners, from the start
  std::array<float, kCapacity> heights{};

  Vec corner(int index) const { return start + Vec(offsets[static_cast<std::size_t>(index)]); }
  Place place(int index) const { return {corner(index), heights[static_cast<std::size_t>(index)]}; }
};

// A crossing that the game plays out. A route ends at its first one.
struct Link {
  std::uint64_t id = 0;  // 0 for none
  Place from{};
  Place to{};
};

// The way to the player: straight, along their trail, or by a route from the game.
struct Way {
  Vec goal{};  // the free ground nearest the player
  double goal_height = 0;
  Vec guide{};             // the next point on the way there
  double length = 0;       // m to walk
  double crumb = 0;        // the furthest point of the player's trail that it can walk straight to
  double first_crumb = 0;  // before which the trail was no way for it
  bool has_goal = true;    // with the player deep in a wall or far out over a pit, no warp would get it any nearer
  bool direct = true;
  bool trail_broken = false;
  bool has_route = false;
  bool asking = false;
  bool is_apart = false;  // the player is on another storey
  std::int8_t next_corner = 0;
  double beyond_corner = 0;  // m of the route after the next corner
  double asked_at = kLongAgo;
  Place asked_for{};
  Route route;
  Link link;
  double to_link = 0;  // m to walk

  Place goal_place() const { return {goal, goal_height}; }
  bool is_cut_off() const { return has_route && route.status == KITE_ROUTE_NONE; }
  bool has_link() const { return has_route && link.id != 0; }
};

// Where a follower that is larger than its player last had room beside them.
struct Threshold {
  Place place{};
  double along = 0;      // the player's trail
  Place waiting_spot{};  // while it is shut out
  Vec tried_for{};       // where the player was when it last looked for a way in
  bool is_known = false;
  bool keeps_up = false;  // there is a way from it to the player, so it moves on with them
  bool is_shut_out = false;
};

// Its turn at a link.
struct Crossing {
  Link link;                 // that it is on, or else last took
  double ready_at = kNever;  // when its turn came
};

// The next step round a player who is in the way of an order.
struct Passing {
  Vec point{};              // to walk at
  double fastest = kNever;  // m/s
  bool brushes = false;     // the only way past is through their personal space
};

// What the walls leave of the slot.
struct Lane {
  int kind = KITE_WAY_FAN;
  int queue_place = 0;  // how many are ahead of it in single file
  double headway = 0;   // m more between them, at its pace
  Vec place{};
  Vec toward{};               // in file, the point that it walks at
  SlotOffset offset;          // of that place; in file, `back` is measured on foot
  double crowded_gap = 0;     // m from a standing player at which friends or a full landing stop it
  double from_link = 0;       // m short of a link at which it waits its turn
  double arc_speed = kNever;  // m/s at the most, on a turning line round the next corner
  double file_until = kLongAgo;
  double careful_until = kLongAgo;  // it has overshot a corner, and walks right up to it this time
  double side_blocked_for = 0;      // s of a wall on its side, and none on the other
  double side_room = 0;             // m that the wall leaves
  bool other_side_blocked = false;
  bool is_plugged = false;  // friends fill the passage back to where it was told to wait
  bool brushes = false;     // past a player who stands, through their personal space
  double fastest = kNever;  // m/s, while it goes round them
  double trail_along = 0;   // these two are for style.route = trail: the point that it is making for,
  double trail_left = 0;    // and the metres to its slot

  bool is_in_file() const { return kind >= KITE_WAY_FILE; }
  bool has_turning_line() const { return arc_speed != kNever; }
};

struct Progress {
  Vec made_at{};
  Vec velocity{};  // at the last beat
  Vec lingers_at{};
  double lingered_for = 0;  // s of moving about near there
  double stalled_for = 0;   // s of wanting to move and not moving
};

struct RestSpot {
  bool chosen = false;
  bool has_looked_again = false;  // from a spot inside Min
  bool slips_out = false;         // it lies past the player, who has the follower cornered
  std::uint32_t arrival = 0;      // which one it is for
  Vec position{};
  double held_for = 0;  // s that friends have kept it from getting there
  double tried_at = kLongAgo;
  std::array<std::uint8_t, KITE_SHOWN_SPOTS> verdicts{};  // on those considered
  std::array<SmallVec, KITE_SHOWN_SPOTS> considered{};

  void choose(Vec where) {
    chosen = true;
    position = where;
  }
};

// What the body is to do until the next beat.
struct Course {
  Vec wanted_velocity{};  // before the caps and other bodies
  Vec acceleration{};     // to be reached, at a steady jerk,
  double ramp = 0.1;      // in this many seconds
  double facing = 0;
  Vec clear_at{};  // it can move this far from here, and meet no wall
  double clearance = 0;
  Vec weave{};   // m/s that it adds to the wanted velocity, to pass people
  Vec pinned{};  // the direction in which a wall, or a friend against one, leaves it no room; otherwise zero
  bool halts = true;
  bool avoiding = false;   // the player or a friend bends it
  bool pressed = false;    // by the player, or by a friend who is
  bool cornered = false;   // it could not give all the room that was asked of it
  bool backs_out = false;  // of a passage, ahead of the player
  bool among_people = false;
  bool is_on_old_ground = false;  // the level has changed since it was planned
  bool is_close = false;          // to a touch: it is dodging hard, and looks again soon
};

}  // namespace kite::follow
