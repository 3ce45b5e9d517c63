#include "follow/navigate/trail_walk.hpp"

namespace kite::follow {
namespace {

constexpr double kLookAheadTime = 0.1;  // s, beyond one crumb
constexpr double kGrip = 0.55;          // the share of the caps planned for; the rest is left for corrections
constexpr double kBendSpan = 1.5;       // crumbs to either side over which a bend is measured
constexpr int kMostProbes = 64;         // bounds the work in one beat

// The fastest speed from which every bend ahead can still be taken.
double cornering_speed(const Follower& follower, const Beat& beat, const Effort& effort) {
  double speed = follower.values->motion_max_speed;
  if (follower.values->sets_velocity) return speed;
  const Trail& trail = beat.player().trail;
  const double crumb = beat.player().crumb_spacing();
  const double span = kBendSpan * crumb;
  const double grip = kGrip * effort.caps.cornering;
  const double from = follower.lane.trail_along - span;
  for (int probe = 0; probe < kMostProbes; ++probe) {
    const double ahead = probe * 0.5 * crumb;
    if (from + ahead + span > trail.end() || 2 * grip * ahead > speed * speed) break;
    const Vec bend = trail.at(from + ahead - span) + trail.at(from + ahead + span) - 2.0 * trail.at(from + ahead);
    const double radius = span * span / std::max(length(bend), kTiny);
    speed = std::min(speed, std::sqrt(grip * (radius + 2 * std::max(0.0, ahead - span))));
  }
  return speed;
}

// On the trail there is no stepping aside, so it keeps room to brake behind whoever is in front.
double queueing_speed(const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const double queue = values.space + follower.radius() + follower.seat.number * values.row_spacing * 0.9;
  const double room = beat.live.trail_along - queue - follower.intent.trail_slot + follower.lane.trail_left -
                      kBeat * length(follower.body.velocity);
  return std::sqrt(std::max(0.0, squared(beat.live.velocity) + 2 * kGrip * values.motion_max_decel * room));
}

}  // namespace

// Moves the point that the follower makes for along the trail, until it is a look-ahead away.
void advance_on_trail(Lane& lane, const Follower& follower, const Beat& beat) {
  const Trail& trail = beat.player().trail;
  const double crumb = beat.player().crumb_spacing();
  const double goal = beat.live.trail_along;
  const Vec here = follower.body.position;
  // With no inertia to allow for, looking further than the next stride would only cut corners.
  const double lead_time = follower.values->sets_velocity ? kGlance : kLookAheadTime;
  const double look_ahead = crumb + lead_time * length(follower.body.velocity);
  double& along = lane.trail_along;
  along = std::max(along, std::min(trail.start(), goal));
  for (int probe = 0; probe < kMostProbes && along < goal; ++probe) {
    const Vec to_point = trail.at(along) - here;
    const double distance = length(to_point);
    double short_by = look_ahead - distance;
    if (distance > 2 * look_ahead) {
      // From off the trail it merges at a slant, rather than going back for a point that it has passed.
      const Vec forward = unit_or(trail.at(along) - trail.at(along - crumb), kZero);
      short_by = std::min(0.7 * distance - dot(to_point, forward), goal - follower.values->distance_min - along);
    }
    if (short_by < 0.025 * crumb) break;
    along = std::min(goal, along + short_by);
  }
  lane.trail_left = follower.intent.trail_slot - along + length(trail.at(along) - here);
}

Vec walk_trail(const Follower& follower, const Beat& beat, const Effort& effort) {
  const Tuning& values = *follower.values;
  const double left = follower.lane.trail_left;
  const double pace = follower.perception.speed;
  double speed = std::max(kSlowestPace * pace, pace + std::min(values.follow_gain * left, values.follow_closing_speed));
  if (follower.intent.aim == Aim::kChase) speed = chase_speed(follower, beat, effort, left);
  if (follower.intent.aim == Aim::kArrive) speed = arrival_speed(follower, effort, left);
  speed = std::min({speed, cornering_speed(follower, beat, effort), queueing_speed(follower, beat)});
  return unit_or(beat.player().trail.at(follower.lane.trail_along) - follower.body.position, kZero) * speed;
}

}  // namespace kite::follow
