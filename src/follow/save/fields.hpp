// What a save holds. These lists are the format, and players' saves outlive a patch: add to their ends only. A field
// that an older save lacks keeps its default.
#pragma once

#include <concepts>
#include <type_traits>

#include "follow/model/follower.hpp"

namespace kite::follow {

// So that one list serves for writing and for reading.
template <typename Given, typename T>
concept Any = std::same_as<std::remove_const_t<Given>, T>;

void fields(Any<kite_reason> auto& it, auto& visit) { visit(it.code, it.value, it.limit); }
void fields(Any<Pose> auto& it, auto& visit) { visit(it.position, it.facing, it.teleported, it.has_camera, it.camera); }
void fields(Any<Snapshot> auto& it, auto& visit) {
  visit(it.time, it.position, it.velocity, it.facing, it.trail_along);
}
void fields(Any<Crumb> auto& it, auto& visit) { visit(it.position, it.along); }
void fields(Any<Trail> auto& it, auto& visit) { Trail::fields(it, visit); }

void fields(Any<SideChoice> auto& it, auto& visit) {
  visit(it.side, it.recent_heading, it.heading_before_turn, it.in_turn, it.changed_in_turn, it.changed_at,
        it.changed_for_wall);
}

void fields(Any<Player> auto& it, auto& visit) {
  visit(it.next_pose, it.now, it.speed, it.acceleration, it.moving, it.moving_since, it.stopped_at, it.still_at,
        it.stirred_at, it.turned_at, it.hover_at, it.hover_motion, it.dash, it.dashing, it.teleported, it.side_choice,
        it.trail, it.history);
}

void fields(Any<Body> auto& it, auto& visit) { visit(it.position, it.velocity, it.facing); }
void fields(Any<Report> auto& it, auto& visit) { visit(it.velocity, it.pushed, it.facing); }
void fields(Any<Route> auto& it, auto& visit) { visit(it.status, it.count, it.start, it.offsets); }

void fields(Any<Perception> auto& it, auto& visit) {
  visit(it.seen, it.floor, it.speed, it.course, it.mean_velocity, it.mean_speed);
}

void fields(Any<Fan> auto& it, auto& visit) {
  visit(it.origin, it.heading, it.mean_direction, it.urgency, it.side, it.back, it.out, it.set_back, it.slot);
}

void fields(Any<Mind> auto& it, auto& visit) {
  visit(it.state, it.phase, it.has_cue, it.slot_moved, it.warped, it.reason, it.entered_at, it.cue, it.cue_at,
        it.rest_origin, it.faced_at, it.patient_until, it.phase_at, it.nearest_yet, it.stroll_length);
}

void fields(Any<Blend> auto& it, auto& visit) {
  visit(it.seconds, it.elapsed, it.max_grace, it.moves_rest_slot, it.ambles, it.is_on);
}

void fields(Any<Way> auto& it, auto& visit) {
  visit(it.goal, it.guide, it.length, it.crumb, it.file_until, it.side_blocked_for, it.stalled_for, it.kind,
        it.queue_place, it.direct, it.trail_broken, it.giving_way, it.has_route, it.asking, it.next_corner,
        it.progress_at, it.route, it.beyond_corner, it.asked_at, it.asked_for);
}

void fields(Any<RestSpot> auto& it, auto& visit) {
  visit(it.chosen, it.verdicts, it.position, it.tried_at, it.considered);
}

void fields(Any<Follower> auto& it, auto& visit) {
  visit(it.player, it.seat, it.reaction_delay, it.max_distance, it.blend, it.body, it.perception, it.mind, it.fan,
        it.trail_along, it.wanted_velocity, it.avoiding, it.touching, it.warped_this_step, it.is_reported, it.is_hosted,
        it.is_turning, it.gait, it.turn_rate, it.report, it.way, it.spot);
}

}  // namespace kite::follow
