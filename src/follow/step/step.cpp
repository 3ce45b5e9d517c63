#include "follow/step/step.hpp"

#include "follow/step/blend.hpp"
#include "follow/walls/walls.hpp"

namespace kite::follow {
namespace {

constexpr double kLongestStep = 1;      // s
constexpr double kLongestSlice = 0.02;  // s; longer steps are sliced, so that a hitch cannot upset the steering

void step_party(const Tick& tick) {
  const bool walls = tick.ground.has_walls();
  for (Follower* follower : tick.party) {
    perceive(*follower, tick);
    if (walls) {
      step_out_of_walls(*follower, tick);
      find_way(*follower, tick);
    } else {
      follower->way.length = tick.gap(*follower);
    }
    choose_state(*follower, tick);
    breathe(*follower, tick);
  }
  choose_side(tick);

  // All decide before any moves, so that each sees the others at the same moment.
  std::array<Vec, KITE_MAX_FOLLOWERS> accelerations{};
  for (std::size_t index = 0; index < tick.party.size(); ++index) {
    Follower& follower = *tick.party[index];
    clear_earlier_slots(follower, tick);
    place_slot(follower, tick.player);
    if (walls) fit_slot(follower, tick);
    follower.wanted_velocity = steer(follower, tick);
    accelerations[index] = keep_space(follower, tick, wanted_acceleration(follower, tick.dt));
  }
  give_room(tick, accelerations);
  for (std::size_t index = 0; index < tick.party.size(); ++index) {
    Follower& follower = *tick.party[index];
    accelerate(follower, accelerations[index], tick.dt);
    if (walls) {
      slide(follower, tick.ground, tick.dt);
    } else {
      follower.body.position += follower.body.velocity * tick.dt;
    }
    face(follower, tick.dt);
    report_contact(follower, tick);
  }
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

void step_player(World& world, Player& player, double dt) {
  const Party party(world, player);
  for (Follower* follower : party.members()) follower->warped_this_step = false;

  const Snapshot start = player.now;
  const int slices = std::max(1, static_cast<int>(std::ceil(dt / kLongestSlice - kTiny)));
  const double slice_dt = dt / slices;
  for (int slice = 1; slice <= slices; ++slice) {
    const bool last = slice == slices;
    const double elapsed = last ? dt : slice * slice_dt;
    const double now = world.time + elapsed;
    for (Follower* follower : party.members()) {
      if (follower->blend.is_on) advance_blend(world, *follower, now, slice_dt);
    }
    observe(player, last ? player.next_pose : pose_within(start, player, elapsed, dt), now, slice_dt);
    if (!party.members().empty()) step_party({now, slice_dt, dt, player, party.members(), world.events, world.ground});
  }
  player.next_pose.teleported = false;
}

}  // namespace

void step(World& world, double dt) {
  world.events.clear();
  if (dt < 1e-6) return;  // too short to tell a velocity from rounding
  dt = std::min(dt, kLongestStep);
  for (auto& entry : world.players.entries) {
    if (entry.id != 0) step_player(world, entry.item, dt);
  }
  world.time += dt;
}

}  // namespace kite::follow
