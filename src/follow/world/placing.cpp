#include "follow/world/placing.hpp"

#include "follow/behave/fan.hpp"
#include "follow/behave/follow.hpp"
#include "follow/math/angles.hpp"
#include "follow/move/mover.hpp"
#include "follow/navigate/rest_spot.hpp"
#include "follow/navigate/wayfinding.hpp"
#include "follow/sense/perceive.hpp"

namespace kite::follow {
namespace {

constexpr double kAnywhere = 300;  // radii from the player that free ground is looked for
constexpr double kStepOut = 6.7;   // radii
constexpr double kClearOf = 1.03;  // of its radius
constexpr double kGrazing = 0.1;   // likewise

Place floor_at(const Ground& ground, Vec point, double radius) {
  const Place guess = ground.place_at(point);
  return {point,
          ground.has_storeys() ? ground.nearest(guess, 0.9 * radius, radius).value_or(guess).height : guess.height};
}

void stand_near(Follower& follower, const Beat& beat, const Ground& ground, Vec ideal, double facing) {
  const Vec player = beat.live.position;
  const double radius = follower.radius();
  const Place feet{player, beat.player().height};
  follower.way = unknown_way(ground.any_floor_near(feet, kClearOf * radius, kAnywhere * radius).value_or(feet));
  follower.threshold = {};
  // Spots are looked for on the player's floor, and not on the one that it is leaving.
  if (ground.has_storeys()) put_body(follower.body, follower.way.goal_place(), facing);
  follower.lane = {};
  follower.lane.queue_place = follower.seat.number;
  find_free_spot(follower.spot, follower, beat, ground, ideal);
  const Vec place = follower.spot.position;
  const bool is_ideal = place == ideal;
  follower.lane = {is_ideal ? KITE_WAY_FAN : KITE_WAY_SQUEEZED,
                   is_ideal ? 0 : follower.seat.number,
                   0,
                   place,
                   place,
                   follower.fan.offset};
  follower.lane.trail_along = beat.live.trail_along - length(place - player);
  follower.way.length = length(place - player);
  follower.progress = {place};
  follower.course = {};
  follower.course.facing = facing;
  put_body(follower.body, floor_at(ground, place, radius), facing);
  follower.gaze.heading = follower.gaze.target = facing;
}

Vec rest_slot(Follower& follower, const Beat& beat, Vec heading) {
  look_now(follower.perception, beat.live);
  rest_by_player(follower.mind, follower.fan, follower, beat, heading);
  intend_to_follow(follower.intent, follower, beat);
  return follower.intent.slot;
}

void report_warp(Follower& follower, const Beat& beat, Vec from) {
  follower.body.warped = true;
  beat.events.add({follower.id, KITE_EVENT_WARP, 0, 0, {KITE_REASON_WARPED, length(follower.body.position - from), 0}});
}

// Walls change, and a deck's never move quite as the game says. A graze is not worth a warp, and is left alone where
// the game owns the body.
void edge_out_of_moved_walls(Follower& follower, const Beat& beat, const Ground& ground) {
  Body& body = follower.body;
  if ((!follower.course.is_on_old_ground && beat.party.given.ground.is_still()) || body.report.is_standing) return;
  const double radius = follower.radius();
  body.position = ground.nearest(body.position, radius, 2 * kGrazing * radius).value_or(body.position);
}

// It appears in its moving slot, instead of standing in the others' way.
void fall_into_step(Follower& follower, const Follower& other, const Beat& beat, const Ground& ground) {
  Follower joined = follower;
  joined.mind.state = KITE_STATE_FOLLOW;
  joined.mind.arrival.phase = Phase::kGo;
  joined.spot = {};
  joined.fan = other.fan;
  joined.fan.side = follower.fan.side;
  joined.fan.origin += other.intent.velocity * (beat.now - other.schedule.decided_at);
  take_offset(joined.fan, joined, beat.party);
  intend_to_follow(joined.intent, joined, beat);
  joined.lane = {KITE_WAY_FAN, 0, 0, joined.intent.slot, joined.intent.slot, joined.fan.offset};
  joined.lane.trail_along = beat.live.trail_along - joined.fan.offset.back;
  joined.course.facing = other.body.facing;
  put_body(joined.body, floor_at(ground, joined.intent.slot, follower.radius()), other.body.facing,
           other.body.velocity);
  if (ground.is_clear(follower.way.goal, joined.intent.slot, follower.radius())) follower = joined;
}

}  // namespace

void place_newcomer(Follower& follower, const Beat& beat, const Ground& ground) {
  const Vec facing = beat.live.looks_toward();
  follower.body.height = beat.player().height;
  stand_near(follower, beat, ground, rest_slot(follower, beat, facing), degrees_of(facing));
  const auto members = beat.party.members();
  const auto moving = std::ranges::find_if(
      members, [](const Follower* other) { return other->mind.follows() && !other->mind.rests(); });
  if (moving != members.end()) fall_into_step(follower, **moving, beat, ground);
}

void warp(Follower& follower, const Beat& beat, const Ground& ground) {
  const Vec from = follower.body.position;
  const Tuning& values = *follower.values;
  const Pose& pose = beat.party.pose;
  const Vec view = pose.has_camera ? direction_of(pose.camera_facing) : beat.live.looks_toward();
  Vec ideal = rest_slot(follower, beat, view);
  // A camera behind the player sees the rest slot, so it appears at its running distance and walks up from there.
  // Without a camera to go by, the view is ahead of the player, where some presets rest.
  if (pose.has_camera || follower.fan.offset.back < 0) {
    const Vec rest = direction_of(values.walks_trail ? 0 : values.fan_rest_angle) * values.distance_min;
    ideal -= view * (std::sqrt(std::max(0.0, squared(values.fan_distance_at(1)) - squared(rest.y))) - rest.x);
    ideal = beat.live.position + at_most(ideal - beat.live.position, follower.seat.reach + follower.fan.set_back);
  }
  stand_near(follower, beat, ground, ideal, degrees_of(view));
  report_warp(follower, beat, from);
  follower.mind.warped = true;
  follower.mind.rejoins = false;
  follower.mind.cue = {KITE_REASON_WARPED, length(follower.body.position - from), 0};
}

void step_out_of_walls(Follower& follower, const Beat& beat, const Ground& ground) {
  const Vec from = follower.body.position;
  const double radius = follower.radius();
  if (!ground.has_walls() || is_shorter(from - follower.course.clear_at, follower.course.clearance)) return;
  if (ground.fits(from, (1 - kGrazing) * radius)) return edge_out_of_moved_walls(follower, beat, ground);
  if (const std::optional<Place> free = ground.nearest(follower.body.place(), kClearOf * radius, kStepOut * radius)) {
    follower.spot.position = free->position;
    put_body(follower.body, *free, follower.body.facing);
  } else {
    stand_near(follower, beat, ground, follower.intent.slot, follower.body.facing);
  }
  if (follower.body.position != from) report_warp(follower, beat, from);
}

void forget_plans(Follower& follower, const Party& party) {
  follower.way = unknown_way({party.player.now.position, party.player.height});
  follower.threshold.tried_for = follower.threshold.place.position;
  follower.course.clearance = 0;
  follower.course.is_on_old_ground = true;
  if (follower.escort != nullptr) follower.escort->is_stale = true;
  if (follower.escort != nullptr) follower.escort->request.is_pending = false;
  // One that stands stays where it is; one on its way to a spot looks again.
  follower.spot = {};
  follower.spot.arrival = follower.mind.arrival.count;
  if (follower.mind.state == KITE_STATE_IDLE || follower.mind.state == KITE_STATE_REACT)
    follower.spot.choose(follower.body.position);
}

}  // namespace kite::follow
