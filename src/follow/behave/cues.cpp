#include "follow/behave/cues.hpp"

#include "follow/behave/attention.hpp"
#include "follow/behave/shot.hpp"
#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

constexpr double kPatience = 4;        // s after the last shuffle
constexpr double kBrisk = 0.165;       // of the run speed; no dawdler moves this fast
constexpr double kApproach = 0.4;      // of the run speed; nobody walks up to talk this fast
constexpr double kFacesIt = 0.82;      // the cosine of 35 degrees
constexpr double kTurning = 0.02;      // rad toward it in one look
constexpr double kTurnTolerance = 30;  // degrees that a turn on the spot may leave the follower out of place

void take_cue(Mind& mind, kite_reason reason, double time) {
  mind.has_cue = true;
  mind.cue = reason;
  mind.cue_at = time;
}

// A standing player who has turned away, and stays so, gets the follower back at their side-rear.
void notice_turn(Mind& mind, const Follower& follower, const Beat& beat) {
  const Player& player = beat.player();
  const Tuning& values = *follower.values;
  if (player.turned_at <= mind.faced_at || values.walks_trail) return;
  const double wait = values.has_fixed_slot ? 0 : std::max(values.fan_turn_wait, follower.seat.reaction_delay);
  if (wait > 0 && !beat.waited(player.turned_at, wait)) return;

  mind.faced_at = beat.now;
  const double turned = std::abs(degrees_between(follower.fan.heading, beat.live.facing));
  if (turned > kTurnTolerance && (values.has_fixed_slot || !is_in_view(follower) || is_in_the_shot(follower, beat)))
    take_cue(mind, {KITE_REASON_PLAYER_TURNED, turned, kTurnTolerance}, player.turned_at);
}

// Of what the player has turned their mind to since it chose its spot.
bool is_in_the_way(const Follower& follower, const Beat& beat) {
  const Player& player = beat.player();
  return player.attends() && std::max(player.attended_at, player.stopped_at) > follower.spot.tried_at &&
         follower.values->style_route == 0 &&
         distance_from_attention(follower.body.position, beat) < room_for_attention(follower);
}

// A friend has been sent to where it stands, or has nudged it there on the way.
bool is_on_a_friends_mark(const Follower& follower, const Beat& beat) {
  return std::ranges::any_of(beat.party.members(), [&](const Follower* other) {
    if (other->mind.state != KITE_STATE_GO || !other->has_rest_spot() || other->mind.arrival.phase == Phase::kStand)
      return false;
    const auto is_on_it = [&](Vec place) {
      return is_shorter(other->spot.position - place, kInItsWay * (follower.radius() + other->radius()));
    };
    const bool had_no_choice =
        other->mind.arrival.phase_at <= follower.spot.tried_at && is_on_it(follower.spot.position);
    return follower.body.is_level_with(other->order.place.height) && is_on_it(follower.body.position) && !had_no_choice;
  });
}

void notice_at_rest(Mind& mind, const Follower& follower, const Beat& beat) {
  const double radius = follower.values->distance_dawdle_radius;
  const Body& body = follower.body;
  // The camera has come round to it, and its slot has moved out of the way.
  const bool blocks_shot = is_in_the_shot(follower, beat) && beat.player().turned_at <= mind.faced_at &&
                           beat.waited(mind.entered_at, kPatience) && !is_in_view(follower) &&
                           follower.lane.kind == KITE_WAY_FAN;
  const bool has_let_them_by = mind.made_way && !follower.course.among_people && body.is_still();
  mind.made_way = follower.course.weave != kZero || (mind.made_way && !has_let_them_by);
  if (mind.slot_moved || blocks_shot || follower.spot.slips_out) {
    take_cue(mind, {KITE_REASON_SLOT_MOVED, length(follower.intent.slot - body.position), 0},
             beat.now - follower.seat.reaction_delay + 2 * kGlance);
  } else if (is_on_a_friends_mark(follower, beat)) {
    take_cue(mind, {KITE_REASON_MAKES_ROOM, 0, 0}, beat.now - follower.seat.reaction_delay + 2 * kGlance);
  } else if (is_in_the_way(follower, beat)) {
    take_cue(mind, {KITE_REASON_IN_THE_WAY, distance_from_attention(body.position, beat), room_for_attention(follower)},
             beat.now);
  } else if (is_longer(body.report.pushed, radius) && body.gait == KITE_GAIT_STAND) {
    take_cue(mind, {KITE_REASON_PUSHED, length(body.report.pushed), radius}, beat.now);
  } else if (has_let_them_by && follower.has_rest_spot() && is_longer(follower.spot.position - body.position, radius)) {
    take_cue(mind, {KITE_REASON_PUSHED, length(follower.spot.position - body.position), radius}, beat.now);
  } else {
    notice_turn(mind, follower, beat);
  }
}

}  // namespace

bool is_in_view(const Follower& follower) {
  const Snapshot& seen = follower.perception.seen;
  const Vec facing = seen.looks_toward();
  const Vec bearing = unit_or(follower.body.position - seen.position, facing);
  return dot(bearing, facing) > follower.values->view_cosine;
}

bool is_walked_up_to(const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const Vec bearing = unit_or(follower.body.position - beat.live.position, kZero);
  // One who sets off toward it from facing away is still turning.
  const bool turns_to_it = dot(bearing, beat.player().now.facing - beat.player().before.facing) > kTurning &&
                           dot(bearing, beat.live.velocity) > kFacesIt * length(beat.live.velocity);
  return follower.mind.arrival.phase == Phase::kStand && !values.has_fixed_slot && !values.walks_trail &&
         (dot(bearing, beat.live.facing) > kFacesIt || turns_to_it) && dot(bearing, beat.live.velocity) > 0 &&
         is_shorter(beat.live.velocity, kApproach * values.fan_run_speed);
}

void be_patient(Mind& mind, const Tuning& values, double now) {
  if (!values.answers_instantly) mind.patient_until = now + kPatience;
}

void notice_cue(Mind& mind, Fan& fan, const Follower& follower, const Beat& beat) {
  const Player& player = beat.player();
  const Tuning& values = *follower.values;
  if (player.dashed()) return take_cue(mind, {KITE_REASON_PLAYER_DASHED, length(player.dash), 0}, beat.now);
  if (follower.has_to_cross()) return take_cue(mind, {KITE_REASON_PLAYER_CROSSED, follower.way.length, 0}, beat.now);

  const bool was_approached = mind.is_approached;
  // One who is backed down a passage is in their way, and is not being talked to.
  mind.is_approached = player.moving && !follower.course.backs_out && is_walked_up_to(follower, beat);
  if (mind.is_approached) return;
  const double radius = values.distance_dawdle_radius;
  if (was_approached && !player.moving && is_longer(beat.live.position - mind.rest_origin, 0.5 * radius)) {
    mind.rest_origin = beat.live.position;
    mind.faced_at = beat.now;
    fan.aim(beat.live.looks_toward());
  }

  // The player may have moved for only a moment of the first look that showed it, and of the last.
  const double confirm = values.timing_move_confirm * (1 - values.style_response);
  const double wait = confirm > 0 ? confirm + beat.step + kGlance : 0;
  const bool started = player.moving && player.filter.hover_turns < 2 && beat.waited(player.moving_since, wait);
  const bool creeping = player.still_at < beat.now && beat.now - player.still_at >= wait;
  const double drift = length(beat.live.position - mind.rest_origin);
  const bool taps_again = beat.is_fitful() && mind.reason.code == KITE_REASON_FALSE_START;
  const bool means_it = !taps_again && is_longer(beat.live.velocity, kBrisk * values.fan_run_speed);
  if (started && (beat.now >= mind.patient_until || means_it)) {
    take_cue(mind, {KITE_REASON_START_CONFIRMED, beat.now - player.moving_since, confirm}, player.moving_since);
  } else if ((creeping || beat.is_fitful()) && drift > radius) {
    take_cue(mind, {KITE_REASON_PLAYER_DRIFTED, drift, radius}, beat.now);
  } else if (started) {
    be_patient(mind, values, beat.now);
  } else if (mind.state == KITE_STATE_IDLE) {
    notice_at_rest(mind, follower, beat);
  }
}

}  // namespace kite::follow
