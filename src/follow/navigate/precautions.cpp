#include "follow/navigate/precautions.hpp"

#include "follow/navigate/skirting.hpp"

namespace kite::follow {
namespace {

// From 0 to 1. To drop back past Max would only start a chase, so there it steps further out instead, if it can.
double leave_to_lag(const Follower& follower, const Beat& beat, double speed) {
  if (follower.lane.is_in_file()) return 1;
  return std::max(ramp(beat.distance(follower) / follower.max_gap(), 0.95, 0.8),
                  ramp((speed - length(beat.live.velocity)) / follower.values->settle_stroll_speed, 0, 0.5));
}

}  // namespace

bool is_at_odds(Vec own_velocity, Vec theirs, const Tuning& values) {
  return !values.stands(theirs) && dot(own_velocity, theirs) < 0.7 * length(own_velocity) * length(theirs);
}

double room_for_a_runner(const Tuning& values, double speed) {
  constexpr double kSwerveTime = 0.15;  // s
  return kSwerveTime * std::max(0.0, speed - 0.2 * values.fan_run_speed);
}

void mind_a_sudden_stop(Demands& demands, const Mover& mover, const Beat& beat) {
  constexpr double kAfforded = 0.45;  // of its cap, which it is content to need
  constexpr double kDoubt = 0.6;      // s
  const Follower& follower = mover.follower;
  const Tuning& values = *follower.values;
  const Vec velocity = mover.velocity + follower.body.acceleration * kBeat;
  if (!beat.player().moving || values.space == 0 || !is_longer(velocity, values.settle_stroll_speed)) return;
  // From this far off, and with a beat to spare, gentle braking would do.
  const double stopping = squared(velocity) / (kAfforded * values.motion_max_decel) + kBeat * values.motion_max_speed;
  if (is_longer(beat.live.position - follower.body.position, stopping + values.space) &&
      dot(beat.live.velocity, velocity) > 0)
    return;
  const Vec stop = beat.live.position + beat.live.velocity * (length(beat.live.velocity) /
                                                              (2 * kPlayersBraking * values.distance_player_radius));
  const double speed = length(velocity);
  const Vec forward = velocity / speed;
  const double across = cross(forward, stop - follower.body.position);
  const double ahead = dot(forward, stop - follower.body.position);
  // Where they stop is only a guess, which matters more the faster that it is overhauling them.
  // A wider berth is of use only to a body that can swerve into it.
  const double haste = std::min(speed - 0.17 * values.fan_run_speed, length(velocity - follower.perception.course)) -
                       0.2 * values.fan_run_speed;
  const double space = values.space + (values.sidesteps ? kDoubt * std::max(0.0, haste) : 0);
  const double lacking = space - std::abs(across);
  if (lacking <= 0 || ahead <= 0) return;
  const double room = std::max(ahead - kBeat * speed, 0.1 * values.space);
  const double to_swerve = 2 * lacking * squared(speed / room);
  const double to_brake =
      squared(speed) / (2 * std::max(room - std::sqrt(squared(space) - squared(across)), 0.1 * values.space));
  const double excess = std::min(to_swerve / values.cornering, to_brake / values.motion_max_decel) - kAfforded;
  if (excess < -0.5 * kAfforded) return;
  const Vec away =
      unit_or(left_of(forward) * (-across / space) - forward * (0.7 * leave_to_lag(follower, beat, speed)), -forward);
  // Its present acceleration is in the guess. Unless that is allowed for, each beat undoes the last.
  const double gain = 4 * values.least_cap;
  const double per_speed = 2 * (speed * ahead / squared(room) / values.cornering * std::abs(cross(forward, away)) +
                                (excess + kAfforded) / speed * std::abs(dot(forward, away)));
  const double feedback = gain * per_speed * kBeat;
  demands.early.add({away, (gain * excess + feedback * dot(follower.body.acceleration, away)) / (1 + feedback)});
}

void mind_a_runner(Demands& demands, const Mover& mover, const Beat& beat) {
  constexpr double kJog = 0.4;             // of the run speed
  constexpr double kWellClear = 4;         // personal spaces
  constexpr double kAboutTurnRoom = 1.35;  // of the room for a swerve
  const Tuning& values = *mover.follower.values;
  const Vec theirs = beat.live.velocity;
  if (values.space == 0 || !is_longer(theirs, kJog * values.fan_run_speed) || mover.follower.lane.is_in_file() ||
      mover.follower.mind.is_approached)
    return;
  const Vec offset = mover.position - beat.live.position - theirs * (0.5 * mover.interval);
  if (is_longer(offset, kWellClear * values.space) || dot(theirs, mover.velocity) <= 0) return;
  const double gap = length(offset);
  const Vec normal = unit_or(offset, kZero);
  const double room =
      values.space + kAboutTurnRoom * room_for_a_runner(values, std::min(length(theirs),
                                                                         dot(mover.velocity, theirs) / length(theirs)));
  const double swerve = std::max(0.0, dot(beat.player().manoeuvre.acceleration, normal));
  const Vec relative = mover.velocity - theirs;
  // Going past takes it away by itself.
  const double passing = squared(cross(relative, normal)) / std::max(gap, values.contact);
  demands.early.add(
      {normal, swerve - passing + least_retreat(gap - room, -dot(relative, normal), early_manner(mover.effort))});
}

void mind_a_dash(Demands& demands, const Mover& mover, const Beat& beat) {
  constexpr double kInReach = 1.5;    // s of its own running
  constexpr double kOnItsLine = 1.5;  // personal spaces
  const Tuning& values = *mover.follower.values;
  const Player& player = beat.player();
  if (!player.dashing || values.space == 0) return;
  const Vec line = unit_or(player.dash, kZero);
  const Vec offset = mover.position - beat.live.position;
  const double ahead = dot(offset, line);
  const double across = cross(line, offset + mover.velocity * (2 * kBeat));
  if (ahead > 0 && ahead < values.space - kInReach * dot(mover.velocity, line) &&
      std::abs(across) < kOnItsLine * values.space)
    demands.urgent.add({left_of(line) * sign_of(across), 0.9 * values.cornering});
}

Vec out_of_their_path(const Follower& follower, const Beat& beat, Vec wanted) {
  constexpr double kTimeToClear = 0.5;  // s
  const Tuning& values = *follower.values;
  const Vec theirs = beat.live.velocity;
  if (!beat.player().moving || values.stands(theirs) || follower.lane.kind != KITE_WAY_FAN ||
      follower.intent.aim == Aim::kStand || !follower.mind.follows())
    return wanted;
  const Vec forward = unit_or(theirs, kZero);
  const Vec offset = follower.body.position - beat.live.position;
  const Vec aside = left_of(forward) * sign_of(cross(forward, offset + follower.body.velocity * kSwerveAhead));
  const double least = (passing_radius(values) - std::abs(cross(forward, offset))) / kTimeToClear;
  const double is_driven = ramp(dot(offset, forward), 0, 0.5 * values.space) *
                           ramp(dot(follower.body.velocity, theirs) / squared(theirs), -0.2, 0);
  return wanted + aside * (std::max(0.0, least - dot(wanted, aside)) * is_driven);
}

Vec held_back(const Follower& follower, const Beat& beat, Vec wanted) {
  constexpr double kLeastTimeToReach = 1;  // s
  const Tuning& values = *follower.values;
  const Vec theirs = beat.live.velocity;
  // One who stops is passed, and not braked for: that is the overshoot.
  const bool stops = values.stands(beat.intended_velocity());
  if (stops && !is_at_odds(follower.body.velocity, theirs, values)) return wanted;
  const Vec toward = beat.live.position - follower.body.position;
  const Vec direction = unit_or(toward, kZero);
  const double fastest =
      std::max(0.0, length(toward) - values.space) / kLeastTimeToReach + std::max(0.0, dot(theirs, direction));
  return wanted - direction * std::max(0.0, dot(wanted, direction) - fastest);
}

}  // namespace kite::follow
