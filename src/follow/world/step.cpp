#include "follow/world/step.hpp"

#include "follow/math/angles.hpp"
#include "follow/move/gait.hpp"
#include "follow/move/mover.hpp"
#include "follow/move/own_body.hpp"
#include "follow/navigate/personal_space.hpp"
#include "follow/sense/observe.hpp"
#include "follow/world/blend.hpp"
#include "follow/world/decide.hpp"

namespace kite::follow {
namespace {

constexpr double kLongestStep = 1;    // s
constexpr double kLongestMove = 0.04;  // s; a longer stride could cut a corner
constexpr double kSwerve = 0.04;      // of the run speed: a smaller change of the player's velocity can wait for the beat

// What cannot wait for the next beat: a jump, a start or stop that someone must time, or a touch ahead.
bool is_alarmed(const Party& party, bool was_moving, double start) {
  const Player& player = party.player;
  if (party.schedule.every_step || player.teleported || player.dash != kZero) return true;
  if (player.moving != was_moving && std::ranges::any_of(party.members(), [](const Follower* follower) {
        return follower->mind.rests() || follower->seat.reaction_delay < 2 * kBeat;
      }))
    return true;
  // With so short a τ, the last beat could not know when to wake.
  if (player.changed_pace_at + party.seats[0]->seat.reaction_delay > party.schedule.decided_at &&
      player.changed_pace_at + party.seats[0]->seat.reaction_delay < start)
    return true;
  const double swerve = kSwerve * party.seats[0]->values->fan_run_speed;
  if (party.schedule.is_alert || !is_longer(player.now.velocity - party.schedule.player_velocity, swerve)) return false;
  const Snapshot live = live_at(player, start);
  return std::ranges::any_of(party.members(), [&](const Follower* follower) { return is_threatened(*follower, player, live); });
}

// Gives whether anyone has just passed Max.
bool end_step(World& world, Party& party, std::span<const Stance> started, double dt) {
  const double rate = 1 / dt;
  bool is_too_far = false;
  for (std::size_t index = 0; index < party.size; ++index) {
    Follower& follower = *party.seats[index];
    Body& body = follower.body;
    body.mean_velocity = body.warped ? body.velocity : (body.position - started[index].position) * rate;
    body.turn_rate = body.warped ? 0 : wrapped(body.facing - started[index].facing) * rate;
    const Vec offset = body.position - party.player.now.position;
    report_contact(body, follower, offset, world.events);
    update_gait(body, follower, world.events);
    is_too_far = is_too_far || is_longer(offset, follower.alarm_gap);
  }
  return is_too_far;
}

void step_party(World& world, Party& party, double dt) {
  const double end = world.time + dt;
  const bool was_moving = party.player.moving;
  observe(party.player, party.pose, world.time, end);
  party.pose.teleported = false;
  if (party.size == 0) return;

  std::array<Stance, KITE_MAX_FOLLOWERS> started;
  for (std::size_t index = 0; index < party.size; ++index) {
    Follower& follower = *party.seats[index];
    begin_step(follower.body, follower, dt);
    started[index] = {follower.body.position, kZero, follower.body.facing};
    if (follower.blend.is_on) advance_blend(world, follower, dt);
  }
  Schedule& schedule = party.schedule;
  if (is_alarmed(party, was_moving, world.time)) schedule.due_at = world.time;
  for (double now = world.time; now < end;) {
    if (schedule.due_at <= now + kSameMoment * kBeat) decide(world, party, now, dt);
    double until = std::min(schedule.due_at, now + kLongestMove);
    if (until > end - kSameMoment * kBeat) until = end;
    for (Follower* follower : party.members()) move(follower->body, follower->course, *follower->values, world.ground, until - now);
    now = until;
    if (schedule.every_step && now < end) schedule.due_at = now;
  }
  if (end_step(world, party, started, dt)) decide(world, party, end, dt);
}

}  // namespace

void step(World& world, double dt) {
  world.events.clear();
  if (dt < 1e-6) return;  // too short to tell a velocity from rounding
  dt = std::min(dt, kLongestStep);
  for (std::size_t index = 0; index < world.parties.size(); ++index) {
    Party& party = world.parties[index];
    if (party.id != 0 && !party.is_asleep) step_party(world, party, dt);
  }
  world.time += dt;
}

}  // namespace kite::follow
