// The real-time channel: what the player is truly doing, and the history that followers read τ late.
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

constexpr double kCreepSpeed = 0.02;  // m/s
constexpr double kStartSpeed = 0.25;
constexpr double kStopSpeed = 0.1;
constexpr double kJitterRadius = 0.03;   // m
constexpr double kLongestWindUp = 0.15;  // s from the first creep to the start speed that count as part of the start
constexpr double kTurnAfterMove = 0.3;   // s in which a turn still belongs to the step just taken
constexpr double kTurnSpeed = 0.1;       // rad/s

// Physics and tracking make a standing body tremble. Motion that goes on without getting anywhere is not motion.
bool only_jitters(Player& player, Vec position, Vec velocity, double dt) {
  if (is_longer(position - player.hover_at, kJitterRadius)) {
    player.hover_at = position;
    player.hover_motion = 0;
  } else if (is_longer(velocity, kStopSpeed)) {
    player.hover_motion += dt;
  }
  return player.hover_motion > 1.2 * kJitterRadius / kStopSpeed;
}

void note_starts_and_stops(Player& player, const Snapshot& before, double dt) {
  const double now = player.now.time;
  if (!player.moving && player.speed > kStartSpeed) {
    player.moving = true;
    player.moving_since = std::max({player.still_at, player.stopped_at, before.time - kLongestWindUp});
  } else if (player.moving && player.speed < kStopSpeed) {
    player.moving = false;
    player.stopped_at = before.time;
  }
  (player.speed > kCreepSpeed ? player.stirred_at : player.still_at) = now;

  const bool turning = is_longer(player.now.facing - before.facing, kTurnSpeed * dt);
  if (turning && now - player.stirred_at > kTurnAfterMove) player.turned_at = now;
}

// Samples fall on their own clock, not on frames, so the history is the same at any frame rate.
void record(Player& player, const Snapshot& before) {
  const bool jumped = player.dashing || player.teleported;
  while (player.history.newest().time + player.sample_interval <= player.now.time) {
    const double time = std::max(player.history.newest().time + player.sample_interval, before.time);
    Snapshot sample = jumped ? before : between(before, player.now, time);
    sample.time = time;
    player.history.push(sample);
  }
}

}  // namespace

void start_observing(Player& player, const Pose& pose, double now) {
  player.next_pose = pose;
  player.next_pose.teleported = false;
  player.trail.restart(pose.position, pose.facing);
  player.now = {now, pose.position, kZero, pose.facing, player.trail.end()};
  player.still_at = now;
  player.history.push(player.now);
}

void observe(Player& player, const Pose& pose, double now, double dt) {
  const Snapshot before = player.now;
  const Vec stride = pose.position - before.position;

  // A dash is remembered for one tick after it lands, when the player's true velocity is known again.
  if (!player.dashing) player.dash = kZero;
  player.teleported = pose.teleported;
  player.dashing = !pose.teleported && is_longer(stride, player.dash_speed * dt);
  if (player.dashing) player.dash += stride;

  Vec velocity = player.dashing ? before.velocity : stride / dt;
  if (only_jitters(player, pose.position, velocity, dt)) velocity = kZero;
  if (pose.teleported) {
    velocity = player.dash = kZero;
    player.trail.restart(pose.position, pose.has_camera ? pose.camera : pose.facing);
  } else {
    player.trail.extend(pose.position);
  }
  player.now = {now, pose.position, velocity, pose.facing, player.trail.end()};
  player.speed = length(velocity);
  player.acceleration = mix(player.acceleration, (velocity - before.velocity) / dt, smoothing(dt, 0.04));

  note_starts_and_stops(player, before, dt);
  record(player, before);
}

}  // namespace kite::follow
