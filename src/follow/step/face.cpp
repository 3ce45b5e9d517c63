// Which way the body points: where it is going, at a player who wants to talk, or else the way the player faces.
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

constexpr double kWalkingSpeed = 0.25;  // m/s; slower than this is a shuffle, taken without turning
constexpr double kShortStroll = 1.2;    // m
constexpr double kTurnEase = 0.09;      // s
constexpr double kSlowestTurn = 20;     // degrees/s, so that an eased turn does end

Vec wanted_facing(const Follower& follower) {
  const Body& body = follower.body;
  const Mind& mind = follower.mind;
  const Vec to_player = follower.perception.seen.position - body.position;
  const bool settling = mind.state == KITE_STATE_SETTLE;
  if (settling && mind.phase == SettlePhase::kHold) return to_player;
  if (settling && mind.phase == SettlePhase::kStroll) {
    // A step or two into place is not worth turning round for.
    const bool near = mind.stroll_length < kShortStroll || length(follower.fan.slot - body.position) < 0.4;
    if (!near && length(body.velocity) > kWalkingSpeed) return body.velocity;
  } else if (length(body.velocity) > kWalkingSpeed && follower.wanted_velocity != kZero) {
    return body.velocity;
  } else if (settling && mind.phase == SettlePhase::kBrake) {
    return direction_of(body.facing);
  }
  return follower.rests() && is_in_view(follower) ? to_player : follower.fan.heading;
}

}  // namespace

double facing_error(const Follower& follower) {
  return wrapped(degrees_of(wanted_facing(follower)) - follower.body.facing);
}

void face(Follower& follower, double dt) {
  const double error = facing_error(follower);
  if (std::abs(error) < 1e-6) return;
  const double eased = std::max(std::abs(error) * smoothing(dt, kTurnEase), kSlowestTurn * dt);
  const double turn = std::min({std::abs(error), eased, follower.values.motion_max_turn_rate * dt});
  follower.body.facing = wrapped(follower.body.facing + turn * sign_of(error));
}

}  // namespace kite::follow
