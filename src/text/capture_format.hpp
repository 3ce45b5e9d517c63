// The rows of a capture file, shared by the library, which writes them, and the lab. docs/capture.md has the layout.
// The lists of columns are the format: add to their ends only. An older file reads as zero there.
#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

#include "kite/kite.h"

namespace kite::text::capture {

inline constexpr std::string_view kMagic = "\x89KCAP\r\n\x1A";  // as in PNG, a transfer in text mode spoils it at once
inline constexpr std::uint64_t kVersion = 1;
inline constexpr double kLongestHistory = 600;  // s
inline constexpr double kReelSeconds = 5;       // a history is dropped, and a cut-off file opened, by whole reels
inline constexpr double kShortestStep = 0.004;  // s, on average. Quicker steps are kept several as one

// 64-bit FNV-1a.
inline std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t sum = 0xCBF29CE484222325U;
  for (const char byte : bytes) sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return sum;
}

// An id does not fit one double.
struct Id {
  std::uint32_t high = 0;
  std::uint32_t low = 0;

  static Id of(std::uint64_t id) { return {static_cast<std::uint32_t>(id >> 32U), static_cast<std::uint32_t>(id)}; }
  std::uint64_t whole() const { return std::uint64_t{high} << 32U | low; }
};

struct Start {
  double time = 0;
  Id player;
  kite_place place{};
  double facing = 0;
  bool has_walls = false;
  double baked_radius = 0;
};

struct Step {
  double start = 0;
  double dt = 0;  // 0 in the last, which only carries the bodies as the capture was made
  kite_player_pose pose{};
  std::uint8_t bodies = 0;
  bool follows_skipped = false;  // steps that were too quick to keep. Any other gap before it is sleep
};

// As a step begins, and so after the game has had its say.
struct Body {
  static constexpr unsigned kReported = 1, kLent = 2, kTaken = 4, kWarped = 8, kAvoiding = 16;

  double x, y;
  float height, facing, gaze, vx, vy;
  float slip_x, slip_y, slip_vx, slip_vy, slip_facing;  // what the game reported, less what Kite asked for
  std::uint8_t seat, gait, flags;

  bool is(unsigned flag) const { return (flags & flag) != 0; }
};

struct Why {
  double time = 0;
  std::uint8_t seat = 0;
  kite_explanation why{};
};

struct Event {
  double time = 0;
  std::uint8_t seat = 0;
  kite_event event{};
};

// At the people near the party.
struct Look {
  double time = 0;
  std::uint8_t people = 0;
};

struct Person {
  double x, y;
  float height, vx, vy, radius;
};

// An answer of the game's pathfinder, which no level file can stand in for. Its corners follow.
struct Route {
  double time = 0;  // as the step began
  kite_place from{};
  kite_place to{};
  double radius = 0;
  double length = 0;
  std::uint8_t status = KITE_ROUTE_FOUND;
  std::uint8_t corners = 0;
};

struct Corner {
  kite_place place{};
  Id link;
};

// What the game did between two steps. The first three kinds have a row of values, and an order has its via places.
struct Call {
  enum Kind : std::uint8_t { kMember, kJoin, kPreset, kLeave, kOrder, kGroundMotion, kNewGround };

  double time = 0;
  std::uint8_t kind = kMember;
  std::uint8_t seat = 0;
  Id follower{};
  double seconds = 0;  // of a blend
  kite_order order{};
  bool has_motion = false;
  kite_motion motion{};
};

template <typename Given, typename Row>
concept Any = std::same_as<std::remove_const_t<Given>, Row>;

void columns(Any<kite_place> auto& it, auto&& visit) { visit(it.x, it.y, it.height); }
void columns(Any<kite_motion> auto& it, auto&& visit) {
  visit(it.velocity.x, it.velocity.y, it.climb_rate, it.turn_rate);
}

void columns(Any<Start> auto& it, auto&& visit) {
  visit(it.time, it.player.high, it.player.low, it.place.x, it.place.y, it.place.height, it.facing, it.has_walls,
        it.baked_radius);
}

void columns(Any<Step> auto& it, auto&& visit) {
  auto& pose = it.pose;
  visit(it.start, it.dt, it.bodies, pose.flags, pose.position.x, pose.position.y, pose.height, pose.facing,
        pose.camera_facing, pose.camera_position.x, pose.camera_position.y, pose.velocity.x, pose.velocity.y,
        pose.radius, pose.attention.x, pose.attention.y);
  columns(pose.ground, visit);
  visit(it.follows_skipped);
}

void columns(Any<Body> auto& it, auto&& visit) {
  visit(it.seat, it.flags, it.gait, it.x, it.y, it.height, it.facing, it.gaze, it.vx, it.vy, it.slip_x, it.slip_y,
        it.slip_vx, it.slip_vy, it.slip_facing);
}

void columns(Any<Why> auto& it, auto&& visit) {
  auto& why = it.why;
  visit(it.time, it.seat, why.state, why.reason.code, why.reason.value, why.reason.limit, why.side, why.way, why.order,
        why.fan_heading, why.urgency, why.slot_angle, why.slot_distance, why.min_distance, why.max_distance,
        why.reaction_delay, why.seen_facing, why.corner_count, why.bend_count);
  for (auto* point :
       {&why.slot, &why.other_slot, &why.fan_origin, &why.seen_position, &why.seen_velocity, &why.wanted_velocity})
    visit(point->x, point->y);
  columns(why.goal, visit);
  for (auto& corner : why.corners) visit(corner.x, corner.y);
  for (auto& bend : why.bends) visit(bend.x, bend.y);
  for (auto& spot : why.spots) visit(spot.position.x, spot.position.y, spot.verdict);
}

void columns(Any<Event> auto& it, auto&& visit) {
  auto& event = it.event;
  visit(it.time, it.seat, event.type, event.from, event.to, event.reason.code, event.reason.value, event.reason.limit);
}

void columns(Any<Look> auto& it, auto&& visit) { visit(it.time, it.people); }
void columns(Any<Person> auto& it, auto&& visit) { visit(it.x, it.y, it.height, it.vx, it.vy, it.radius); }

void columns(Any<Route> auto& it, auto&& visit) {
  visit(it.time, it.radius, it.length, it.status, it.corners);
  columns(it.from, visit);
  columns(it.to, visit);
}

void columns(Any<Corner> auto& it, auto&& visit) {
  columns(it.place, visit);
  visit(it.link.high, it.link.low);
}

void columns(Any<Call> auto& it, auto&& visit) {
  visit(it.time, it.kind, it.seat, it.follower.high, it.follower.low, it.seconds, it.order.kind, it.order.flags,
        it.order.via_count, it.order.facing, it.has_motion);
  columns(it.order.place, visit);
  columns(it.motion, visit);
}

}  // namespace kite::text::capture
