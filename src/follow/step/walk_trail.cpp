// Retracing the player's path, for style.route = trail.
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

constexpr double kLookAhead = 0.2;       // m, at a standstill
constexpr double kLookAheadTime = 0.08;  // s
constexpr double kGrip = 0.7;            // the share of the caps planned for; the rest is left for corrections
constexpr double kBendSpan = 0.3;        // m to either side over which a bend is measured
constexpr int kMostProbes = 64;          // bounds the work in one step

// Moves the point that the follower makes for along the trail, until it is a look-ahead away.
void advance(Follower& follower, const Tick& tick, double goal) {
  const Trail& trail = tick.player.trail;
  // With no inertia to allow for, looking further than the next stride would only cut corners.
  const double lead_time = follower.values->sets_velocity ? tick.dt : kLookAheadTime;
  const double look_ahead = kLookAhead + lead_time * length(follower.body.velocity);
  double& along = follower.trail_along;
  along = std::max(along, std::min(trail.start(), goal));
  for (int probe = 0; probe < kMostProbes && along < goal; ++probe) {
    const Vec to_point = trail.at(along) - tick.here(follower);
    const double distance = length(to_point);
    double short_by = look_ahead - distance;
    if (distance > 2 * look_ahead) {
      // From off the trail it merges at a slant, rather than going back for a point that it has passed.
      const Vec forward = unit_or(trail.at(along) - trail.at(along - Trail::kCrumbSpacing), kZero);
      short_by = std::min(0.7 * distance - dot(to_point, forward), goal - follower.values->distance_min - along);
    }
    if (short_by < 0.005) break;
    along = std::min(goal, along + short_by);
  }
}

// The fastest speed from which every bend ahead can still be taken.
double cornering_speed(const Follower& follower, const Tick& tick) {
  const Tuning& values = *follower.values;
  double speed = values.motion_max_speed;
  if (values.sets_velocity) return speed;
  const Trail& trail = tick.player.trail;
  const double grip = kGrip * std::min(values.motion_max_accel * values.follow_effort, values.motion_max_decel);
  const double from = follower.trail_along - kBendSpan;
  for (int probe = 0; probe < kMostProbes; ++probe) {
    const double ahead = probe * 0.5 * Trail::kCrumbSpacing;
    if (from + ahead + kBendSpan > trail.end() || 2 * grip * ahead > speed * speed) break;
    const Vec middle = trail.at(from + ahead);
    const Vec bend = trail.at(from + ahead - kBendSpan) + trail.at(from + ahead + kBendSpan) - 2.0 * middle;
    const double radius = kBendSpan * kBendSpan / std::max(length(bend), kTiny);
    speed = std::min(speed, std::sqrt(grip * (radius + 2 * std::max(0.0, ahead - kBendSpan))));
  }
  return speed;
}

// On the trail there is no stepping aside, so it keeps room to brake behind whoever is in front.
double queueing_speed(const Follower& follower, const Tick& tick) {
  const Tuning& values = *follower.values;
  const double queue = values.distance_personal_space + 0.2 + follower.seat * values.party_spacing * 0.9;
  const double room = tick.player.trail.end() - queue - follower.trail_along +
                      length(tick.player.trail.at(follower.trail_along) - tick.here(follower));
  return std::sqrt(std::max(0.0, tick.player.speed * tick.player.speed + 2 * kGrip * values.motion_max_decel * room));
}

}  // namespace

double trail_slot(const Follower& follower, const Player& player) {
  const Perception& view = follower.perception;
  const double expected = view.seen.trail_along + view.speed * (player.now.time - view.seen.time);
  return std::min(expected, player.trail.end()) - follower.fan.back;
}

double trail_left(const Follower& follower, const Tick& tick) {
  const double to_point = length(tick.player.trail.at(follower.trail_along) - tick.here(follower));
  return trail_slot(follower, tick.player) - follower.trail_along + to_point;
}

Vec walk_trail(Follower& follower, const Tick& tick) {
  const Tuning& values = *follower.values;
  advance(follower, tick, tick.player.trail.end());
  const double left = trail_left(follower, tick);

  double speed = follower.perception.speed + std::min(values.follow_gain * left, values.follow_closing_speed);
  speed = std::max(speed, kSlowestPace * follower.perception.speed);
  if (follower.hurries()) speed = catch_up_speed(follower, tick, left);
  if (follower.rests()) speed = stroll_speed(follower, left);
  speed = std::min({speed, cornering_speed(follower, tick), queueing_speed(follower, tick)});
  return unit_or(tick.player.trail.at(follower.trail_along) - tick.here(follower), kZero) * speed;
}

}  // namespace kite::follow
