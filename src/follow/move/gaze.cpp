#include "follow/move/gaze.hpp"

#include <algorithm>

#include "follow/behave/arrival.hpp"
#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

constexpr double kLookAtAStart = 0.4;    // s
constexpr double kLookAtAStop = 1.2;     // s after it would have answered
constexpr double kLookedAt = 0.82;       // the cosine of 35 degrees
constexpr double kGoingStraight = 0.97;  // of 14 degrees
constexpr double kShortestGlance = 0.7;  // s
constexpr double kFinalTurnLead = 0.5;   // s before its body turns to stand
constexpr double kAnticipation = 1.7;    // times the turn that it has yet to make
constexpr double kDodgeSight = 0.8;      // s
constexpr double kSwerving = 1;          // rad/s
constexpr double kNeckEase = 0.05;       // s
constexpr double kNeckSpinEase = 0.012;

// On no beat, though the same in every run.
bool is_glancing(Gaze& gaze, const Follower& follower, const Beat& beat, double interval) {
  const double ends = gaze.glance_at + kShortestGlance * (1 + follower.luck(gaze.glances, 100));
  if (beat.now >= ends) gaze.glance_at = beat.now + interval * mix(0.25, 1.35, follower.luck(++gaze.glances, 101));
  return beat.now >= gaze.glance_at;
}

bool minds_the_player(const Follower& follower, const Beat& beat, Vec to_player) {
  const Player& player = beat.player();
  const Mind& mind = follower.mind;
  if (follower.way.is_apart) return false;
  // One who is quick to answer finishes the look on its first step.
  const bool has_just_set_off = mind.state == KITE_STATE_FOLLOW && beat.now < mind.cue_at + kLookAtAStart;
  if (mind.has_cue || has_just_set_off) return true;
  if (player.moving && !mind.rests()) return false;
  const bool has_just_stopped =
      !player.moving && !beat.waited(player.stopped_at, follower.seat.reaction_delay + kLookAtAStop);
  const bool is_near = is_shorter(to_player, 2 * follower.values->distance_max);
  const bool is_looked_at = -dot(to_player, beat.live.facing) > kLookedAt * length(to_player);
  return is_near &&
         (mind.follows() || follower.leads() ? has_just_stopped || is_looked_at : is_looked_at && mind.is_idle());
}

Vec at_rest(Gaze& gaze, const Follower& follower, const Beat& beat, Vec to_player) {
  const Tuning& values = *follower.values;
  const Mind& mind = follower.mind;
  if (mind.state == KITE_STATE_GO && mind.arrival.phase != Phase::kStand)
    return follower.way.guide - follower.body.position;
  if (!mind.follows() && !follower.order.has_facing) return to_player;
  const Vec ahead = direction_of(follower.course.facing);
  if (values.idle_restlessness == 0 || !mind.is_idle() ||
      !is_glancing(gaze, follower, beat, 0.5 * values.gaze_glance_interval))
    return ahead;
  return direction_of(follower.course.facing + values.gaze_reach * mix(-0.9, 0.9, follower.luck(gaze.glances, 102)));
}

Vec on_the_move(Gaze& gaze, const Follower& follower, const Beat& beat, Vec to_player) {
  const Intent& intent = follower.intent;
  const Tuning& values = *follower.values;
  const Vec velocity = follower.body.velocity;
  if (intent.aim == Aim::kArrive && distance_left(follower) < values.contact + kFinalTurnLead * length(velocity))
    return intent.facing;
  if (!intent.faces_travel) return intent.facing;
  // It has seen the player turn, and its course has yet to.
  Vec way = follower.course.wanted_velocity;
  if (intent.aim == Aim::kKeep && !follower.lane.is_in_file())
    way += kAnticipation * (follower.perception.seen.velocity - follower.perception.course);
  // It looks into a swerve, though not back over its shoulder when it is only pulling up.
  const Vec swerve = velocity + follower.course.acceleration * kDodgeSight;
  const bool turns = std::abs(cross(velocity, follower.course.acceleration)) > kSwerving * squared(velocity);
  if (follower.course.avoiding && (turns || dot(swerve, velocity) > 0)) way = swerve;
  // Slowing to let the player cross, it looks the way that they are going.
  if (follower.course.pressed && intent.aim == Aim::kKeep && !follower.lane.is_in_file() && beat.player().moving &&
      dot(velocity, follower.course.acceleration) < 0)
    way = beat.live.velocity;
  if (is_shorter(way, 0.2 * values.settle_stroll_speed)) return direction_of(follower.course.facing);
  const bool glances = is_glancing(gaze, follower, beat, values.gaze_glance_interval) &&
                       (intent.aim == Aim::kKeep || intent.aim == Aim::kLead) && follower.way.direct &&
                       dot(way, velocity) > kGoingStraight * length(way) * length(velocity);
  if (!glances) return way;
  return follower.mind.follows() ? follower.fan.origin - follower.body.position : to_player;
}

}  // namespace

void choose_gaze(Gaze& gaze, const Follower& follower, const Beat& beat) {
  const Vec to_player = beat.live.position - follower.body.position;
  Vec way = to_player;
  if (!minds_the_player(follower, beat, to_player))
    way = (follower.intent.aim == Aim::kStand ? at_rest : on_the_move)(gaze, follower, beat, to_player);
  const double target = degrees_of(way);
  // To follow what passes behind it, the head would swing from one shoulder to the other.
  const double turn = wrapped(target - follower.body.facing);
  const double side = wrapped(gaze.heading - follower.body.facing);
  const bool keeps_its_shoulder =
      std::abs(turn) > 150 && turn * side < 0 && follower.body.spin == 0 && std::abs(side) > 45;
  const double next = keeps_its_shoulder ? gaze.heading : target;
  if (next != gaze.target && gaze.spin == 0) gaze.spin = kTiny;
  gaze.target = next;
}

void turn_head(Gaze& gaze, const Follower& follower, double dt) {
  const Tuning& values = *follower.values;
  const double facing = follower.body.facing;
  const double reach = values.gaze_reach;
  const double wanted = follower.body.is_lent ? 0 : std::clamp(wrapped(gaze.target - facing), -reach, reach);
  double neck = wrapped(gaze.heading - facing);
  const double spin = std::clamp((wanted - neck) * (1 / kNeckEase), -values.gaze_speed, values.gaze_speed);
  gaze.spin = mix(gaze.spin, spin, smoothing(dt, kNeckSpinEase));
  const double turn = gaze.spin * dt;
  if (turn * (wanted - neck) >= squared(wanted - neck) || (std::abs(wanted - neck) < 0.01 && std::abs(turn) < 0.01)) {
    neck = wanted;
    gaze.spin = 0;
  } else {
    neck = std::clamp(neck + turn, -reach, reach);
  }
  gaze.heading = wrapped(facing + neck);
}

}  // namespace kite::follow
