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

// What cannot wait for the next beat: a start or stop that someone must time, a gap past Max, or a touch ahead.
bool is_alarmed(const Party& party, bool was_moving, double now) {
  const Player& player = party.player;
  const Follower& first = *party.seats[0];
  // With a very short τ, the last beat could not know when to wake.
  const double change_seen_at = player.changed_pace_at + first.seat.reaction_delay + 0.5 * kGlance;
  if (change_seen_at > party.schedule.decided_at + kSameMoment && change_seen_at < now) return true;
  const bool swerves = !party.schedule.is_alert &&
                       is_longer(player.now.velocity - party.schedule.player_velocity, kSwerve * first.values->fan_run_speed);
  return std::ranges::any_of(party.members(), [&](const Follower* follower) {
    return is_longer(follower->body.position - player.posed.position, follower->alarm_gap) ||
           (player.moving != was_moving && (follower->mind.rests() || follower->seat.reaction_delay < 2 * kBeat)) ||
           (swerves && is_threatened(*follower, player, live_at(player, now)));
  });
}

void end_step(World& world, Follower& follower, const Stance& started, Vec player, double dt) {
  Body& body = follower.body;
  body.mean_velocity = body.warped ? body.velocity : (body.position - started.position) * (1 / dt);
  body.turn_rate = body.warped ? 0 : wrapped(body.facing - started.facing) * (1 / dt);
  report_contact(body, follower, body.position - player, world.events);
  update_gait(body, follower, world.events);
}

void step_party(World& world, Party& party, double dt) {
  const double end = world.time + dt;
  const bool was_moving = party.player.moving;
  const bool has_looked = observe(party.player, party.pose, world.time, end);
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
  if (schedule.due_at == kLongAgo) schedule.due_at = on_the_clock(world.time, kGlance) + kGlance;  // it slept
  if (party.player.is_sudden()) schedule.due_at = world.time;
  for (double now = world.time; now < end;) {
    if (schedule.due_at <= now + kSameMoment) decide(world, party, now, dt);
    if (party.is_asleep) break;
    double until = std::min(schedule.due_at, now + kLongestMove);
    if (until > end - kSameMoment) until = end;
    for (Follower* follower : party.members()) move(follower->body, follower->course, *follower->values, world.ground, until - now);
    now = until;
  }
  if (!party.is_asleep && (schedule.due_at <= end + kSameMoment || (has_looked && is_alarmed(party, was_moving, end))))
    decide(world, party, end, dt);
  for (std::size_t index = 0; index < party.size; ++index)
    end_step(world, *party.seats[index], started[index], party.player.posed.position, dt);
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
