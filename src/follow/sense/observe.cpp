#include "follow/sense/observe.hpp"

#include "follow/math/angles.hpp"
#include "follow/sense/manoeuvre.hpp"
#include "follow/sense/pose_filter.hpp"

namespace kite::follow {
namespace {

// In the player's radii a second.
constexpr double kCreepSpeed = 0.07;
constexpr double kStartSpeed = 0.22;
constexpr double kStopSpeed = 0.15;

constexpr double kNoiseSpeed = 6;        // 1/s: what is left of jitter in a filtered velocity, at its worst
constexpr double kAfterImage = 0.07;     // of a pace that has just ended, likewise
constexpr double kLongestWindUp = 0.15;  // s from the first creep to the start speed that count as part of the start
constexpr double kGatheringPace = 1.4;   // times as long as the same way takes at a steady pace
constexpr double kTurnAfterMove = 0.3;   // s in which a turn still belongs to the step just taken
constexpr double kTurnSpeed = 0.1;       // rad/s
constexpr double kLeastBurst = 0.2;      // radii
constexpr double kShortBurst = 3.3;      // radii
constexpr double kBriefBurst = 0.7;      // s
constexpr double kBurstRhythm = 1.5;     // s: bursts nearer together than this are one move

// Worked out from where the player stopped and the pace that they had, which noise hardly touches.
double braking_began(const Player& player) {
  constexpr double kLongestStop = 0.45;  // s
  constexpr double kBaseline = 0.2;      // s
  const Snapshot& from = player.sample_at(player.stopped_at - kLongestStop - kBaseline);
  const Snapshot& to = player.sample_at(player.stopped_at - kLongestStop);
  const double pace = length(to.position - from.position) / std::max(to.time - from.time, kSameMoment);
  if (pace < kStopSpeed * player.acuity.radius) return player.stopped_at;
  const double began =
      to.time + length(player.now.position - to.position) / pace - pace / (2 * kPlayersBraking * player.acuity.radius);
  return std::clamp(began, player.stopped_at - 0.75 * kLongestStop, player.stopped_at);
}

// The latest move has been short, or brief.
bool is_a_burst(const Player& player) {
  const double seconds = (player.moving ? player.now.time : player.stopped_at) - player.moving_since;
  return seconds < kBriefBurst ||
         is_shorter(player.now.position - player.burst_from, kShortBurst * player.acuity.radius);
}

void note_starts_and_stops(Player& player, double dt) {
  const Snapshot& before = player.before;
  const Snapshot& now = player.now;
  const double radius = player.acuity.radius;
  const double lag = player.filter.lag;
  const double noise = lag > 0 ? kNoiseSpeed * std::sqrt(player.filter.noise) +
                                     kAfterImage * length(player.sample_at(now.time - 4 * lag).velocity)
                               : 0;
  if (!player.moving && is_longer(now.velocity, kStartSpeed * radius + noise)) {
    player.moving = true;
    // The stop may have been only the wait for a held pose, and the start came before the first of those.
    const double hold = player.filter.hold;
    if (hold > 0 && now.time - player.stopped_at < hold + 2 * kGlance) {
      player.moving_since = std::min(player.moving_since, now.time - 2 * hold);
      player.burst_at = kLongAgo;
    } else if (player.filter.noise > 0 || player.filter.hovered_at >= before.time - kSameMoment) {
      // The first steps were lost in the noise, so it works back from how far the player has come.
      player.burst_from = player.sample_at(now.time - 2 * kLongestWindUp).position;
      const double lost = kGatheringPace * length(now.position - player.burst_from) / length(now.velocity);
      player.moving_since = std::max(now.time - std::min(lost, kLongestWindUp), player.stopped_at);
    } else {
      player.moving_since =
          std::max({player.still_at - lag - 0.5 * hold, player.stopped_at, before.time - kLongestWindUp});
      player.burst_from = before.position;
    }
  } else if (player.moving && is_shorter(now.velocity, kStopSpeed * radius + noise)) {
    player.moving = false;
    player.stopped_at = std::max(player.moving_since, before.time - 3 * lag);
    player.braked_at = braking_began(player);
    if (is_longer(now.position - player.burst_from, kLeastBurst * radius) && is_a_burst(player))
      player.burst_at = now.time;
  }
  (is_longer(now.velocity, kCreepSpeed * radius + noise) ? player.stirred_at : player.still_at) = now.time;

  if (now.time - player.stirred_at > kTurnAfterMove && is_longer(now.facing - before.facing, kTurnSpeed * dt))
    player.turned_at = now.time;
}

// After a moment's pause, which an about-turn has in it too.
bool goes_on_the_same_way(const Player& player) {
  constexpr double kSameWay = 0.7;  // the cosine of 45 degrees
  const Vec before = player.sample_at(player.now.time - 2 * kLongestWindUp).velocity;
  return dot(player.now.velocity, before) > kSameWay * length(player.now.velocity) * length(before);
}

// Taps of the stick, or a chain of dashes. One long move ends the spell.
void note_fits(Player& player, bool burst_begins) {
  const double now = player.now.time;
  const double pause = now - player.burst_at;
  if (burst_begins && pause < kBurstRhythm && (pause > kLongestWindUp || goes_on_the_same_way(player)))
    player.fitful_until = now + kBurstRhythm;
  if (player.dashed()) {
    player.burst_at = now;
    player.burst_from = player.now.position;
  } else if (now < player.fitful_until && !is_a_burst(player)) {
    player.fitful_until = now;
  }
}

// Samples fall on the world's clock, not on frames, so the history is the same at any frame rate.
void record(Player& player) {
  const double interval = player.acuity.sample_interval;
  if (player.next_sample_at < player.before.time) {  // it slept, or the interval has changed
    if (player.history.newest().time < player.before.time) player.history.push(player.before);
    player.next_sample_at = (std::floor(player.before.time / interval + kTiny) + 1) * interval;
  }
  for (; player.next_sample_at <= player.now.time + kSameMoment; player.next_sample_at += interval) {
    Snapshot sample = player.jumped() ? player.before : between(player.before, player.now, player.next_sample_at);
    sample.time = std::min(player.next_sample_at, player.now.time);
    player.history.push(sample);
  }
}

// A vendor's sway is no news.
void note_attention(Player& player, const Pose& pose, double now) {
  if (!pose.has_attention) {
    player.attended_at = kNever;
  } else if (!player.attends() || is_longer(pose.attention - player.attention, 0.3 * player.acuity.radius)) {
    player.attention = pose.attention;
    player.attended_at = player.posed_at = now;
  }
}

void take_pose(Player& player, const Pose& pose, double end) {
  const double dt = end - player.posed.time;
  note_attention(player, pose, end);
  if (pose.facing != player.facing || pose.position != player.filter.reported || pose.height != player.height)
    player.posed_at = end;
  player.height = pose.height;
  if (pose.facing != player.facing) player.posed.facing = direction_of(player.facing = pose.facing);

  // A dash is remembered for one step after it lands, when the player's true velocity is known again.
  const Vec stride = pose.position - player.filter.reported;
  if (!player.dashing || pose.teleported) player.dash = kZero;
  player.teleported = pose.teleported;
  const double interval = news_interval(player.filter, end, dt);
  player.dashing =
      !pose.teleported && is_longer(stride - pose.velocity * interval, player.acuity.dash_speed * interval);
  if (player.dashing) player.dash += stride;

  Tracker state{pose.position, pose.teleported ? kZero : player.now.velocity};
  if (player.jumped()) {
    restart_filter(player.filter, state, end);
  } else {
    state = clean_pose(player.filter, pose.position, end, dt, player.acuity.radius);
  }
  player.posed = {end, state.position, pose.has_velocity ? pose.velocity : state.velocity, player.posed.facing};
}

}  // namespace

void start_observing(Player& player, const Pose& pose, double now) {
  const Vec facing = direction_of(pose.facing);
  player.facing = pose.facing;
  player.height = pose.height;
  player.trail.restart(pose.place(), facing);
  player.posed = player.before = player.now = {now, pose.position, kZero, facing, player.trail.end()};
  restart_filter(player.filter, {pose.position, kZero}, now);
  player.filter.changed_at = player.next_sample_at = kLongAgo;
  player.still_at = now;
  player.history.push(player.now);
}

bool observe(Player& player, const Pose& pose, double start, double end) {
  if (player.posed.time < start) player.posed.time = player.now.time = player.still_at = start;  // it slept
  const Snapshot last = player.posed;
  const bool was_moving = player.moving;
  const bool had_dashed = player.dashed();
  take_pose(player, pose, end);
  const double time = player.is_sudden() ? end : std::min(end, on_the_clock(end, kGlance));
  if (time < player.now.time + kSameMoment && !player.is_sudden()) return false;

  player.before = player.now;
  Snapshot& now = player.now = between(last, player.posed, time);
  const double elapsed = time - player.before.time;
  const bool is_clean = !pose.has_velocity && player.filter.lag == 0 && !player.is_sudden() &&
                        (last.velocity != kZero || now.velocity != kZero);
  now.velocity =
      is_clean && !player.filter.hovers() ? (now.position - player.before.position) / elapsed : player.posed.velocity;
  if (pose.teleported) {
    player.trail.restart(pose.place(), pose.has_camera ? direction_of(pose.camera_facing) : now.facing);
  } else {
    player.trail.extend({now.position, pose.height}, player.crumb_spacing());
  }
  now.trail_along = player.trail.end();

  note_starts_and_stops(player, elapsed);
  note_fits(player, (player.moving && !was_moving) || (player.dashed() && !had_dashed));
  record(player);
  player.manoeuvre = manoeuvre_of(player);
  return true;
}

Snapshot live_at(const Player& player, double time) {
  Snapshot live = player.jumped() ? player.now : between(player.before, player.now, time);
  live.position += player.now.velocity * std::max(0.0, time - player.now.time);
  live.time = time;
  live.velocity = player.now.velocity;
  return live;
}

}  // namespace kite::follow
