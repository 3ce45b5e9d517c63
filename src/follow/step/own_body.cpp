// A game that owns the body may be late in doing as Kite asks, or be stopped or pushed.
#include "follow/step/stages.hpp"

namespace kite::follow {

// Starting each step afresh from a body that lags would multiply the lag, so Kite keeps what it has asked for and not
// yet got. That lead never grows here: whatever takes the body further from the request is the game's doing, and
// stands.
void take_report(Follower& follower, const Body& reported) {
  constexpr double kLongestLag = 0.35;  // s
  constexpr double kRounding = 1e-4;    // an engine's floats do as asked to within this
  const Tuning& values = *follower.values;
  Body& body = follower.body;
  Report& last = follower.report;
  const bool may_lag = follower.is_hosted && !follower.is_reported;
  const double most = kLongestLag * std::max(values.motion_max_accel, values.motion_max_decel);
  const double lead = may_lag ? std::min(most, length(body.velocity - Vec(last.velocity))) : 0;
  const double turn_lead = may_lag ? std::abs(wrapped(body.facing - last.facing)) : 0;

  if (is_longer(body.velocity - reported.velocity, lead + kRounding))
    body.velocity = reported.velocity + at_most(body.velocity - reported.velocity, lead);
  if (const double turn = wrapped(body.facing - reported.facing); std::abs(turn) > turn_lead + kRounding)
    body.facing = wrapped(reported.facing + std::copysign(turn_lead, turn));
  if (may_lag && follower.mind.state == KITE_STATE_IDLE) last.pushed += SmallVec(reported.position - body.position);
  body.position = reported.position;
  last.velocity = reported.velocity;
  last.facing = static_cast<float>(reported.facing);
  follower.is_reported = true;
}

// A shove that it has taken up as its own velocity carries it further.
void note_sliding(Follower& follower, double dt) {
  if (follower.mind.state == KITE_STATE_IDLE && !follower.way.giving_way)
    follower.report.pushed += SmallVec(follower.body.velocity * dt);
}

// Waiting for a friend is no stall.
void watch_for_stall(Follower& follower, double dt) {
  constexpr double kGettingOn = 0.2;  // m
  Way& way = follower.way;
  const bool trying = is_longer(follower.wanted_velocity, 0.5) && !way.giving_way && !follower.rests();
  if (!trying || is_longer(follower.body.position - way.progress_at, kGettingOn)) {
    way.progress_at = follower.body.position;
    way.stalled_for = 0;
  } else {
    way.stalled_for += dt;
  }
}

}  // namespace kite::follow
