#include "follow/world/orders.hpp"

#include "follow/move/mover.hpp"
#include "follow/world/roster.hpp"

namespace kite::follow {

void give_order(World& world, Follower& follower, Order order, std::span<const kite_place> via) {
  if (order.kind == KITE_ORDER_FOLLOW && follower.order.kind == KITE_ORDER_FOLLOW) return;
  if (order.kind == KITE_ORDER_LEAD && follower.escort == nullptr) follower.escort = &world.escorts.add(1);
  Party& party = world.parties[follower.party];
  order.is_new = true;
  if (follower.order.is_new) order.cause = follower.order.cause;
  order.place = party.frame.in(order.place);
  order.facing = party.frame.facing_in(order.facing);
  follower.order = order;
  rouse(party, world.time);
  if (follower.escort == nullptr) return;

  Escort& escort = *follower.escort;
  if (escort.request.is_pending) follower.way.asked_at = world.time;
  const std::uint64_t id = escort.id;
  escort = {};
  escort.id = id;
  escort.side = follower.fan.side;
  escort.itinerary.restart(follower.body.place());
  for (const kite_place& place : via)
    escort.tour.places[static_cast<std::size_t>(escort.tour.count++)] =
        party.frame.in(Place{{place.x, place.y}, place.height});
}

void take_body(World& world, Follower& follower) {
  Body& body = follower.body;
  follower.crossing = {};
  put_body(body, body.place(), body.facing, body.velocity);
  body.is_lent = true;
  follower.course = {};
  follower.course.facing = body.facing;
  follower.intent = {.slot = body.position};
  follower.way.has_route = follower.way.asking = false;
  follower.lane = {};
  follower.spot = {};
  follower.schedule.alarm_gap = kNever;
  rouse(world.parties[follower.party], world.time);
}

void resume_order(Follower& follower, int cause) {
  Order& order = follower.order;
  order.is_new = true;
  order.cause = cause;
  order.has_place = order.names_place;
  if (follower.escort != nullptr) follower.escort->is_stale = true;
}

}  // namespace kite::follow
