// What a save holds, since version 2. These lists are the format, and players' saves outlive a patch: add to their ends
// only. A field that an older save lacks keeps its default.
#pragma once

#include "follow/model/party.hpp"
#include "follow/save/words.hpp"

namespace kite::follow {

void fields(Any<Place> auto& it, auto& visit) { visit(it.position, it.height); }
void fields(Any<Motion> auto& it, auto& visit) { visit(it.velocity, it.climb_rate, it.turn_rate); }
void fields(Any<Frame> auto& it, auto& visit) { visit(it.is_moved, it.origin, it.axis, it.degrees, it.height); }

void fields(Any<Pose> auto& it, auto& visit) {
  visit(it.position, it.facing, it.camera_facing, it.camera_position, it.teleported, it.has_camera,
        it.has_camera_position, it.has_velocity, it.height, it.velocity, it.radius, it.ground, it.has_attention,
        it.attention);
}
void fields(Any<Snapshot> auto& it, auto& visit) {
  visit(it.time, it.position, it.velocity, it.facing, it.trail_along);
}
void fields(Any<Crumb> auto& it, auto& visit) { visit(it.position, it.along); }
void fields(Any<Trail> auto& it, auto& visit) { Trail::fields(it, visit); }
void fields(Any<Tracker> auto& it, auto& visit) { visit(it.position, it.velocity); }

void fields(Any<PoseFilter> auto& it, auto& visit) {
  visit(it.clean, it.reported, it.stride, it.changed_at, it.hold, it.held_at, it.raw_velocity, it.raw_change, it.zigzag,
        it.noise, it.lag, it.hover_at, it.hover_path, it.hover_turns, it.hover_velocity, it.hovers_fast, it.hovered_at,
        it.last_gap);
}

void fields(Any<Manoeuvre> auto& it, auto& visit) { visit(it.acceleration, it.seconds); }

void fields(Any<Player> auto& it, auto& visit) {
  visit(it.posed, it.now, it.before, it.facing, it.filter, it.manoeuvre, it.moving, it.dashing, it.teleported,
        it.posed_at, it.moving_since, it.stopped_at, it.braked_at, it.still_at, it.stirred_at, it.turned_at, it.dash,
        it.burst_from, it.burst_at, it.fitful_until, it.next_sample_at, it.trail, it.history, it.height, it.attention,
        it.attended_at);
}

void fields(Any<SideChoice> auto& it, auto& visit) {
  bool unused = false;  // holds its place in the format
  visit(it.side, it.recent_heading, it.heading_before_turn, it.in_turn, it.changed_in_turn, it.changed_at, unused);
}

void fields(Any<Schedule> auto& it, auto& visit) {
  visit(it.due_at, it.alarm_gap, it.decided_at, it.interval, it.timer, it.news_at);
}

void fields(Any<Party> auto& it, auto& visit) {
  visit(it.pose, it.is_asleep, it.due_at, it.noted_velocity, it.queue, it.side_choice, it.player, it.given, it.frame,
        it.spread);
}

void fields(Any<Report> auto& it, auto& visit) {
  visit(it.velocity, it.facing, it.pushed, it.is_fresh, it.is_standing);
}

void fields(Any<Body> auto& it, auto& visit) {
  visit(it.position, it.mean_velocity, it.facing, it.velocity, it.acceleration, it.jerk, it.spin, it.turn_rate, it.gait,
        it.is_within_caps, it.touching, it.is_turning, it.warped, it.report, it.height, it.is_lent, it.has_own_ground,
        it.is_stopping);
}

void fields(Any<Perception> auto& it, auto& visit) {
  visit(it.seen, it.speed, it.course, it.mean_velocity, it.mean_speed, it.sidestepping, it.sidestep, it.surprise,
        it.floor, it.turning, it.veering);
}

void fields(Any<SlotOffset> auto& it, auto& visit) { visit(it.back, it.out); }

void fields(Any<Fan> auto& it, auto& visit) {
  visit(it.origin, it.heading, it.mean_direction, it.urgency, it.side, it.offset, it.set_back);
}

void fields(Any<Arrival> auto& it, auto& visit) {
  visit(it.phase, it.count, it.phase_at, it.stroll_length, it.leeway, it.got_to, it.got_there_at, it.haste);
}

void fields(Any<Mind> auto& it, auto& visit) {
  visit(it.state, it.has_cue, it.slot_moved, it.warped, it.is_approached, it.made_way, it.arrival, it.entered_at,
        it.cue_at, it.rest_origin, it.faced_at, it.patient_until, it.reason, it.cue, it.rejoins, it.potters,
        it.outings);
}

void fields(Any<Intent> auto& it, auto& visit) {
  visit(it.aim, it.faces_travel, it.slot, it.velocity, it.aside, it.trail_slot, it.effort, it.facing, it.pace);
}

void fields(Any<Route> auto& it, auto& visit) { visit(it.status, it.count, it.start, it.offsets, it.heights); }

// A double holds only half of an id.
void fields(Any<Link> auto& it, auto& visit) {
  auto high = static_cast<std::uint32_t>(it.id >> 32U);
  auto low = static_cast<std::uint32_t>(it.id);
  visit(high, low, it.from, it.to);
  if constexpr (!std::is_const_v<std::remove_reference_t<decltype(it)>>) it.id = std::uint64_t{high} << 32U | low;
}

void fields(Any<Crossing> auto& it, auto& visit) { visit(it.link, it.ready_at); }

void fields(Any<Threshold> auto& it, auto& visit) {
  visit(it.place, it.along, it.waiting_spot, it.tried_for, it.is_known, it.keeps_up, it.is_shut_out);
}

void fields(Any<Way> auto& it, auto& visit) {
  visit(it.goal, it.guide, it.length, it.crumb, it.has_goal, it.direct, it.trail_broken, it.has_route, it.asking,
        it.next_corner, it.beyond_corner, it.asked_at, it.asked_for, it.route, it.goal_height, it.is_apart, it.link,
        it.to_link, it.first_crumb);
}

void fields(Any<Passing> auto& it, auto& visit) { visit(it.point, it.fastest, it.brushes); }
void fields(Any<Lane> auto& it, auto& visit) {
  visit(it.kind, it.queue_place, it.headway, it.place, it.toward, it.offset, it.crowded_gap, it.file_until,
        it.careful_until, it.side_blocked_for, it.side_room, it.other_side_blocked, it.trail_along, it.trail_left,
        it.from_link, it.brushes, it.fastest, it.is_plugged, it.arc_speed);
}

void fields(Any<Progress> auto& it, auto& visit) {
  visit(it.made_at, it.velocity, it.lingers_at, it.lingered_for, it.stalled_for);
}

void fields(Any<RestSpot> auto& it, auto& visit) {
  visit(it.chosen, it.has_looked_again, it.slips_out, it.arrival, it.position, it.held_for, it.tried_at, it.verdicts,
        it.considered);
}

void fields(Any<Course> auto& it, auto& visit) {
  visit(it.wanted_velocity, it.acceleration, it.ramp, it.facing, it.clear_at, it.clearance, it.pinned, it.halts,
        it.avoiding, it.pressed, it.cornered, it.is_close, it.weave, it.among_people, it.is_on_old_ground,
        it.backs_out);
}

void fields(Any<Seat> auto& it, auto& visit) { visit(it.number, it.reaction_delay, it.max_distance, it.reach); }

void fields(Any<Blend> auto& it, auto& visit) {
  visit(it.seconds, it.elapsed, it.max_grace, it.moves_rest_slot, it.is_on);
}

void fields(Any<Gaze> auto& it, auto& visit) { visit(it.heading, it.spin, it.target, it.glance_at, it.glances); }

void fields(Any<Order> auto& it, auto& visit) {
  visit(it.kind, it.cause, it.is_new, it.names_place, it.has_place, it.has_facing, it.has_told_arrival,
        it.has_told_no_route, it.place, it.facing, it.has_told_blocked, it.carrier, it.firm_place, it.firm_facing);
}

void fields(Any<Waypoint> auto& it, auto& visit) { visit(it.position, it.along, it.height, it.left, it.right); }
void fields(Any<Fix> auto& it, auto& visit) { visit(it.along, it.aside, it.distance); }
void fields(Any<Tour> auto& it, auto& visit) {
  visit(it.count, it.next, it.planned, it.leg_start, it.places, it.alongs);
}
void fields(Any<Request> auto& it, auto& visit) { visit(it.is_pending, it.restarts, it.leg, it.from); }
void fields(Any<LinkAhead> auto& it, auto& visit) { visit(it.link, it.from, it.to); }

void fields(Any<Pacing> auto& it, auto& visit) {
  visit(it.lead, it.pace, it.strayed_at, it.beckoned_at, it.idle_since, it.has_led, it.shows_the_way);
}

void fields(Any<Escort> auto& it, auto& visit) {
  visit(it.tour, it.request, it.has_checked, it.has_plan, it.is_whole, it.is_stale, it.has_no_route, it.link_count,
        it.links, it.player, it.own, it.lead, it.side, it.limit, it.is_on_it, it.is_blocked, it.is_cramped,
        it.sees_goal, it.pacing, it.itinerary.points, it.passing);
}

void fields(Any<Follower> auto& it, auto& visit) {
  visit(it.party, it.seat, it.blend, it.schedule, it.body, it.perception, it.mind, it.fan, it.intent, it.way, it.lane,
        it.progress, it.spot, it.course, it.threshold, it.crossing, it.own_ground, it.own_player_radius, it.order,
        it.gaze);
}

}  // namespace kite::follow
