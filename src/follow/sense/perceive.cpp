#include "follow/sense/perceive.hpp"

namespace kite::follow {
namespace {

constexpr double kShortestSpan = 1e-4;  // s
constexpr double kGlimpse = 0.3;        // s of a start that it takes in while reacting, and so knows a walk from a run
constexpr double kGistLag = 0.7;        // s over which fits and starts are evened out

Snapshot sample_at(const Player& player, const Snapshot& floor, double time) {
  if (time <= floor.time) return floor;
  const double later = std::max(0.0, (player.history.newest().time - time) / player.acuity.sample_interval + 1);
  const auto guess = static_cast<std::uint32_t>(std::min<double>(later, Player::kHistoryLength));
  const std::size_t next = player.history.first_above(&Snapshot::time, time, guess);
  if (next == 0) return player.history[0];
  const Snapshot& from = player.history[next - 1].time > floor.time ? player.history[next - 1] : floor;
  if (next == player.history.size()) return between(from, player.now, time);

  const Snapshot& to = player.history[next];
  Snapshot seen = between(from, to, time);
  // The mean velocity between samples misses nothing that happened in between, whatever the frame rate.
  if (to.time - from.time > kShortestSpan && seen.velocity != kZero)
    seen.velocity = at_most((to.position - from.position) / (to.time - from.time), player.acuity.dash_speed);
  return seen;
}

// Times the usual smoothing. A single turn is taken up promptly, but turns that keep undoing each other are not.
double discount_weaving(Perception& view, double elapsed) {
  constexpr double kHabit = 0.8;   // s
  constexpr double kWobble = 0.1;  // the sine of 6 degrees, which noise alone may give
  const double turn = cross(view.mean_velocity, view.seen.velocity) / std::max(view.mean_speed * view.speed, kTiny);
  const double share = smoothing(elapsed, kHabit);
  view.turning = static_cast<float>(mix(view.turning, turn, share));
  view.veering = static_cast<float>(mix(view.veering, std::abs(turn), share));
  if (view.veering < kTiny * kTiny) view.turning = view.veering = 0;  // subnormal numbers are slow
  return mix(1, 2.5, ramp(view.veering - std::abs(view.turning), kWobble, 2 * kWobble));
}

// Dividing one mean by the other smooths direction alone: a change of pace gets through at once.
void smooth_course(Perception& view, double elapsed, double smoothing_time) {
  constexpr double kAboutTurn = -0.6;  // the cosine of 127 degrees
  // An about-turn is no wobble. Smoothed, it would send the follower on the old way as the player gathers speed.
  const double along = dot(view.seen.velocity, view.mean_velocity);
  if (along < 0 && along < kAboutTurn * view.speed * length(view.mean_velocity))
    view.mean_velocity = view.seen.velocity * (view.mean_speed / view.speed);

  const double share = smoothing(elapsed + kTiny, smoothing_time);
  view.mean_velocity = mix(view.mean_velocity, view.seen.velocity, share);
  view.mean_speed = mix(view.mean_speed, view.speed, share);
  if (view.mean_speed < kTiny * kTiny) {
    view.mean_velocity = view.course = kZero;
    view.mean_speed = 0;
  } else {
    view.course = view.mean_velocity * (view.speed / view.mean_speed);
  }
}

// A player who strafes will soon come back, so their sidesteps are taken up slowly, and to and fro cancel out.
void discount_sidesteps(Perception& view, double elapsed) {
  constexpr double kHabit = 0.6;       // s
  constexpr double kCommitment = 1.5;  // s
  const Vec left = left_of(view.seen.facing);
  const double aside = dot(view.seen.velocity, left);
  view.sidestepping = mix(view.sidestepping, std::abs(aside) > 0.8 * view.speed ? 1 : 0, smoothing(elapsed, kHabit));
  view.sidestep = mix(view.sidestep, aside, smoothing(elapsed, kCommitment));
  if (view.sidestepping > 0.4)
    view.course += left * ((view.sidestep - dot(view.course, left)) * ramp(view.sidestepping, 0.4, 0.7));
}

}  // namespace

Snapshot recall(const Player& player, const Snapshot& floor, double time) {
  Snapshot seen = sample_at(player, floor, time);
  if (player.filter.lag == 0 || time <= floor.time || seen.velocity == kZero) return seen;
  // The delay leaves time to look to either side of a noisy sample. A short look would only magnify the noise.
  const double back = std::min(kBeat, time - floor.time);
  const double on = std::min(kBeat, player.now.time - time);
  if (back + on < 0.5 * kBeat) return seen;
  const Vec before = sample_at(player, floor, time - back).position;
  const Vec after = sample_at(player, floor, time + on).position;
  seen.position = mix(seen.position, mix(before, after, back / (back + on)), 0.5);
  seen.velocity = (after - before) / (back + on);
  return seen;
}

void look_now(Perception& view, const Snapshot& live) {
  view.seen = view.floor = live;
  view.course = view.mean_velocity = live.velocity;
  view.speed = view.mean_speed = length(live.velocity);
  view.surprise = 0;
}

void perceive(Perception& view, const Follower& follower, const Beat& beat) {
  const Player& player = beat.player();
  const Mind& mind = follower.mind;
  const double delayed = beat.now - follower.seat.reaction_delay;
  const double glimpse_ends = mind.cue_at + kGlimpse + 2 * player.filter.lag;
  if (mind.hurries() || player.dashed() || player.teleported) {
    view.floor = beat.live;
  } else if (mind.cue.code == KITE_REASON_START_CONFIRMED && delayed >= mind.cue_at - 0.5 * kGlance &&
             view.floor.time < glimpse_ends) {
    view.floor = recall(player, view.floor, std::min(beat.now, glimpse_ends));
  }

  const Snapshot last = view.seen;
  view.seen = recall(player, view.floor, delayed);
  if (beat.is_fitful() && !mind.hurries() && !follower.values->answers_instantly) {
    Tracker gist{last.position, last.velocity};
    if (view.seen.time > last.time + kTiny) gist.track(view.seen.position, view.seen.time - last.time, kGistLag);
    view.seen.position = gist.position;
    view.seen.velocity = gist.velocity;
  }
  // A sway is not worth turning the head for.
  if (player.filter.hovers() && view.seen.velocity == kZero &&
      is_shorter(view.seen.position - last.position, player.acuity.radius))
    view.seen.position = last.position;
  view.speed = length(view.seen.velocity);
  view.surprise = length(view.seen.velocity - last.velocity);
  smooth_course(view, beat.elapsed, follower.values->follow_course_smoothing * discount_weaving(view, beat.elapsed));
  if (!follower.values->answers_instantly) discount_sidesteps(view, beat.elapsed);
}

}  // namespace kite::follow
