#include "follow/step/step.hpp"

#include <utility>

#include "follow/step/blend.hpp"
#include "follow/step/fetch_ahead.hpp"
#include "follow/walls/walls.hpp"

namespace kite::follow {
namespace {

constexpr double kLongestStep = 1;      // s
constexpr double kLongestSlice = 0.02;  // s; longer steps are sliced, so that a hitch cannot upset the steering

// Each stage is run for the whole party before the next, so that all see each other at the same moment.
void step_party(const Tick& tick) {
  const bool walls = tick.ground.has_walls();
  GoalMove goal_move;
  for (Follower* follower : tick.party) perceive(*follower, tick);
  for (Follower* follower : tick.party) {
    if (walls) step_out_of_walls(*follower, tick);
    if (follower->is_hosted) note_sliding(*follower, tick.dt);
    if (walls || follower->is_hosted) watch_for_stall(*follower, tick.dt);
    if (walls) {
      find_way(*follower, tick, goal_move);
    } else {
      follower->way.length = tick.gap(*follower);
    }
    choose_state(*follower, tick);
  }
  for (Follower* follower : tick.party) breathe(*follower, tick);
  choose_side(tick);
  for (Follower* follower : tick.party) {
    place_slot_in_party(*follower, tick);
    if (walls) fit_slot(*follower, tick);
  }
  for (Follower* follower : tick.party) follower->wanted_velocity = steer(*follower, tick);

  std::array<Vec, KITE_MAX_FOLLOWERS> accelerations;
  for (std::size_t index = 0; index < tick.party.size(); ++index)
    accelerations[index] = wanted_acceleration(*tick.party[index], tick.dt);
  keep_space(tick, accelerations);
  give_room(tick, accelerations);

  for (std::size_t index = 0; index < tick.party.size(); ++index) {
    Follower& follower = *tick.party[index];
    accelerate(follower, accelerations[index], tick.dt);
    if (walls) {
      slide(follower, tick.ground, tick.dt);
    } else {
      follower.body.position += follower.body.velocity * tick.dt;
    }
    report_contact(follower, tick);
  }
  for (Follower* follower : tick.party) face(*follower, tick);
}

// The player's pose part of the way through a step. A jump is not spread out: it lands in the last slice.
Pose pose_within(const Snapshot& start, const Player& player, double elapsed, double dt) {
  const Pose& end = player.next_pose;
  if (end.teleported || length(end.position - start.position) > player.dash_speed * dt) {
    return {start.position + start.velocity * elapsed, start.facing, false};
  }
  const double share = elapsed / dt;
  return {mix(start.position, end.position, share), unit_or(mix(start.facing, end.facing, share), end.facing), false};
}

void step_player(World& world, Player& player, double dt, int slices) {
  for (Follower* follower : player.party()) {
    follower->warped_this_step = false;
    follower->turn_rate = 0;
    follower->is_hosted = std::exchange(follower->is_reported, false);
    if (!follower->is_hosted && !world.ground.has_walls()) follower->way.stalled_for = 0;
  }

  const Snapshot start = player.now;

  const double slice_dt = dt / slices;
  for (int slice = 1; slice <= slices; ++slice) {
    const bool last = slice == slices;
    const double elapsed = last ? dt : slice * slice_dt;
    const double now = world.time + elapsed;
    for (Follower* follower : player.party()) {
      if (follower->blend.is_on) advance_blend(world, *follower, now, slice_dt);
    }
    observe(player, last ? player.next_pose : pose_within(start, player, elapsed, dt), now, slice_dt);
    if (!player.party().empty()) step_party({now, slice_dt, dt, player, player.party(), world.events, world.ground});
  }
  for (Follower* follower : player.party()) update_gait(*follower, world.events);
  player.next_pose.teleported = false;
}

}  // namespace

void step(World& world, double dt) {
  world.events.clear();
  if (dt < 1e-6) return;  // too short to tell a velocity from rounding
  dt = std::min(dt, kLongestStep);
  const int slices = std::max(1, static_cast<int>(std::ceil(dt / kLongestSlice - kTiny)));
  for (std::size_t index = 0; index < world.players.size(); ++index) {
    fetch_ahead(world, index);
    if (world.players[index].id != 0) step_player(world, world.players[index], dt, slices);
  }
  world.time += dt;
}

}  // namespace kite::follow
