#include "follow/navigate/letting_by.hpp"

#include "follow/math/angles.hpp"
#include "follow/navigate/backing_out.hpp"
#include "follow/navigate/pace.hpp"
#include "follow/navigate/skirting.hpp"

namespace kite::follow {
namespace {

// Of the gap at contact, from the player's line.
constexpr double kRoomToStand = 1.1;
constexpr double kClear = 1.03;

constexpr double kNotice = 1.2;          // s before they reach its personal space
constexpr double kFastestCrossed = 0.6;  // of the run speed: it does not cross in front of anyone faster

// Where the follower is, seen from the player and the way that they are going.
struct Bearing {
  Vec line;
  double pace;
  double ahead;
  double across;  // to the left
};

bool is_filing(const Follower& follower) { return follower.mind.follows() && follower.lane.is_in_file(); }

std::optional<Bearing> in_their_way(const Follower& follower, const Beat& beat, Vec wanted) {
  const Tuning& values = *follower.values;
  const Vec offset = follower.body.position - beat.live.position;
  const Vec theirs = beat.intended_velocity();
  const bool have_passed = dot(offset, theirs) < 0 && is_longer(offset, 1.1 * values.space);
  if (have_passed || !beat.player().moving || values.stands(theirs)) return std::nullopt;
  const double pace = length(theirs);
  const Bearing bearing{theirs / pace, pace, dot(offset, theirs) / pace, cross(theirs, offset) / pace};
  const bool is_sent_their_way = follower.is_on_its_errand() && dot(wanted, theirs) > 0;
  const double file = is_filing(follower) ? values.file_spacing * follower.lane.queue_place : 0;
  const bool is_near =
      bearing.ahead <= values.space + kNotice * pace + file && std::abs(bearing.across) <= passing_radius(values);
  return is_near && !is_sent_their_way ? std::optional(bearing) : std::nullopt;
}

// m/s along their line, which fade as it gets `out` m to the far side of it.
double fading(const Tuning& values, double speed, double out) {
  return speed * ramp(out / values.contact, kRoomToStand, -0.3 * kRoomToStand);
}

}  // namespace

std::optional<Berth> letting_by(const Follower& follower, const Beat& beat, const Ground& ground, Vec wanted) {
  constexpr double kStepTime = 0.4;   // s
  constexpr double kHeadStart = 0.3;  // s
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  if (!ground.has_walls() || values.space == 0 || !values.sidesteps || follower.way.is_apart ||
      follower.mind.is_leading() || follower.spot.slips_out)
    return std::nullopt;
  const std::optional<Bearing> bearing = in_their_way(follower, beat, wanted);
  if (!bearing || !ground.is_clear(body.position, beat.live.position, 0.1 * follower.radius())) return std::nullopt;

  const Vec left = left_of(bearing->line);
  const double ample = passing_radius(values);
  const auto room_on = [&](double side) {
    return ground.room_out(body.place(), left * side, follower.radius(), side * bearing->across, ample);
  };
  // From the middle of their path, each makes for the side of its slot.
  double side = sign_of(bearing->across + 0.5 * follower.radius() * follower.fan.side);
  double room = room_on(side);
  // With ample room an ordinary dodge will do, but out of a passage that would begin too late.
  const bool comes_out = is_filing(follower) || follower.course.backs_out;
  if (room >= ample && !comes_out) return std::nullopt;
  if (room < kRoomToStand * values.contact) {
    side = -side;
    room = room_on(side);
    if (room < kRoomToStand * values.contact || bearing->pace > kFastestCrossed * values.fan_run_speed)
      return std::nullopt;
  }

  const double out = side * bearing->across;
  const bool is_clear = out + std::min(0.0, side * dot(left, body.velocity)) * kBeat >
                        (room >= ample ? values.space : kClear * values.contact);
  if (bearing->ahead < 0) return is_clear ? std::optional(Berth{wanted, false, true}) : std::nullopt;
  const bool crosses = !is_clear && (out < 0 || follower.course.backs_out);
  const double aside = std::min((room - out) / kStepTime, 0.8 * values.order_walk_speed);
  const double for_them = crosses ? pace_to_keep_ahead(values, bearing->pace, bearing->ahead, kHeadStart) : 0;
  const double along = is_clear
                           ? std::min(0.0, dot(wanted, bearing->line))
                           : fading(values, std::max(for_them, pace_ahead_of_friends(follower, beat, ground)), out);
  return Berth{left * (side * aside) + bearing->line * along, crosses, is_clear};
}

std::optional<double> ready_to_step_aside(const Follower& follower, const Beat& beat, const Ground& ground) {
  constexpr double kSlant = 0.8;  // m away from them for each metre aside, which buys it time
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  if (values.sidesteps || values.space == 0 || body.velocity != kZero || follower.way.is_apart) return std::nullopt;
  const std::optional<Bearing> bearing = in_their_way(follower, beat, kZero);
  if (!bearing || bearing->ahead < 0 || std::abs(bearing->across) > values.space) return std::nullopt;
  const Vec facing = direction_of(body.facing);
  const double own = sign_of(bearing->across);
  for (const double side : {own, -own}) {
    const Vec way = unit_or(left_of(bearing->line) * side + bearing->line * kSlant, facing);
    if (ground.is_clear(body.position, body.position + way * (values.space - side * bearing->across),
                        follower.radius()))
      return degrees_of(way * sign_of(dot(way, facing)));
  }
  return std::nullopt;
}

}  // namespace kite::follow
