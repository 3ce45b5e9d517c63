#include "follow/world/decide.hpp"

#include "follow/behave/fan.hpp"
#include "follow/behave/follow.hpp"
#include "follow/behave/sides.hpp"
#include "follow/behave/states.hpp"
#include "follow/move/gait.hpp"
#include "follow/move/mover.hpp"
#include "follow/navigate/course.hpp"
#include "follow/navigate/lane.hpp"
#include "follow/navigate/personal_space.hpp"
#include "follow/navigate/rest_spot.hpp"
#include "follow/navigate/trail_walk.hpp"
#include "follow/navigate/wayfinding.hpp"
#include "follow/sense/observe.hpp"
#include "follow/sense/perceive.hpp"
#include "follow/world/placing.hpp"

namespace kite::follow {
namespace {

constexpr double kSurprise = 0.06;  // of the run speed: a player who changes pace this much in a beat bears watching

void take_stock(Party& party, const Beat& beat, const Ground& ground) {
  GoalMove goal_move;
  for (Follower* follower : party.members()) {
    perceive(follower->perception, *follower, beat);
    step_out_of_walls(*follower, beat, ground);
    watch_progress(follower->progress, *follower, beat);
    find_way(follower->way, *follower, beat, ground, goal_move);
  }
  form_queue(party.queue, party);
}

void behave(Party& party, const Beat& beat, const Ground& ground) {
  for (Follower* follower : party.members()) {
    const bool was_hurrying = follower->mind.hurries();
    if (choose_state(follower->mind, follower->fan, *follower, beat)) warp(*follower, beat, ground);
    if (follower->mind.hurries() && !was_hurrying) look_now(follower->perception, beat.live);
    breathe(follower->fan, *follower, beat);
  }
  choose_side(party.side_choice, beat);
  for (Follower* follower : party.members()) {
    take_offset(follower->fan, *follower, party);
    follower->intent = follow_intent(*follower, beat);
  }
}

// Close to a touch, or behind a player who is changing pace, it decides twice as often.
bool needs_care(const Follower& follower, const Beat& beat) {
  return follower.course.is_close || follower.perception.surprise > kSurprise * follower.values->fan_run_speed ||
         beat.player().dashed() || is_threatened(follower, beat.player(), beat.live);
}

// Gives the seconds to the next beat.
double navigate(Party& party, const Beat& beat, const Ground& ground) {
  Schedule& schedule = party.schedule;
  schedule.is_alert = false;
  bool is_unplanned = false;  // a style with no inertia to plan for, or no leeway
  for (std::size_t rank = 0; rank < party.size; ++rank) {
    Follower& follower = *party.seats[party.queue[rank]];
    if (follower.values->walks_trail) advance_on_trail(follower.lane, follower, beat);
    keep_rest_spot(follower.spot, follower, beat, ground);
    fit_lane(follower.lane, follower, beat, ground, static_cast<int>(rank));
    schedule.is_alert = schedule.is_alert || needs_care(follower, beat);
    is_unplanned = is_unplanned || follower.values->sets_velocity || follower.values->walks_trail;
  }
  const double interval = schedule.is_alert ? 0.5 * kBeat : kBeat;
  for (std::size_t rank = 0; rank < party.size; ++rank) {
    Follower& follower = *party.seats[party.queue[rank]];
    follower.course = plan_course(follower, beat, ground, rank, interval);
  }
  return is_unplanned ? kGlance : interval;
}

bool is_at_rest(const Follower* follower) {
  const Body& body = follower->body;
  return follower->mind.state == KITE_STATE_IDLE && follower->course.halts && body.is_still() &&
         body.mean_velocity == kZero && body.facing == follower->course.facing && body.turn_rate == 0 &&
         body.gait == KITE_GAIT_STAND && !follower->blend.is_on;
}

// Nothing is left to happen, even τ from now.
bool may_sleep(const Party& party, const Beat& beat) {
  const Player& player = party.player;
  if (player.moving || beat.next_timer != kNever || !std::ranges::all_of(party.members(), is_at_rest)) return false;
  return std::ranges::all_of(party.members(), [&](const Follower* follower) {
    return player.posed_at + 2 * kBeat + player.acuity.sample_interval < beat.now - follower->seat.reaction_delay;
  });
}

}  // namespace

void decide(World& world, Party& party, double now, double step) {
  Schedule& schedule = party.schedule;
  const double elapsed = std::min(now - schedule.decided_at, kBeat);
  const Beat beat{now, elapsed, std::max(step, kGlance), party, live_at(party.player, now), world.events};
  take_stock(party, beat, world.ground);
  behave(party, beat, world.ground);
  const double interval = navigate(party, beat, world.ground);

  for (Follower* follower : party.members()) {
    take_course(follower->body, follower->course, *follower->values);
    announce_turn(follower->body, *follower, world.events);
    const bool is_lost = follower->mind.state == KITE_STATE_RECOVER;
    follower->alarm_gap = is_lost ? kNever : (follower->mind.hurries() ? lost_at(*follower) : follower->max_gap());
  }
  const double timer = std::max(on_the_clock(beat.next_timer + 0.5 * kGlance, kGlance), on_the_clock(now, kGlance) + kGlance);
  schedule.due_at = std::min(on_the_clock(now, interval) + interval, timer);
  schedule.decided_at = now;
  schedule.player_velocity = beat.live.velocity;
  party.is_asleep = may_sleep(party, beat);
  if (party.is_asleep) schedule.due_at = kLongAgo;
}

}  // namespace kite::follow
