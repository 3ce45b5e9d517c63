// What makes a resting follower get going. A touch of the stick or a dawdler's shuffle does not.
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

constexpr double kPatience = 4;        // s after the last shuffle
constexpr double kBriskSpeed = 0.9;    // m/s; no dawdler moves this fast
constexpr double kTurnTolerance = 30;  // degrees that a turn on the spot may leave the follower out of place

void take_cue(Mind& mind, kite_reason reason, double time) {
  mind.has_cue = true;
  mind.cue = reason;
  mind.cue_at = time;
}

// A standing player who has turned away, and stays so, gets the follower back at their side-rear.
void notice_turn(Follower& follower, const Tick& tick) {
  Mind& mind = follower.mind;
  const Player& player = tick.player;
  const Tuning& values = *follower.values;
  if (player.turned_at <= mind.faced_at || values.walks_trail) return;
  const double wait = values.has_fixed_slot ? 0 : std::max(values.fan_turn_wait, follower.reaction_delay);
  if (!tick.waited(player.turned_at, wait)) return;

  mind.faced_at = tick.now;
  const double turned = std::abs(degrees_between(follower.fan.heading, player.now.facing));
  if (turned > kTurnTolerance && (values.has_fixed_slot || !is_in_view(follower))) {
    take_cue(mind, {KITE_REASON_PLAYER_TURNED, turned, kTurnTolerance}, player.turned_at);
  }
}

}  // namespace

void be_patient(Follower& follower, const Tick& tick) {
  if (!follower.values->answers_instantly) follower.mind.patient_until = tick.now + kPatience;
}

void notice_cue(Follower& follower, const Tick& tick) {
  Mind& mind = follower.mind;
  const Player& player = tick.player;
  // The player may have set off at any moment in the first step that showed it, so that step does not count.
  const double confirm = follower.move_confirm() > 0 ? follower.move_confirm() + tick.host_dt : 0;
  const bool started = player.moving && tick.waited(player.moving_since, confirm);
  const bool creeping = player.still_at < tick.now && tick.waited(player.still_at, confirm);
  const double drift = length(player.now.position - mind.rest_origin);
  const double radius = follower.values->distance_dawdle_radius;

  if (player.dashed()) {
    take_cue(mind, {KITE_REASON_PLAYER_DASHED, length(player.dash), 0}, tick.now);
  } else if (started && (tick.now >= mind.patient_until || player.speed > kBriskSpeed)) {
    take_cue(mind, {KITE_REASON_START_CONFIRMED, tick.now - player.moving_since, follower.move_confirm()},
             player.moving_since);
  } else if (creeping && drift > radius) {
    take_cue(mind, {KITE_REASON_PLAYER_DRIFTED, drift, radius}, tick.now);
  } else if (started) {
    be_patient(follower, tick);
  } else if (mind.state == KITE_STATE_IDLE && mind.slot_moved) {
    take_cue(mind, {KITE_REASON_SLOT_MOVED, length(follower.fan.slot - follower.body.position), 0}, kLongAgo);
  } else if (mind.state == KITE_STATE_IDLE && is_longer(follower.report.pushed, radius) &&
             follower.gait == KITE_GAIT_STAND) {
    take_cue(mind, {KITE_REASON_PUSHED, length(Vec(follower.report.pushed)), radius}, tick.now);
  } else if (mind.state == KITE_STATE_IDLE) {
    notice_turn(follower, tick);
  }
}

}  // namespace kite::follow
