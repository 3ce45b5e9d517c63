#include "follow/world/platforms.hpp"

namespace kite::follow {
namespace {

// A game's ground velocity never quite matches its poses. Slower than this, a body stands on its ground.
constexpr double kSlip = 0.06;       // m/s
constexpr double kSlipAngle = 0.02;  // degrees

Place carried(const Place& place, const Motion& ground, double dt) {
  return {place.position + ground.velocity * dt, place.height + ground.climb_rate * dt};
}

bool is_a_mere_slip(const Place& one, const Place& other, double dt) {
  return is_shorter(one.position - other.position, kSlip * dt) && std::abs(one.height - other.height) < kSlip * dt;
}

void shift_escort(Escort& escort, const Frame& shift) {
  for (Place& place : escort.tour.places) place = shift.out(place);
  for (Place* place : {&escort.tour.leg_start, &escort.request.from}) *place = shift.out(*place);
  for (LinkAhead& ahead : escort.links)
    ahead.link = {ahead.link.id, shift.out(ahead.link.from), shift.out(ahead.link.to)};
  escort.itinerary.points.change_each([&](Waypoint& point) {
    point.position = shift.out(point.position);
    point.height += static_cast<float>(shift.height);
  });
}

// The body and its plans for getting about stay with its own ground.
void drift(Follower& follower, const Frame& before, const Frame& after, bool may_share_ground, double dt) {
  Body& body = follower.body;
  const Place to = after.in(carried(before.out(body.place()), follower.own_ground, dt));
  const double turned = wrapped(follower.own_ground.turn_rate * dt + before.degrees - after.degrees);
  if (may_share_ground && is_a_mere_slip(to, body.place(), dt) && std::abs(turned) < kSlipAngle * dt) return;
  Frame shift;
  shift.put(body.place(), to, turned);
  shift_follower(follower, shift);
}

}  // namespace

void shift_follower(Follower& follower, const Frame& shift) {
  Body& body = follower.body;
  Way& way = follower.way;
  Course& course = follower.course;
  for (Vec* point :
       {&body.position, &way.guide, &way.route.start, &follower.progress.made_at, &follower.progress.lingers_at})
    *point = shift.out(*point);
  for (Vec* vector : {&body.velocity, &body.mean_velocity, &body.acceleration, &body.jerk, &body.report.velocity})
    *vector = shift.vector_out(*vector);
  for (double* facing : {&body.facing, &body.report.facing, &course.facing, &follower.gaze.heading,
                         &follower.gaze.target, &follower.order.facing})
    *facing = shift.facing_out(*facing);
  for (Place* place : {&way.link.from, &way.link.to, &follower.threshold.place, &follower.threshold.waiting_spot,
                       &follower.order.place})
    *place = shift.out(*place);
  for (SmallVec& offset : way.route.offsets) offset = shift.vector_out(offset);
  for (float& height : way.route.heights) height += static_cast<float>(shift.height);
  body.height += shift.height;
  course.clearance = 0;
  if (follower.order.kind == KITE_ORDER_LEAD) shift_escort(*follower.escort, shift);
}

void ride(Party& party, double dt) {
  const Pose& given = party.given;
  Frame& frame = party.frame;
  party.pose = given;
  if (!frame.is_moved && !is_on_the_move(party)) return;

  const Frame before = frame;
  const Place stood{party.player.filter.reported, party.player.height};
  const Place carried_to = carried(frame.out(stood), given.ground, dt);
  const bool stands = !given.ground.is_still() && is_a_mere_slip(carried_to, given.place(), dt);
  if (!given.ground.is_still())
    frame.put(stood, stands ? given.place() : carried_to, frame.degrees + given.ground.turn_rate * dt);
  for (Follower* follower : party.members()) {
    if (follower->body.has_own_ground)
      drift(*follower, before, frame, follower->own_ground.is_still() == given.ground.is_still(), dt);
  }

  Pose& pose = party.pose;
  const Place place = stands ? stood : frame.in(given.place());
  const double facing = frame.facing_in(given.facing);
  pose.position = place.position;
  pose.height = place.height;
  pose.facing = std::abs(wrapped(facing - party.player.facing)) < kSlipAngle ? party.player.facing : facing;
  pose.velocity = frame.vector_in(given.velocity);
  pose.camera_facing = frame.facing_in(given.camera_facing);
  pose.camera_position = frame.in(given.camera_position);
  pose.attention = frame.in(given.attention);
}

bool is_on_the_move(const Party& party) {
  return !party.given.ground.is_still() || std::ranges::any_of(party.members(), [](const Follower* follower) {
    return follower->body.has_own_ground && !follower->own_ground.is_still();
  });
}

}  // namespace kite::follow
