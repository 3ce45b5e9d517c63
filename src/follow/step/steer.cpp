// The velocity that each state wants.
#include "follow/walls/walls.hpp"

namespace kite::follow {
namespace {

constexpr double kPassingRoom = 0.35;     // m beyond personal space
constexpr double kPullInTolerance = 0.4;  // of the full gain
constexpr double kLeastClosing = 1;       // m/s
constexpr double kArrivalBraking = 0.75;  // of the cap, when planning to arrive
constexpr double kStrollBraking = 1.5;    // m/s²
constexpr double kGlideLag = 0.25;        // s behind a rest slot that a blend is moving
constexpr double kLongestStroll = 3;      // s; from further off it walks faster

// The way to the slot, bent round the player if they stand in between.
Vec route_to_slot(const Follower& follower, Vec here) {
  const Fan& fan = follower.fan;
  const Vec direct = fan.slot - here;
  const Vec to_player = fan.origin - here;
  const double ahead = dot(to_player, direct);
  if (ahead <= 0 || ahead >= squared(direct) || follower.values->distance_personal_space == 0) return direct;
  const double distance = length(direct);
  const double gap = length(to_player);
  const double radius =
      std::min(follower.values->distance_personal_space + kPassingRoom, length(fan.slot - fan.origin));
  const double offset = cross(to_player, direct) / distance;
  if (std::abs(offset) >= radius) return direct;
  // Along the tangent to that circle, or edging out to it from inside.
  const double sine = std::min(radius, gap) / std::max(radius, gap);
  const double cosine = std::sqrt(1 - sine * sine) * sign_of(gap - radius);
  const Vec inward = to_player / gap;
  return (inward * cosine + left_of(inward) * (sine * sign_of(offset))) * distance;
}

// The delayed player's velocity, plus a gain times the slot error.
Vec keep_to_slot(const Follower& follower, Vec here, double now) {
  const Tuning& values = *follower.values;
  const Vec course = follower.perception.course;
  const Vec error = route_to_slot(follower, here);
  const Vec pull = (error - at_most(error, values.fan_tolerance) * (1 - kPullInTolerance)) * values.follow_gain;

  const double pace = length(course);
  const Vec forward = pace > kTiny ? course / pace : follower.fan.heading;
  const double easing_off = std::min(0.0, dot(pull, forward));
  // Behind a slow player, hurrying into place would look frantic.
  // Out of single file, likewise, the fan reopens by degrees.
  const double reopened = std::min(1.0, 0.3 + 0.2 * (now - follower.way.file_until));
  const double hurry = std::min(1.0, 0.4 + 0.4 * follower.perception.speed) *
                       mix(reopened, 1.0, follower.fan.urgency * follower.fan.urgency);
  const Vec closing = at_most(pull - forward * easing_off, hurry * values.follow_closing_speed);
  return course + closing + forward * std::max(easing_off, (kSlowestPace - 1) * pace);
}

Vec catch_up(const Follower& follower, const Tick& tick) {
  const Fan& fan = follower.fan;
  const Vec to_slot = fan.slot - tick.here(follower);
  const double excess = tick.gap(follower) - length(fan.slot - fan.origin);
  return unit_or(to_slot, fan.heading) * catch_up_speed(follower, tick, excess);
}

Vec stroll(const Follower& follower, Vec here) {
  const Vec route = route_to_slot(follower, here);
  return unit_or(route, kZero) * stroll_speed(follower, length(route));
}

Vec steer_in_the_open(const Follower& follower, const Tick& tick) {
  if (follower.mind.state == KITE_STATE_SETTLE) return stroll(follower, tick.here(follower));
  const bool has_warped = follower.mind.state == KITE_STATE_RECOVER && follower.mind.warped;
  return follower.hurries() && !has_warped ? catch_up(follower, tick)
                                           : keep_to_slot(follower, tick.here(follower), tick.now);
}

}  // namespace

// Always faster than the player, and as much faster as it can still shed in the `excess` metres left.
double catch_up_speed(const Follower& follower, const Tick& tick, double excess) {
  // Outside Max, all the room up to Min is there for braking.
  const double gap = tick.gap(follower);
  if (gap > follower.max_gap() && !follower.way.is_in_file())
    excess = std::max(excess, gap - slot_offset(follower, 0).distance());
  const double closing = std::sqrt(2 * kArrivalBraking * follower.values->motion_max_decel * std::max(0.0, excess));
  return tick.player.speed + std::max(closing, kLeastClosing);
}

double stroll_speed(const Follower& follower, double distance) {
  const Tuning& values = *follower.values;
  const double braking = std::min(kStrollBraking, 0.5 * values.motion_max_decel);
  // The lag in reaching a wanted velocity is taken off the distance, or it would walk past the slot and back.
  const double room = std::max(0.0, distance - length(follower.body.velocity) * values.motion_softness);
  const double speed =
      std::min(std::max(values.settle_stroll_speed, distance / kLongestStroll), std::sqrt(2 * braking * room));
  // Hard on the heels of a creeping slot, it would tremble.
  return follower.rest_slot_glides() ? std::min(speed, room / kGlideLag) : speed;
}

Vec steer(Follower& follower, const Tick& tick) {
  const Mind& mind = follower.mind;
  const bool strolls = mind.state == KITE_STATE_SETTLE && mind.phase == SettlePhase::kStroll;
  if (follower.rests() && !strolls) return kZero;
  if (follower.way.is_in_file()) return at_most(steer_in_file(follower, tick), follower.values->motion_max_speed);
  const Vec wanted = follower.values->walks_trail ? walk_trail(follower, tick) : steer_in_the_open(follower, tick);
  return at_most(wanted, follower.values->motion_max_speed);
}

}  // namespace kite::follow
