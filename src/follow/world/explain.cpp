#include "follow/world/explain.hpp"

#include "follow/math/angles.hpp"
#include "follow/sense/perceive.hpp"

namespace kite::follow {
namespace {

void explain_way(const Follower& follower, kite_explanation& out) {
  const Way& way = follower.way;
  out.way = follower.lane.kind;
  for (std::size_t index = 0; index < KITE_SHOWN_SPOTS; ++index)
    out.spots[index] = {to_c(follower.spot.considered[index]), follower.spot.verdicts[index]};
  if (!follower.lane.is_in_file()) return;
  out.corners[out.corner_count++] = to_c(way.guide);
  for (int next = way.next_corner + 1; way.has_route && next < way.route.count && out.corner_count < KITE_SHOWN_CORNERS;
       ++next) {
    out.corners[out.corner_count++] = to_c(way.route.corner(next));
  }
}

// Only those that show, from the player on.
void explain_itinerary(const Escort& escort, double least_bend, kite_explanation& out) {
  const Itinerary& itinerary = escort.itinerary;
  Vec last = itinerary.at(escort.player.along).position;
  out.bends[out.bend_count++] = to_c(last);
  const std::size_t count = itinerary.points.size();
  for (std::size_t index = itinerary.index_after(escort.player.along);
       index < count && out.bend_count < KITE_SHOWN_BENDS; ++index) {
    const Vec point = itinerary.points[index].position;
    if (index + 1 == count || distance_to_segment(point, last, itinerary.points[index + 1].position) > least_bend)
      out.bends[out.bend_count++] = to_c(last = point);
  }
}

void explain_order(const Follower& follower, const Frame& frame, kite_explanation& out) {
  const Order& order = follower.order;
  // A leader's last steps are an errand.
  out.order = follower.mind.state == KITE_STATE_LEAD && !order.is_new ? KITE_ORDER_LEAD : order.kind;
  if (order.kind == KITE_ORDER_FOLLOW) return;
  out.goal = to_c(frame.out(order.has_place ? order.place : follower.body.place()));
  if (order.kind == KITE_ORDER_LEAD && follower.escort->has_plan)
    explain_itinerary(*follower.escort, 0.3 * follower.radius(), out);
  if (!follower.mind.follows()) out.other_slot = out.slot;
}

void put_in_world(kite_explanation& out, const Frame& frame) {
  const auto move_out = [&](kite_vec2& point) { point = to_c(frame.out(from_c(point))); };
  for (kite_vec2* point : {&out.slot, &out.other_slot, &out.fan_origin, &out.seen_position}) move_out(*point);
  for (kite_vec2& corner : out.corners) move_out(corner);
  for (kite_vec2& bend : out.bends) move_out(bend);
  for (kite_spot& spot : out.spots) move_out(spot.position);
  for (kite_vec2* vector : {&out.seen_velocity, &out.wanted_velocity})
    *vector = to_c(frame.vector_out(from_c(*vector)));
  for (double* facing : {&out.fan_heading, &out.seen_facing}) *facing = frame.facing_out(*facing);
}

}  // namespace

kite_explanation explain(const World& world, const Follower& follower) {
  const Party& party = world.parties[follower.party];
  const Fan& fan = follower.fan;
  const Lane& lane = follower.lane;
  const Snapshot seen = follower.mind.hurries() ? party.player.now
                                                : recall(party.player, follower.perception.floor,
                                                         world.time - follower.seat.reaction_delay);
  const Vec drift =
      follower.intent.velocity * std::min(follower.schedule.interval, world.time - follower.schedule.decided_at);
  kite_explanation out{};
  out.state = follower.mind.state;
  out.reason = follower.mind.reason;
  out.side = static_cast<int32_t>(fan.side);
  out.avoiding = follower.course.avoiding ? 1 : 0;
  out.slot = to_c(lane.place + (lane.is_in_file() ? kZero : drift));
  out.other_slot = follower.values->walks_trail ? out.slot : to_c(fan.at(lane.offset, -fan.side) + drift);
  out.fan_origin = to_c(fan.origin + drift);
  out.fan_heading = degrees_of(fan.heading);
  out.urgency = fan.urgency;
  out.slot_angle = degrees_of({lane.offset.back, lane.offset.out});
  out.slot_distance = lane.offset.distance();
  out.min_distance = follower.values->distance_min;
  out.max_distance = follower.max_gap();
  out.reaction_delay = follower.seat.reaction_delay;
  out.seen_position = to_c(seen.position);
  out.seen_velocity = to_c(seen.velocity);
  out.seen_facing = degrees_of(seen.facing);
  out.wanted_velocity = to_c(follower.course.wanted_velocity);
  explain_way(follower, out);
  explain_order(follower, party.frame, out);
  if (party.frame.is_moved) put_in_world(out, party.frame);
  return out;
}

}  // namespace kite::follow
