#include "follow/sense/manoeuvre.hpp"

namespace kite::follow {
namespace {

constexpr double kShortSight = 0.15;  // s for which any acceleration is expected to go on
constexpr double kLongestTurn = 0.55;  // s
constexpr double kStraight = 0.02;    // the sine of the angle within which braking is a plain stop

// In the player's radii/s².
constexpr double kSteady = 0.01;
constexpr double kDeliberate = 25;
constexpr double kSudden = 110;  // more than this is a velocity that was set, and is over

const Snapshot& sample_before(const Player& player, double seconds) {
  const std::size_t next = player.history.first_above(&Snapshot::time, player.now.time - seconds + kSameMoment);
  return player.history[std::max<std::size_t>(next, 1) - 1];
}

}  // namespace

Manoeuvre manoeuvre_of(const Player& player) {
  if (!player.moving) return {};
  const Vec velocity = player.now.velocity;
  const Snapshot& before = player.filter.lag > 0 ? sample_before(player, player.filter.hold + kGlance) : player.before;
  const Vec acceleration = (velocity - before.velocity) / std::max(player.now.time - before.time, kSameMoment);
  const double radius = player.acuity.radius;
  if (is_shorter(acceleration, kSteady * radius) || is_longer(acceleration, kSudden * radius)) return {};

  const double size = length(acceleration);
  const double slowest_in = -dot(velocity, acceleration) / squared(size);
  const double slowest = std::abs(cross(velocity, acceleration)) / size;
  // One who brakes in a straight line will stop. One who brakes at a slant is turning, and will regain their pace.
  const double turning = slowest_in > 0 ? ramp(slowest / length(velocity), kStraight, 3 * kStraight) : 1;
  const double pace = std::max(squared(sample_before(player, 0.4 * kLongestTurn).velocity),
                               squared(sample_before(player, kLongestTurn).velocity));
  const double regained_in = slowest_in + turning * std::sqrt(std::max(0.0, pace - squared(slowest))) / size;
  const double longest = mix(kShortSight, kLongestTurn, ramp(size, 0.5 * kDeliberate * radius, kDeliberate * radius));
  return {acceleration, slowest_in > 0 || regained_in > 0 ? std::min(regained_in, longest) : 0.5 * kShortSight};
}

}  // namespace kite::follow
