#include "follow/navigate/steering.hpp"

#include <optional>

#include "follow/navigate/guiding.hpp"
#include "follow/navigate/lane.hpp"
#include "follow/navigate/precautions.hpp"
#include "follow/navigate/routing.hpp"
#include "follow/navigate/skirting.hpp"
#include "follow/navigate/trail_walk.hpp"

namespace kite::follow {
namespace {

constexpr double kReopening = 3.5;        // s in which the fan opens again after single file
constexpr double kSettingOff = 0.6;       // of the player's pace
constexpr double kCreeping = 0.25;        // of the stroll speed
constexpr double kWalkingBack = 0.7;      // likewise
constexpr double kChaseLead = 0.7;        // s
constexpr double kStrainedLead = 4.9;     // s, for a player as fast as itself
constexpr double kLeftBehind = 1.5;       // of Max
constexpr double kEasingOff = 0.25;       // of the slot's pull, when dropping back in file
constexpr double kCarefulApproach = 0.5;  // s
constexpr double kLongWayRound = 2;       // of the closing speed
constexpr double kSwing = 3;              // radii that it may swing wide of a corner

// It lets a moving player pass, and crosses their path only once it is clear of their heels.
Vec behind_the_player(const Follower& follower, Vec place, Vec forward) {
  constexpr double kClearOfHeels = 0.35;  // s of their pace, beyond its passing radius
  const double room = passing_radius(*follower.values);
  if (room == 0) return place;
  const Vec offset = follower.body.position - follower.fan.origin;
  const Vec slot = place - follower.fan.origin;
  const double out = cross(forward, slot);
  // Those who back up are aiming over their heels.
  const double too_near = (dot(slot + follower.intent.velocity * kClearOfHeels, forward) + room) *
                          ramp(dot(follower.perception.seen.facing, forward), -0.5, -0.1);
  if (too_near > 0)
    place -= forward *
             (too_near * ramp(cross(forward, offset) * sign_of(out), room, 0) * ramp(std::abs(out), 0, 0.25 * room));
  const double ahead = dot(offset, forward);
  if (ahead < -room) return place;
  const double side = sign_of(cross(forward, offset + follower.body.velocity * (kSwerveAhead * ramp(ahead, 0, room))));
  return place + left_of(forward) * (side * std::max(0.0, room - side * out) * ramp(ahead, -room, 0));
}

// From 0 to 1. A player who creeps would take too long to pass it.
double need_to_walk_back(const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const double fastest = std::max(squared(follower.intent.velocity), squared(beat.live.velocity));
  if (fastest >= squared(kFastestCreep * values.settle_stroll_speed)) return 0;
  return ramp(std::sqrt(fastest) / values.settle_stroll_speed, kFastestCreep, kCreeping) *
         ramp(length(follower.lane.place - follower.body.position) / values.distance_min, 0.3, 0.8);
}

// A walker changes lane at a slant, and steps straight aside only to get out of the player's way.
Vec at_a_slant(const Follower& follower, Vec wanted, Vec forward) {
  constexpr double kSteepest = 0.5;  // m aside for each metre onward
  const Tuning& values = *follower.values;
  const double aside = cross(forward, wanted);
  const double onward = std::max(0.0, dot(forward, wanted));
  if (std::abs(aside) <= kSteepest * onward || values.space == 0 || !values.sidesteps) return wanted;
  const double beside = cross(forward, follower.body.position - follower.fan.origin);
  const double is_clear = aside * beside < 0 ? 1 : ramp(std::abs(beside), values.space, passing_radius(values));
  // It gains on the player more slowly too, so that a way round them stays one.
  const double pace = std::min(onward, length(follower.intent.velocity));
  const double share = kSteepest * pace / (std::abs(aside) - kSteepest * (onward - pace));
  return mix(wanted, forward * pace, is_clear * (1 - share));
}

// Stepping out of the player's path, it gathers no more speed than it can shed by the time that it is `berth` m out.
Vec no_wider(const Follower& follower, const Effort& effort, Vec closing, Vec forward, Vec place, double berth) {
  const Vec offset = follower.body.position - follower.fan.origin;
  const Vec outward = left_of(forward) * sign_of(cross(forward, closing));
  const double left = std::max(1.15 * berth, dot(place - follower.fan.origin, outward)) - dot(offset, outward);
  const double most = 0.75 * stopping_speed(*follower.values, effort, std::max(left, 0.0));
  return closing - outward * (std::max(0.0, dot(closing, outward) - most) * ramp(dot(offset, forward), -berth, 0));
}

// From 0 to 1. Out of single file it drifts back to its slot, unless a runner is about to leave it behind.
double hurry_after_file(const Follower& follower, const Beat& beat) {
  const double reopened = ramp(beat.now - follower.lane.file_until, 0, kReopening);
  if (reopened == 1) return 1;
  const double need = squared(follower.fan.urgency) * ramp(beat.gap(follower) / follower.max_gap(), 0.85, 1);
  return mix(0.3, 1, mix(reopened, 1, need));
}

// The delayed player's velocity, plus a gain times the slot error.
Vec keep_to_slot(const Follower& follower, const Beat& beat, const Effort& effort) {
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  const Vec course = follower.intent.velocity;
  const double pace = length(course);
  const Vec forward = pace > kTiny ? course / pace : follower.fan.heading;
  const bool is_walking = pace > kCreeping * values.settle_stroll_speed;
  const Vec place = is_walking ? behind_the_player(follower, follower.lane.place, forward) : follower.lane.place;
  // The error as it will be once the body answers.
  const double berth = passing_radius(values) + (values.space > 0 ? 0.5 * room_for_a_runner(values, pace) : 0);
  const Vec error = bent_round(place - body.position, follower.fan.origin - body.position, berth) +
                    (course - body.velocity) * (values.sets_velocity ? 0 : kBeat);
  const double distance = length(error);
  if (distance < kTiny) return course;
  const Vec pull = error * (pull_speed(values, effort, distance) / distance);

  const double easing_off = std::min(0.0, dot(pull, forward));
  // Behind a slow player, hurrying into place would look frantic.
  const double hurry = mix(0.4, 1.0, ramp(pace, 0, 0.27 * values.fan_run_speed)) * hurry_after_file(follower, beat);
  Vec closing = at_most(pull - forward * easing_off, hurry * values.follow_closing_speed);
  if (is_walking && values.space > 0) closing = no_wider(follower, effort, closing, forward, place, berth);
  // Nor does it hurry on toward a player who is pulling up.
  if (is_walking) {
    const double gaining = std::max(0.0, dot(closing, forward));
    const double most = std::max(0.0, pulling_up_speed(follower, beat, effort, 0) - pace);
    const double aside = cross(forward, closing);
    const double fastest = pace + at_a_walk(follower, length(Vec(pace + gaining, aside)) - pace, pace, distance);
    const double brisk = std::sqrt(std::max(squared(pace), squared(fastest) - squared(aside))) - pace;
    closing -= forward * (gaining - std::min(most, brisk));
  }
  // Its slot drops back as the fan begins to close, which is no reason to falter in its first strides.
  const bool sets_off = beat.now < follower.mind.entered_at + kFirstStrides && follower.mind.state == KITE_STATE_FOLLOW;
  const double slowest =
      std::max(kSlowestPace * pace, sets_off ? std::min(dot(body.velocity, forward), kSettingOff * pace) : 0);
  const double least = mix(slowest, -kWalkingBack * values.settle_stroll_speed, need_to_walk_back(follower, beat));
  const Vec wanted = course + closing + forward * std::max(easing_off, least - pace);
  // In a crowd it takes its gaps as they come.
  return is_walking && least >= 0 && !follower.course.among_people ? at_a_slant(follower, wanted, forward) : wanted;
}

// Friends may rest on its very slot. Where they fill every place, it would go round them for ever.
Vec way_into_range(const Follower& follower, const Beat& beat, Vec way) {
  const double tried_for = beat.now - std::max(follower.mind.entered_at, beat.player().stopped_at);
  if (follower.intent.velocity != kZero || tried_for > follower.values->walls_patience) return way;
  return unit_or(round_those_who_stand(way * beat.gap(follower), follower, beat), way);
}

Vec chase(const Follower& follower, const Beat& beat, const Effort& effort) {
  const Vec place = follower.lane.place;
  const double excess = beat.gap(follower) - length(place - follower.fan.origin);
  if (beat.is_fitful() && (!beat.player().moving || beat.player().dashed())) {
    const double speed = pace_between_dashes(follower, beat, effort);
    const bool is_left_behind = excess > 0 && beat.gap(follower) > kLeftBehind * follower.max_gap();
    const double needed = is_left_behind ? chase_speed(follower, beat, effort, excess) : 0;
    if (speed > follower.values->settle_stroll_speed)
      return unit_or(follower.fan.origin - follower.body.position, follower.fan.heading) * std::max(speed, needed);
  }
  if (excess <= 0) return keep_to_slot(follower, beat, effort);
  // At where the slot is going, or it would veer as it got there.
  // With little speed to spare, it can afford no slant at all.
  const double strain = ramp(length(follower.intent.velocity) / follower.values->motion_max_speed, 0.85, 1);
  const Vec ahead = place + follower.intent.velocity * mix(kChaseLead, kStrainedLead, strain);
  const Vec way = unit_or(ahead - follower.body.position, follower.fan.heading);
  return way_into_range(follower, beat, way) *
         std::min(chase_speed(follower, beat, effort, excess), turning_speed(follower, ahead));
}

Vec arrive(const Follower& follower, const Beat& beat, const Effort& effort) {
  const Body& body = follower.body;
  const Vec direct = follower.lane.place - body.position;
  const Vec route = follower.spot.slips_out ? direct : round_those_who_stand(direct, follower, beat);
  const double distance = length(direct);
  if (distance < kTiny) return kZero;
  // Sideways drift is undone early, or the last steps would hook.
  const Vec heading = route / distance;
  const Vec drift = follower.values->sets_velocity ? kZero : body.velocity - heading * dot(body.velocity, heading);
  const Vec wanted = unit_or(route - drift * (2 * kBeat), heading) *
                     arrival_speed(follower, effort, distance, dot(heading, unit_or(body.velocity, heading)));
  return follower.mind.follows() && !follower.spot.slips_out ? past_friends(follower, beat.party, wanted) : wanted;
}

// After overshooting a corner.
std::optional<double> careful_speed(const Follower& follower, const Beat& beat) {
  if (beat.now >= follower.lane.careful_until) return std::nullopt;
  return (length(follower.way.guide - follower.body.position) + 0.2 * follower.radius()) / kCarefulApproach;
}

// It eases off once for a corner, instead of swinging wide and meeting the far wall.
double corner_speed(const Follower& follower, const Beat& beat, const Effort& effort) {
  const Way& way = follower.way;
  if (way.direct || follower.values->sets_velocity) return follower.values->motion_max_speed;
  if (follower.lane.has_turning_line()) return follower.lane.arc_speed;
  const double swing = kSwing * follower.radius();
  const Vec beyond = beyond_the_guide(follower, beat, 2);
  const Vec to_guide = way.guide - follower.body.position;
  if (const std::optional<double> careful = careful_speed(follower, beat)) return *careful;
  const Vec heading = unit_or(to_guide, kZero);
  const double bend = squared(unit_or(beyond - way.guide, heading) - heading);
  const double room = std::max(0.0, length(to_guide) - response_lag(*follower.values) * length(follower.body.velocity));
  const double for_the_bend = std::sqrt(1.3 * effort.caps.cornering * (room + swing / std::max(bend, 0.01)));
  if (!follower.values->sidesteps) return for_the_bend;
  // Nor does it gather more speed than lets it turn toward the corner at all.
  return std::min(for_the_bend,
                  std::max(1.5 * follower.values->settle_stroll_speed, 1.3 * turning_speed(follower, way.guide)));
}

// At the pace that the whole way asks for, until it has to stop for its turn.
double speed_to_link(const Follower& follower, const Beat& beat, const Effort& effort) {
  const Tuning& values = *follower.values;
  const double left = follower.file_left();
  if (left < 0 && may_player_come_across(follower, beat))
    return -std::min(values.settle_stroll_speed, stopping_speed(values, effort, -left));
  if (left < 0.5 * follower.radius()) return 0;
  const double behind = std::max(left, follower.way.length - follower.lane.offset.back);
  double pace = follower.intent.aim == Aim::kChase ? chase_speed(follower, beat, effort, behind)
                                                   : std::max(follower.perception.speed, values.settle_stroll_speed);
  if (!follower.mind.follows()) pace = follower.intent.pace;
  return std::min(pace, stopping_speed(values, effort, left));
}

// Dropping back to its place in the file, it eases off and does not stop.
double slowest_in_file(const Follower& follower, Vec direction, double pace) {
  const Tuning& values = *follower.values;
  const double room = follower.way.length - values.distance_min;
  if (room <= 0) return std::min(0.0, pace);
  if (pace <= 0) return 0;
  // Its place can jump back, as when the player comes into sight. With room ahead, that is no reason to brake hard.
  const double speed = dot(follower.body.velocity, direction);
  const bool can_ease_off = squared(std::max(0.0, speed - pace)) < values.walk_accel * room;
  return std::max(kSlowestInFile * pace, can_ease_off ? speed - 0.5 * values.walk_accel * response_lag(values) : 0);
}

// The part of its distance from the player that is no headway, since it is beside them and not yet behind.
double metres_abreast(const Follower& follower, Vec direction) {
  const Way& way = follower.way;
  if (!way.direct) return 0;
  const Vec forward = unit_or(follower.intent.velocity, kZero);
  const double behind = dot(forward, way.guide - follower.body.position);
  return (way.length - behind) * ramp(dot(direction, forward), 0.75, 0.9) *
         ramp(behind, passing_radius(*follower.values) + kTiny, 0);
}

// A player who turns a corner is not slowing down, though they draw away more slowly while they are still in sight.
double pace_to_match(const Follower& follower, Vec direction) {
  constexpr double kOnward = 0.7;  // the cosine of 45 degrees
  const double speed = follower.perception.speed;
  if (!follower.way.direct) return speed;
  const double away = dot(follower.intent.velocity, direction);
  return mix(away, speed, ramp(away / std::max(speed, kTiny), 0, kOnward));
}

Vec walk_in_file(const Follower& follower, const Beat& beat, const Effort& effort) {
  const Way& way = follower.way;
  const Tuning& values = *follower.values;
  const Vec direction = unit_or(follower.lane.toward - follower.body.position, kZero);
  const double left = follower.file_left();
  const double fastest = corner_speed(follower, beat, effort);
  if (way.has_link()) return direction * std::min(fastest, speed_to_link(follower, beat, effort));
  if (follower.intent.aim == Aim::kArrive || way.is_cut_off()) {
    double near = 0.3 * values.fan_tolerance;
    if (way.is_cut_off() && !values.sidesteps) near = 0.5 * follower.radius();
    if (way.is_cut_off() && follower.body.velocity == kZero)
      near = follower.threshold.is_shut_out ? 0.7 * follower.radius() : values.contact;
    return left < near ? kZero : direction * std::min(fastest, arrival_speed(follower, effort, left));
  }
  const double in_turn = speed_in_turn(follower, beat.party);
  if (follower.intent.aim == Aim::kChase && left > 0)
    return direction * std::min({fastest, in_turn, chase_speed(follower, beat, effort, left)});
  const double pace = pace_to_match(follower, direction);
  const double error =
      left - metres_abreast(follower, direction) + (pace - dot(follower.body.velocity, direction)) * kBeat;
  const double pull = std::copysign(pull_speed(values, effort, std::abs(error)), error);
  const double slowest = slowest_in_file(follower, direction, pace);
  // With a long way round to go it runs, however near the player is as the crow flies.
  const double closing = values.follow_closing_speed * mix(1, kLongWayRound, ramp(left / values.distance_max, 1, 2));
  const double speed =
      std::max(slowest, pace + std::min(pull > 0 ? at_a_walk(follower, pull, pace, left) : kEasingOff * pull, closing));
  // Right behind them it does not wait for τ. Further back, it only gives up hurrying.
  const double most = std::max(pulling_up_speed(follower, beat, effort, follower.lane.queue_place),
                               follower.lane.queue_place > 0 ? pace : 0);
  return direction * std::min({fastest, in_turn, speed, most});
}

Vec lead_the_way(const Follower& follower, const Beat& beat, const Effort& effort) {
  return unit_or(follower.lane.toward - follower.body.position, kZero) *
         std::min({follower.intent.pace, safe_leading_speed(follower, effort), follower.lane.arc_speed,
                   careful_speed(follower, beat).value_or(kNever)});
}

// The way out of their aim, or of the shot, may lead through the player.
Vec aside_round_the_player(const Follower& follower) {
  const Vec aside = follower.intent.aside;
  if (aside == kZero || follower.values->space == 0) return aside;
  const Vec to_player = follower.fan.origin - follower.body.position;
  const Vec inward = unit_or(to_player, kZero);
  const double nearness = ramp(length(to_player) / passing_radius(*follower.values), 1.8, 1.2);
  return aside - inward * (nearness * std::max(0.0, dot(aside, inward)));
}

Vec for_its_aim(const Follower& follower, const Beat& beat, const Effort& effort) {
  const Aim aim = follower.intent.aim;
  if (aim == Aim::kStand) return kZero;
  if (aim == Aim::kLead) return lead_the_way(follower, beat, effort);
  if (follower.lane.is_in_file()) return walk_in_file(follower, beat, effort);
  if (follower.values->walks_trail && !follower.has_rest_spot()) return walk_trail(follower, beat, effort);
  if (aim == Aim::kArrive) return arrive(follower, beat, effort);
  const Vec to_slot = aim == Aim::kChase ? chase(follower, beat, effort) : keep_to_slot(follower, beat, effort);
  return past_friends(follower, beat.party, aside_round_the_player(follower) + to_slot);
}

}  // namespace

Vec wanted_velocity(const Follower& follower, const Beat& beat, const Effort& effort) {
  const bool takes_its_time = follower.mind.rejoins && follower.intent.aim != Aim::kArrive;
  return at_most(for_its_aim(follower, beat, effort),
                 std::min(follower.lane.fastest, takes_its_time ? follower.intent.pace : kNever));
}

}  // namespace kite::follow
