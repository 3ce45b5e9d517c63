#include "follow/world/step.hpp"

#include "follow/math/angles.hpp"
#include "follow/move/gait.hpp"
#include "follow/move/gaze.hpp"
#include "follow/move/mover.hpp"
#include "follow/move/own_body.hpp"
#include "follow/sense/observe.hpp"
#include "follow/world/blend.hpp"
#include "follow/world/decide.hpp"
#include "follow/world/fetch.hpp"
#include "follow/world/platforms.hpp"
#include "follow/world/schedule.hpp"
#include "follow/world/surroundings.hpp"

namespace kite::follow {
namespace {

// A large world does not fit the cache, so the next party's followers are fetched while this one is worked on.
void fetch_ahead(const World& world, std::size_t index, double end) {
  if (index + 2 < world.parties.size())
    fetch(&world.parties[index + 2], offsetof(Party, player) + offsetof(Player, trail));
  if (index + 1 >= world.parties.size()) return;
  const Party& next = world.parties[index + 1];
  if (next.id == 0 || next.is_asleep) return;
  if (next.due_at <= end + kSameMoment) {
    const auto& history = next.player.history;
    for (std::size_t back = 7; back < std::min<std::size_t>(history.size(), 12); ++back)
      fetch(&history[history.size() - back], 1);
  }
  const std::size_t bytes = next.due_at <= end + kSameMoment ? offsetof(Follower, spot) : 0;
  fetch(&next.player.trail.last_crumb(), 1);
  for (const Follower* follower : next.members()) fetch(follower, bytes);
}

struct Footing {
  Vec position;
  Vec velocity;
  double facing;
};

void end_step(World& world, Follower& follower, const Footing& started, const Place& player, double dt) {
  Body& body = follower.body;
  const double rate = 1 / dt;
  body.mean_velocity = body.warped || body.is_lent ? body.velocity : (body.position - started.position) * rate;
  if (!body.warped && !body.is_lent) ease_reversal(body, started.velocity, *follower.values, dt);
  body.turn_rate = body.warped ? 0 : wrapped(body.facing - started.facing) * rate;
  if (!has_settled(follower.gaze) || body.turn_rate != 0 || body.is_lent || body.report.is_standing)
    turn_head(follower.gaze, follower, dt);
  report_contact(body, follower, player, world.events);
  update_gait(body, follower, world.events);
}

void step_party(World& world, Party& party, double dt) {
  const double end = world.time + dt;
  const bool was_moving = party.player.moving;
  ride(party, world.level, dt);
  const bool has_looked = observe(party.player, party.pose, world.time, end);
  party.given.teleported = false;
  if (party.size == 0) return;

  std::array<Footing, KITE_MAX_FOLLOWERS> started;
  for (std::size_t index = 0; index < party.size; ++index) {
    Follower& follower = *party.seats[index];
    begin_step(follower.body, follower, dt);
    if (!world.level.has_storeys()) follower.body.height = party.player.height;
    started[index] = {follower.body.position, follower.body.velocity, follower.body.facing};
    if (follower.blend.is_on) advance_blend(world, follower, dt);
  }
  play({world, world.level, world.events, end}, party, {world.time, dt, has_looked, was_moving});
  for (std::size_t index = 0; index < party.size; ++index)
    end_step(world, *party.seats[index], started[index], {party.player.posed.position, party.player.height}, dt);
}

void wake_the_disturbed(World& world) {
  for (std::size_t index = 0; index < world.parties.size(); ++index) {
    Party& party = world.parties[index];
    if (party.id != 0 && party.is_asleep && is_disturbed(world, party)) party.is_asleep = false;
  }
}

}  // namespace

void play(const Stage& stage, Party& party, const Span& span) {
  const auto [start, dt, has_looked, was_moving] = span;
  const double end = start + dt;
  if (party.due_at == kLongAgo) call_party(party, party.due_at = next_glance(start));  // it slept
  if (party.player.is_sudden()) call_party(party, start);
  for (double now = start; now < end;) {
    if (party.due_at <= now + kSameMoment) decide(stage, party, now, dt);
    if (party.is_asleep) break;
    double until = std::min(party.due_at, now + kLongestMove);
    if (until > end - kSameMoment) until = end;
    for (Follower* follower : party.members()) {
      if (!follower->body.is_lent)
        move(follower->body, follower->course, *follower->values, {stage.level, party.frame, *follower}, until - now);
    }
    now = until;
  }
  if (!party.is_asleep && has_looked) raise_alarms(party, was_moving, end);
  if (!party.is_asleep && party.due_at <= end + kSameMoment) decide(stage, party, end, dt);
}

void step(World& world, double dt) {
  world.events.clear();
  if (dt == 0) return;
  world.crowd.begin_step();
  bool is_anyone_about = world.crowd.has_people();
  for (std::size_t index = 0; index < world.parties.size(); ++index) {
    Party& party = world.parties[index];
    if (party.id == 0 || party.is_asleep) continue;
    fetch_ahead(world, index, world.time + dt);
    step_party(world, party, dt);
    is_anyone_about = true;
  }
  if (is_anyone_about && on_the_clock(world.time + dt, 2 * kBeat) > world.time + kSameMoment) wake_the_disturbed(world);
  world.time += dt;
}

}  // namespace kite::follow
