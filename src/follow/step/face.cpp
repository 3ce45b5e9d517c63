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
    const bool near = mind.stroll_length < kShortStroll || is_shorter(follower.fan.slot - body.position, 0.4);
    if (!near && is_longer(body.velocity, kWalkingSpeed)) return body.velocity;
  } else if (is_longer(body.velocity, kWalkingSpeed) && follower.wanted_velocity != kZero) {
    return body.velocity;
  } else if (settling && mind.phase == SettlePhase::kBrake) {
    return direction_of(body.facing);
  }
  return follower.rests() && is_in_view(follower) ? to_player : follower.fan.heading;
}

void announce_turn(Follower& follower, const Tick& tick, double error) {
  const double threshold = follower.values->gait_turn_angle;
  const bool was_turning = follower.is_turning;
  follower.is_turning = std::abs(error) > (was_turning ? 0.25 : 1) * threshold;
  if (follower.is_turning && !was_turning) {
    tick.events.add({follower.id,
                     KITE_EVENT_TURN,
                     0,
                     error > 0 ? KITE_SIDE_LEFT : KITE_SIDE_RIGHT,
                     {KITE_REASON_TURN_BEGUN, error, threshold}});
  }
}

}  // namespace

double facing_error(const Follower& follower) {
  return wrapped(degrees_of(wanted_facing(follower)) - follower.body.facing);
}

void face(Follower& follower, const Tick& tick) {
  const double dt = tick.dt;
  const double error = facing_error(follower);
  announce_turn(follower, tick, error);
  if (std::abs(error) < 1e-6) return;
  const double eased = std::max(std::abs(error) * smoothing(dt, kTurnEase), kSlowestTurn * dt);
  const double turn = std::min({std::abs(error), eased, follower.values->motion_max_turn_rate * dt});
  follower.body.facing = wrapped(follower.body.facing + std::copysign(turn, error));
  follower.turn_rate += static_cast<float>(std::copysign(turn, error) / tick.host_dt);
}

}  // namespace kite::follow
