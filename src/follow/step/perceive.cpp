// The delayed channel: speed, direction and facing all reach the follower τ late.
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

constexpr double kAboutTurn = -0.6;       // the cosine of 127 degrees
constexpr double kPurposefulSpeed = 0.6;  // m/s
constexpr double kShortestSpan = 1e-4;    // s

Snapshot recall(const Player& player, const Snapshot& floor, double time) {
  if (time <= floor.time) return floor;
  const double later_samples = std::max(0.0, (player.history.newest().time - time) / player.sample_interval + 1);
  const std::size_t next = player.history.first_above(&Snapshot::time, time, static_cast<std::uint32_t>(later_samples));
  if (next == 0) return player.history[0];
  const Snapshot& from = player.history[next - 1].time > floor.time ? player.history[next - 1] : floor;
  if (next == player.history.size()) return between(from, player.now, time);

  const Snapshot& to = player.history[next];
  Snapshot seen = between(from, to, time);
  // The mean velocity between samples misses nothing that happened in between, whatever the frame rate.
  if (to.time - from.time > kShortestSpan)
    seen.velocity = at_most((to.position - from.position) / (to.time - from.time), player.dash_speed);
  return seen;
}

}  // namespace

void forget_the_past(Follower& follower, const Player& player) {
  const Snapshot& now = player.now;
  follower.perception = {now, now, player.speed, now.velocity, now.velocity, player.speed};
}

bool is_about_turn(const Perception& view, Vec heading) {
  const double along = dot(view.seen.velocity, heading);
  return along < 0 && view.speed > kPurposefulSpeed && along < kAboutTurn * view.speed * length(heading);
}

void perceive(Follower& follower, const Tick& tick) {
  Perception& view = follower.perception;
  const Player& player = tick.player;
  // A follower in a hurry watches the player directly. Afterwards the delay builds up again from that last look.
  if (follower.hurries() || player.dashed() || player.teleported) view.floor = player.now;
  view.seen = recall(player, view.floor, tick.now - follower.reaction_delay);
  view.speed = length(view.seen.velocity);

  // An about-turn is no wobble. Smoothed, it would send the follower on the old way as the player gathers speed.
  if (is_about_turn(view, view.mean_velocity)) view.mean_velocity = view.seen.velocity * (view.mean_speed / view.speed);

  // Dividing one mean by the other smooths direction alone: a change of pace gets through at once.
  const double share = smoothing(tick.dt, follower.values->follow_course_smoothing);
  view.mean_velocity = mix(view.mean_velocity, view.seen.velocity, share);
  view.mean_speed = mix(view.mean_speed, view.speed, share);
  if (view.mean_speed < kTiny) {
    view.mean_velocity = view.course = kZero;
    view.mean_speed = 0;
  } else {
    view.course = view.mean_velocity * (view.speed / view.mean_speed);
  }
}

bool is_in_view(const Follower& follower) {
  const Snapshot& seen = follower.perception.seen;
  const Vec facing = seen.looks_toward();
  const Vec bearing = unit_or(follower.body.position - seen.position, facing);
  return dot(bearing, facing) > follower.values->view_cosine;
}

}  // namespace kite::follow
