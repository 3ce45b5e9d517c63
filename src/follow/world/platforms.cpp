#include "follow/world/platforms.hpp"

#include "follow/navigate/planning.hpp"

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

void shift_body(Follower& follower, const Frame& shift) {
  Body& body = follower.body;
  Way& way = follower.way;
  Course& course = follower.course;
  for (Vec* point :
       {&body.position, &way.guide, &way.route.start, &follower.progress.made_at, &follower.progress.lingers_at})
    *point = shift.out(*point);
  for (Vec* vector : {&body.velocity, &body.mean_velocity, &body.acceleration, &body.jerk, &body.report.velocity})
    *vector = shift.vector_out(*vector);
  for (double* facing :
       {&body.facing, &body.report.facing, &course.facing, &follower.gaze.heading, &follower.gaze.target})
    *facing = shift.facing_out(*facing);
  for (Place* place : {&way.link.from, &way.link.to, &follower.threshold.place, &follower.threshold.waiting_spot})
    *place = shift.out(*place);
  for (SmallVec& offset : way.route.offsets) offset = shift.vector_out(offset);
  for (float& height : way.route.heights) height += static_cast<float>(shift.height);
  body.height += shift.height;
  course.clearance = 0;
}

void shift_place(Order& order, const Frame& shift) {
  order.place = shift.out(order.place);
  order.facing = shift.facing_out(order.facing);
}

// Its own ground is the best guess. A leader's is the player's, since its route starts from them.
Carrier first_carrier(const Follower& follower, const Party& party, const Place& player, const Ground& ground) {
  const Order& order = follower.order;
  const double feeler = 0.1 * follower.radius();
  const bool is_left_behind = follower.body.has_own_ground && follower.own_ground.is_still();
  const bool is_with_the_player = order.names_place && is_left_behind && !party.given.ground.is_still() &&
                                  ground.is_clear(player, order.place, feeler) &&
                                  !ground.is_clear(follower.body.place(), order.place, feeler);
  return order.kind == KITE_ORDER_LEAD || is_with_the_player ? Carrier::kPlayersGround : Carrier::kOwnGround;
}

// No route leads to it from the moving ground that it was taken to be on.
bool is_place_ashore(const Follower& follower, const Party& party) {
  const Order& order = follower.order;
  if (order.is_new || !order.names_place || order.has_told_arrival || order.carrier == Carrier::kFirmGround)
    return false;
  if (order.kind == KITE_ORDER_LEAD) return follower.escort->has_no_route && !party.given.ground.is_still();
  const Motion& under_it = follower.body.has_own_ground ? follower.own_ground : party.given.ground;
  return order.carrier == Carrier::kOwnGround && follower.way.is_cut_off() && !under_it.is_still();
}

// The game does not say what ground a place is on, so it rides along until the level shows it to be ashore.
void carry_place(Follower& follower, const Party& party, const Frame& before, const Place& player, const Level& level) {
  Order& order = follower.order;
  const Ground ground(level, party.frame, follower);
  if (order.carrier == Carrier::kNone) {
    order.firm_place = before.out(order.place);
    order.firm_facing = before.facing_out(order.facing);
    order.carrier = first_carrier(follower, party, player, ground);
  } else if (is_place_ashore(follower, party)) {
    order.carrier = Carrier::kFirmGround;
    order.place = party.frame.in(order.firm_place);
    fit_order_to_ground(order, follower.escort, follower, ground);
    order.firm_place = party.frame.out(order.place);
  }
  if (order.carrier != Carrier::kFirmGround) return;
  order.place = party.frame.in(order.firm_place);
  order.facing = party.frame.facing_in(order.firm_facing);
}

// The body and its plans for getting about stay with its own ground.
void drift(Follower& follower, const Frame& before, const Frame& after, bool may_share_ground, double dt) {
  Body& body = follower.body;
  const Place to = after.in(carried(before.out(body.place()), follower.own_ground, dt));
  const double turned = wrapped(follower.own_ground.turn_rate * dt + before.degrees - after.degrees);
  if (may_share_ground && is_a_mere_slip(to, body.place(), dt) && std::abs(turned) < kSlipAngle * dt) return;
  Frame shift;
  shift.put(body.place(), to, turned);
  shift_body(follower, shift);
  if (follower.order.carrier <= Carrier::kOwnGround) shift_place(follower.order, shift);
}

}  // namespace

void shift_follower(Follower& follower, const Frame& shift) {
  shift_body(follower, shift);
  shift_place(follower.order, shift);
  if (follower.order.kind == KITE_ORDER_LEAD) shift_escort(*follower.escort, shift);
}

void ride(Party& party, const Level& level, double dt) {
  const Pose& given = party.given;
  Frame& frame = party.frame;
  party.pose = given;
  const bool moves = is_on_the_move(party);
  if (!frame.is_moved && !moves) return;

  const Frame before = frame;
  const Place stood{party.player.filter.reported, party.player.height};
  const Place carried_to = carried(frame.out(stood), given.ground, dt);
  const bool stands = !given.ground.is_still() && is_a_mere_slip(carried_to, given.place(), dt);
  if (!given.ground.is_still())
    frame.put(stood, stands ? given.place() : carried_to, frame.degrees + given.ground.turn_rate * dt);
  for (Follower* follower : party.members()) {
    if (moves && follower->order.kind != KITE_ORDER_FOLLOW) carry_place(*follower, party, before, stood, level);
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
