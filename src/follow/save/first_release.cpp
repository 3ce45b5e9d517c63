#include "follow/save/first_release.hpp"

#include <tuple>

#include "follow/math/angles.hpp"
#include "follow/save/fields.hpp"
#include "follow/sense/pose_filter.hpp"

namespace kite::follow {
namespace {

// A struct as version 1 wrote it: a count, and then these. Snapshot, Trail, SideChoice and Route are written the same
// way today, and their lists only ever grow.
template <typename... Members>
struct Record {
  std::tuple<Members&...> members;
};

template <typename... Members>
Record<Members...> record(Members&... members) {
  return {{members...}};
}

template <typename... Members>
void fields(Record<Members...>& it, WordReader& in) {
  std::apply(in, it.members);
}

// What is read and dropped.
struct Unused {
  double number = 0;
  Vec vector{};
};

}  // namespace

void read_first_release(WordReader& in, Party& party) {
  Player& player = party.player;
  Pose& pose = party.pose;
  auto [number, vector] = Unused{};
  Vec facing{1, 0};
  Vec camera{1, 0};
  auto next_pose = record(pose.position, facing, pose.teleported, pose.has_camera, camera);
  in(next_pose, player.now, number, vector, player.moving, player.moving_since, player.stopped_at, player.still_at,
     player.stirred_at, player.turned_at, vector, number, player.dash, player.dashing, player.teleported,
     party.side_choice, player.trail, player.history);

  pose.facing = degrees_of(facing);
  pose.camera_facing = degrees_of(camera);
  party.given = pose;
  player.facing = degrees_of(player.now.facing);
  player.braked_at = player.stopped_at;
  player.posed = player.before = player.now;
  player.next_sample_at = kLongAgo;
  player.posed_at = party.due_at = player.now.time;
  restart_filter(player.filter, {player.now.position, player.now.velocity}, player.now.time);
  for (std::size_t index = 0; index < party.queue.size(); ++index)
    party.queue[index] = static_cast<std::uint8_t>(index);
}

void read_first_release(WordReader& in, Follower& follower) {
  auto [number, vector] = Unused{};
  Body& body = follower.body;
  Perception& view = follower.perception;
  Mind& mind = follower.mind;
  Fan& fan = follower.fan;
  Way way;
  RestSpot spot;
  std::uint8_t phase = 0;
  auto blend = record(follower.blend.seconds, follower.blend.elapsed, follower.blend.max_grace,
                      follower.blend.moves_rest_slot, number, follower.blend.is_on);
  auto stance = record(body.position, body.velocity, body.facing);
  auto perception = record(view.seen, view.floor, view.speed, view.course, view.mean_velocity, view.mean_speed);
  auto thoughts = record(mind.state, phase, mind.has_cue, mind.slot_moved, mind.warped, mind.reason, mind.entered_at,
                         mind.cue, mind.cue_at, mind.rest_origin, mind.faced_at, mind.patient_until,
                         mind.arrival.phase_at, number, mind.arrival.stroll_length);
  auto slot = record(fan.origin, fan.heading, fan.mean_direction, fan.urgency, fan.side, fan.offset.back,
                     fan.offset.out, fan.set_back, follower.intent.slot);
  auto report = record(body.report.velocity, body.report.pushed, body.report.facing);
  auto plans = record(vector, vector, number, number, number, number, number, number, follower.lane.queue_place, number,
                      number, number, number, number, number, vector, way.route, number, number, vector);
  auto rest_spot = record(number, spot.verdicts, vector, number, spot.considered);
  in(follower.party, follower.seat.number, follower.seat.reaction_delay, follower.seat.max_distance, blend, stance,
     perception, thoughts, slot, follower.lane.trail_along, follower.course.wanted_velocity, number, body.touching,
     body.warped, body.report.is_fresh, body.report.is_standing, body.is_turning, body.gait, body.turn_rate, report,
     plans, rest_spot);

  // Version 1 had a phase only in Settle: brake, hold, stroll or stand.
  require_sound(phase < 4);
  mind.arrival.phase = mind.state == KITE_STATE_SETTLE ? static_cast<Phase>(phase + 1) : Phase::kStand;
  if (mind.hurries() || mind.state == KITE_STATE_FOLLOW) mind.arrival.phase = Phase::kGo;
  mind.arrival.got_there_at = mind.arrival.phase_at;
  body.mean_velocity = body.velocity;
  follower.course.facing = body.facing;
  follower.lane.place = follower.intent.slot;
  follower.lane.offset = fan.offset;
  follower.progress.made_at = body.position;
}

}  // namespace kite::follow
