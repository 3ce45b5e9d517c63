#include "follow/sense/manoeuvre.hpp"

namespace kite::follow {
namespace {

constexpr double kShortSight = 0.15;    // s for which any acceleration is expected to go on
constexpr double kLongestTurn = 0.55;   // s
constexpr double kLastShuffle = 0.1;    // s
constexpr double kNoisyBaseline = 0.1;  // s
constexpr double kStraight = 0.02;      // the sine of the angle within which braking is a plain stop

// In the player's radii/s².
constexpr double kSteady = 0.01;
constexpr double kDeliberate = 25;
constexpr double kSudden = 110;  // more than this is a velocity that was set, and is over

// Fresh from a run, a slow step is the tail of the stop, or a sway, and leads nowhere.
bool is_shuffling(const Player& player) {
  constexpr double kShuffle = 2.3;  // radii/s
  constexpr double kRunning = 7;    // likewise
  const double radius = player.acuity.radius;
  const auto ran = [&](double ago) {
    return is_longer(player.sample_at(player.now.time - ago).velocity, kRunning * radius);
  };
  return is_shorter(player.now.velocity, kShuffle * radius) && (ran(0.3) || ran(0.6) || ran(0.9));
}

}  // namespace

Manoeuvre manoeuvre_of(const Player& player) {
  if (!player.moving) return {};
  const double now = player.now.time;
  const Vec velocity = player.now.velocity;
  const double radius = player.acuity.radius;
  if (is_shuffling(player)) return {velocity / -kLastShuffle, kLastShuffle};
  const Snapshot& before = player.filter.lag > 0 ? player.sample_at(now - kNoisyBaseline) : player.before;
  const Vec acceleration = (velocity - before.velocity) / std::max(now - before.time, kSameMoment);
  if (is_shorter(acceleration, kSteady * radius) || is_longer(acceleration, kSudden * radius)) return {};

  const double size = length(acceleration);
  const double slowest_in = -dot(velocity, acceleration) / squared(size);
  const double deliberate = ramp(size, 0.5 * kDeliberate * radius, kDeliberate * radius);
  // Through noise, only hard braking can be made out.
  if (player.filter.lag > 0) return {acceleration, deliberate * std::clamp(slowest_in, 0.0, kLongestTurn)};
  const double slowest = std::abs(cross(velocity, acceleration)) / size;
  // One who brakes in a straight line will stop. One who brakes at a slant is turning, and will regain their pace.
  const double turning = slowest_in > 0 ? ramp(slowest / length(velocity), kStraight, 3 * kStraight) : 1;
  const double pace = std::max(squared(player.sample_at(now - 0.4 * kLongestTurn).velocity),
                               squared(player.sample_at(now - kLongestTurn).velocity));
  const double regained_in = slowest_in + turning * std::sqrt(std::max(0.0, pace - squared(slowest))) / size;
  const double gathering = slowest_in > 0 ? 0 : 1 - ramp(pace / squared(velocity), 0.6, 0.9);
  const double longest = mix(kShortSight, kLongestTurn, deliberate);
  return {acceleration, std::clamp(regained_in, gathering * 0.5 * kShortSight, longest)};
}

}  // namespace kite::follow
