#include "follow/navigate/pace.hpp"

namespace kite::follow {
namespace {

constexpr double kPlannedBraking = 0.7;  // of the present effort; the rest is left for corrections
constexpr double kHaste = 1;             // of the stroll speed, more for one who comes late
constexpr double kFrontLoading = 0.8;
constexpr double kLongestStroll = 2.5;    // s; from further off it walks faster
constexpr double kLongestSlip = 0.8;      // s, likewise, when it is squeezing past the player
constexpr double kGlideLag = 0.4;         // s behind a rest slot that a blend is moving
constexpr double kLeastClosing = 0.5;     // of the closing speed
constexpr double kPullInTolerance = 0.4;  // of the full gain
constexpr double kLongestCreep = 2.4;     // s, or with a low gain it would never settle at its distance

// The speed to ask for now, so as to stop in `distance` at a steady `braking`, given that the body is `lag` late.
double braking_curve(double distance, double braking, double lag) {
  return std::sqrt(2 * braking * std::max(0.0, distance) + squared(braking * lag)) - braking * lag;
}

// Having slowed for a turn near its place, it does not speed up again for the last steps.
double last_steps_speed(const Follower& follower, double distance) {
  constexpr double kLastSteps = 1.5;    // s
  constexpr double kSlowest = 0.55;     // of the stroll speed
  constexpr double kSettingOff = 0.25;  // of the walking effort
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  const double speed = length(body.velocity);
  const bool sets_off = dot(body.acceleration, body.velocity) >= kSettingOff * values.walk_accel * speed;
  if (sets_off || !follower.mind.follows() || follower.spot.slips_out || values.sets_velocity) return kNever;
  return std::max({speed, distance / kLastSteps, kSlowest * values.settle_stroll_speed});
}

}  // namespace

double response_lag(const Tuning& values) {
  if (values.sets_velocity) return 0.5 * kBeat;
  // Two beats cover an ordinary body's building up of its effort.
  return 1.5 * kBeat + values.motion_softness + std::max(0.0, values.walk_accel / values.motion_walk_jerk - 2 * kBeat);
}

double arrival_speed(const Follower& follower, const Effort& effort, double distance, double alignment) {
  const Tuning& values = *follower.values;
  const double lag = response_lag(values);
  const double speed = length(follower.body.velocity);
  // A little harder than it must, so that braking is one spell that fades out on the spot. A turn needs more in hand.
  const double needed = squared(speed) / (2 * std::max(distance - 0.25 * lag * speed, kTiny));
  const double briskness = 1 + kHaste * follower.mind.arrival.haste;
  const double easy =
      briskness * kEasyBraking *
      (follower.spot.slips_out ? effort.caps.decel : std::min(values.walk_accel, values.motion_max_decel));
  const double braking = std::clamp(kFrontLoading * squared(squared(std::max(0.0, alignment))) * needed,
                                    std::min(easy, effort.caps.decel), effort.caps.decel);
  double cruise = briskness * std::max(values.settle_stroll_speed,
                                       distance / (follower.spot.slips_out ? kLongestSlip : kLongestStroll));
  cruise = std::min(cruise, briskness * last_steps_speed(follower, distance));
  if (follower.intent.pace != kNever && !follower.spot.slips_out) cruise = follower.intent.pace;
  const double wanted = braking_curve(distance, braking, lag);
  // Hard on the heels of a creeping slot, it would tremble.
  if (follower.rest_slot_glides()) return std::min({wanted, cruise, distance / kGlideLag});
  // It sheds its extra speed over all the way that is left, so that slowing down and stopping are one spell.
  const double before_braking = std::max(distance - cruise * (lag + cruise / (2 * easy)), kTiny);
  const double slowing = std::clamp((squared(speed) - squared(cruise)) / (2 * before_braking), 0.0, easy);
  return std::min(wanted, std::max(cruise, speed - slowing * lag));
}

double stopping_speed(const Tuning& values, const Effort& effort, double distance) {
  return braking_curve(distance, kPlannedBraking * effort.caps.decel, response_lag(values));
}

double pulling_up_speed(const Follower& follower, const Beat& beat, const Effort& effort, int places) {
  const Tuning& values = *follower.values;
  const Vec theirs = beat.intended_velocity();
  if (!values.stands(theirs)) return kNever;
  const double rests_at = std::min(values.distance_min + values.file_spacing * places, follower.lane.offset.distance());
  return length(theirs) + stopping_speed(values, effort, follower.way.length - rests_at);
}

double speed_in_turn(const Follower& follower, const Party& party) {
  constexpr double kClosingUp = 3;    // s
  constexpr double kPullingUp = 0.5;  // of its cap
  const Tuning& values = *follower.values;
  const double pace = follower.perception.speed;
  if (follower.lane.queue_place == 0) return kNever;
  const Follower& ahead = *party.seats[party.queue[static_cast<std::size_t>(follower.lane.queue_place - 1)]];
  if (!ahead.mind.follows() || !ahead.lane.is_in_file() || ahead.body.is_lent) return kNever;
  const double spare = follower.way.length - ahead.way.length - values.file_spacing - follower.lane.headway;
  // Behind a player who stands, the queue is about to stop. At a link, it has its turn to keep it apart.
  if (pace == 0) {
    const double closing = braking_curve(spare, kPullingUp * values.motion_max_decel, response_lag(values));
    return ahead.way.has_link() || follower.way.has_link()
               ? kNever
               : std::max(values.settle_stroll_speed, length(ahead.body.velocity) + closing);
  }
  // Matching their speed in full would pass each of their falterings down the line.
  return std::max(kSlowestInFile * pace, mix(length(ahead.body.velocity), pace, 0.5) + spare / kClosingUp);
}

double chase_speed(const Follower& follower, const Beat& beat, const Effort& effort, double excess) {
  const Tuning& values = *follower.values;
  // Outside Max, all the room up to Min is there for braking.
  const double gap = beat.gap(follower);
  const bool is_outside = gap > follower.max_gap();
  if (is_outside && !follower.lane.is_in_file())
    excess = std::max(excess, gap - values.distance_min - follower.seat.max_distance + values.distance_max);
  const double closing = braking_curve(excess, kPlannedBraking * effort.caps.decel, response_lag(values));
  const double least = excess > 0 ? kLeastClosing * values.follow_closing_speed : 0;
  return length(beat.live.velocity) + std::max(closing, is_outside ? least : std::min(least, excess / kBeat));
}

double turning_speed(const Follower& follower, Vec point) {
  const Vec offset = point - follower.body.position;
  const Vec forward = unit_or(follower.body.velocity, kZero);
  const double aside = dot(forward, offset) < 0 ? length(offset) : std::abs(cross(forward, offset));
  return std::sqrt(follower.values->cornering * squared(offset) / std::max(2 * aside, kTiny));
}

double pace_between_dashes(const Follower& follower, const Beat& beat, const Effort& effort) {
  constexpr double kMemory = 2.4;   // s: a few dashes
  constexpr double kHeeded = 0.35;  // of the change of pace, which evens out each dash
  constexpr double kPull = 0.4;     // 1/s, on the gap beyond Max
  const Tuning& values = *follower.values;
  const Snapshot& then = beat.player().sample_at(beat.now - kMemory);
  const double gap = beat.gap(follower);
  const double mean = length(beat.live.position - then.position) / std::clamp(beat.now - then.time, kBeat, kMemory);
  return std::min(mix(length(follower.body.velocity), mean + kPull * (gap - follower.max_gap()), kHeeded),
                  braking_curve(gap - values.distance_min, kPlannedBraking * effort.caps.decel, response_lag(values)));
}

double pace_to_keep_ahead(const Tuning& values, double pace, double ahead, double head_start) {
  constexpr double kMadeUpIn = 0.7;  // s
  constexpr double kFastest = 1.3;   // of their pace
  return std::clamp(pace + (values.space + head_start * pace - ahead) / kMadeUpIn, 0.0, kFastest * pace);
}

double pull_speed(const Tuning& values, const Effort& effort, double distance) {
  const double gain = values.follow_gain;
  const double eased = std::max(kPullInTolerance * gain, std::min(gain, 1 / kLongestCreep));
  const double pull = gain * distance - (gain - eased) * std::min(distance, values.fan_tolerance);
  const double braking = 2 * kPlannedBraking * effort.caps.cornering * distance;
  return squared(pull) > braking ? std::sqrt(braking) : pull;
}

double at_a_walk(const Follower& follower, double gaining, double pace, double distance) {
  constexpr double kBriskWalk = 0.35;    // of the run speed: people start to jog at about 2 m/s
  constexpr double kLeastGaining = 0.2;  // of the closing speed
  constexpr double kWorthAJog = 4;       // of Min
  constexpr double kNearMax = 0.7;
  const Tuning& values = *follower.values;
  // In a crowd the next hold-up may come at any time, so the back rows close up too.
  const double furthest = follower.course.among_people ? values.distance_max : follower.max_gap();
  const double need = std::max(squared(distance / (kWorthAJog * values.distance_min)),
                               ramp(follower.way.length / furthest, kNearMax, 1));
  const double easy = std::max(kLeastGaining * values.follow_closing_speed, kBriskWalk * values.fan_run_speed - pace);
  const double brisk = std::max(need * values.follow_closing_speed, easy * follower.keenness());
  return mix(std::min(gaining, brisk), gaining, ramp(pace / values.fan_run_speed, 0.33, 0.5));
}

}  // namespace kite::follow
