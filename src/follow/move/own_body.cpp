#include "follow/move/own_body.hpp"

#include <utility>

#include "follow/math/angles.hpp"
#include "follow/move/mover.hpp"

namespace kite::follow {

// Starting each step afresh from a body that lags would multiply the lag, so Kite keeps what it has asked for and not
// yet got. That lead never grows here: whatever takes the body further from the request is the game's doing, and
// stands.
bool take_report(Body& body, const Follower& follower, const Stance& reported) {
  constexpr double kLongestLag = 0.35;  // s
  constexpr double kRounding = 1e-4;    // an engine's floats do as asked to within this
  const Tuning& values = *follower.values;
  Report& last = body.report;
  if (body.is_lent) {
    put_body(body, {reported.position, reported.height}, reported.facing, reported.velocity);
    last = {reported.velocity, reported.facing, kZero, true, last.is_standing};
    return true;
  }
  const bool may_lag = last.is_standing && !last.is_fresh;
  const double most = kLongestLag * std::max(values.motion_max_accel, values.motion_max_decel);
  const double lead = may_lag ? std::min(most, length(body.mean_velocity - last.velocity)) : 0;
  const double turn_lead = may_lag ? std::abs(wrapped(body.facing - last.facing)) : 0;
  bool is_news = !last.is_standing || reported.position != body.position || reported.velocity != last.velocity;

  if (const Vec unmet = body.mean_velocity - reported.velocity; is_longer(unmet, lead + kRounding)) {
    const Vec imposed = at_most(unmet, lead) - unmet;
    body.mean_velocity += imposed;
    body.velocity += imposed;
    body.is_within_caps = false;
    is_news = true;
  }
  if (const double turn = wrapped(body.facing - reported.facing); std::abs(turn) > turn_lead + kRounding) {
    body.facing = wrapped(reported.facing + std::copysign(turn_lead, turn));
    is_news = true;
  }
  if (may_lag && follower.mind.state == KITE_STATE_IDLE) last.pushed += reported.position - body.position;
  is_news = is_news || reported.height != body.height;
  body.position = reported.position;
  body.height = reported.height;
  last.velocity = reported.velocity;
  last.facing = reported.facing;
  last.is_fresh = true;
  return is_news;
}

bool is_shown_as_reported(const Body& body) {
  return body.report.is_fresh || (body.report.is_standing && !body.warped);
}

Stance shown_stance(const Body& body) {
  const Report& report = body.report;
  return is_shown_as_reported(body) ? Stance{body.position, report.velocity, report.facing, body.height}
                                    : Stance{body.position, body.mean_velocity, body.facing, body.height};
}

void begin_step(Body& body, const Follower& follower, double dt) {
  Report& report = body.report;
  body.warped = false;
  report.is_standing = std::exchange(report.is_fresh, false);
  if (!report.is_standing) return;
  // A shove that it has taken up as its own velocity carries it further.
  if (follower.mind.state != KITE_STATE_IDLE) {
    report.pushed = kZero;
  } else if (!follower.course.avoiding) {
    report.pushed += body.velocity * dt;
  }
}

}  // namespace kite::follow
