#include "follow/api/explain.hpp"

#include "follow/api/boundary.hpp"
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

void put_in_world(kite_explanation& out, const Frame& frame) {
  const auto move_out = [&](kite_vec2& point) { point = to_c(frame.out(from_c(point))); };
  for (kite_vec2* point : {&out.slot, &out.other_slot, &out.fan_origin, &out.seen_position}) move_out(*point);
  for (kite_vec2& corner : out.corners) move_out(corner);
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
  if (party.frame.is_moved) put_in_world(out, party.frame);
  return out;
}

}  // namespace kite::follow
