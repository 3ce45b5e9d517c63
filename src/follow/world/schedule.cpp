#include "follow/world/schedule.hpp"

#include "follow/move/gaze.hpp"
#include "follow/navigate/personal_space.hpp"
#include "follow/sense/observe.hpp"
#include "follow/world/platforms.hpp"

namespace kite::follow {
namespace {

// Changes of the player's velocity, as shares of the run speed.
constexpr double kNews = 0.025;
constexpr double kSurprise = 0.06;  // in one beat

constexpr double kCalm = 0.5;         // of its walking effort
constexpr double kArmsLength = 3;     // of two bodies' radii
constexpr double kStableShare = 0.5;  // of the slot's error that one course may make up

bool is_at_rest(const Follower& follower) {
  const Body& body = follower.body;
  return follower.mind.is_idle() && follower.values->idle_restlessness == 0 && !follower.mind.potters &&
         has_settled(follower.gaze) && follower.course.halts && body.is_still() && body.mean_velocity == kZero &&
         body.facing == follower.course.facing && body.turn_rate == 0 && body.gait == KITE_GAIT_STAND &&
         !follower.blend.is_on && follower.schedule.timer == kNever && !follower.course.among_people &&
         !follower.mind.made_way && !body.is_lent;
}

// Nothing is going on that a longer course would get wrong.
bool is_calm(const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  if (follower.lane.kind != KITE_WAY_FAN || follower.course.avoiding || follower.course.among_people ||
      follower.progress.stalled_for > 0 || beat.player().filter.lag > 0 ||
      follower.perception.surprise > 0.5 * kNews * values.fan_run_speed ||
      beat.now < follower.mind.entered_at + kBeat || follower.schedule.news_at <= beat.now + kSameMoment ||
      beat.elapsed < 0.7 * kBeat)
    return false;
  if (follower.intent.aim == Aim::kStand) return body.is_still() && (follower.mind.follows() || !beat.player().moving);
  return follower.intent.aim == Aim::kKeep && 2 * kBeat * values.follow_gain <= kStableShare &&
         !is_longer(follower.course.acceleration, kCalm * values.walk_accel);
}

void call(Party& party, Follower& follower, double time) {
  if (follower.body.is_lent) return;
  follower.schedule.due_at = std::min(follower.schedule.due_at, time);
  party.due_at = std::min(party.due_at, time);
}

// In file, whatever one does passes down the whole line.
void call_with_neighbours(Party& party, const Follower& follower, double time) {
  constexpr double kNear = 2.5;  // of their two radii
  for (Follower* other : party.members()) {
    if ((follower.lane.is_in_file() && other->lane.is_in_file()) ||
        is_shorter(other->body.position - follower.body.position, kNear * (follower.radius() + other->radius())))
      call(party, *other, time);
  }
}

}  // namespace

void warn_neighbours(Party& party, const Follower& follower, double now) {
  call_with_neighbours(party, follower, on_the_clock(now, 0.5 * kBeat) + 0.5 * kBeat);
}

double interval_for(const Follower& follower, const Beat& beat, bool is_threatened) {
  const bool is_warned =
      follower.lane.is_in_file() &&
      std::ranges::any_of(beat.party.members(), [](const Follower* other) { return other->course.pressed; });
  const double surprise = follower.leads()
                              ? std::max(follower.perception.surprise, length(beat.player().manoeuvre.change()))
                              : follower.perception.surprise;
  const bool is_taken_aback = surprise > kSurprise * follower.values->fan_run_speed;
  const bool is_close_to_someone = std::ranges::any_of(beat.people, [&](const Person& person) {
    return follower.course.among_people &&
           is_shorter(person.position - follower.body.position, kArmsLength * (follower.radius() + person.radius));
  });
  if (is_threatened || is_close_to_someone || follower.course.is_close || follower.course.pressed || is_taken_aback ||
      is_warned || beat.player().dashed())
    return 0.5 * kBeat;
  return is_calm(follower, beat) ? 2 * kBeat : kBeat;
}

void plan_next_beat(Schedule& schedule, const Follower& follower, double now) {
  // A style with no inertia, or no leeway, cannot plan at all.
  const double interval = follower.values->sets_velocity || follower.values->walks_trail ? kGlance : schedule.interval;
  if (schedule.news_at <= now + kSameMoment) schedule.news_at = kNever;
  schedule.decided_at = now;
  schedule.due_at = on_the_clock(now, interval) + interval;
  if (const double wait_ends = std::min(schedule.timer, schedule.news_at); wait_ends < schedule.due_at)
    schedule.due_at = std::max(on_the_clock(wait_ends + 0.5 * kGlance, kGlance), next_glance(now));
}

void raise_alarms(Party& party, bool was_moving, double now) {
  const Player& player = party.player;
  const bool is_news =
      is_longer(player.now.velocity - party.noted_velocity, kNews * party.seats[0]->values->fan_run_speed);
  if (is_news) party.noted_velocity = player.now.velocity;
  for (Follower* follower : party.members()) {
    Schedule& schedule = follower->schedule;
    if (is_longer(follower->body.position - player.posed.position, schedule.alarm_gap)) call(party, *follower, now);
    // A start or a stop has to be timed.
    if (player.moving != was_moving) call(party, *follower, now);
    if (!is_news || schedule.interval < 0.7 * kBeat) continue;
    if (is_threatened(*follower, player, live_at(player, now))) call_with_neighbours(party, *follower, now);
    // Waiting for the next beat would add to τ.
    if (schedule.news_at == kNever && follower->intent.aim == Aim::kKeep &&
        follower->perception.surprise < kNews * follower->values->fan_run_speed) {
      schedule.news_at = on_the_clock(player.before.time + follower->seat.reaction_delay + 1.5 * kGlance, kGlance);
      call(party, *follower, std::max(now, schedule.news_at));
    }
  }
}

void call_party(Party& party, double time) {
  for (Follower* follower : party.members()) call(party, *follower, time);
}

bool may_sleep(const Party& party) {
  const Player& player = party.player;
  return !player.moving && std::ranges::all_of(party.members(), [&](const Follower* follower) {
    const double last_seen = follower->schedule.decided_at - follower->seat.reaction_delay;
    return player.posed_at + 2 * kBeat + player.acuity.sample_interval < last_seen && is_at_rest(*follower);
  }) && !is_on_the_move(party);
}

}  // namespace kite::follow
