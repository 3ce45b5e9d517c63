#include "follow/sense/pose_filter.hpp"

#include <utility>

namespace kite::follow {
namespace {

constexpr double kLongestHold = 0.105;  // s: updates at 10 Hz; any longer is a pause
constexpr double kNoiseMemory = 0.5;    // s
constexpr double kLeastNoise = 0.003;   // of the player's radius
constexpr double kLongestLag = 0.08;    // s
constexpr double kHeldLag = 0.04;       // s: an update lands up to a frame off its time
constexpr double kFastestSway = 3.5;    // radii/s
constexpr double kFromRest = 0.7;       // likewise
constexpr int kTremor = 4;              // reversals that tell anything faster from a player who doubles back
constexpr double kHoverRadius = 0.5;    // of the player's radius

// Jitter shows as changes of velocity that undo each other, three in a row. No real manoeuvre does that.
void gauge_noise(PoseFilter& filter, Vec velocity, double elapsed, double radius) {
  const Vec change = velocity - filter.raw_velocity;
  const double zigzag = std::max(0.0, -dot(change, filter.raw_change)) * (elapsed * elapsed);
  const double noise = elapsed < 0.5 * kLongestHold ? std::min(zigzag, filter.zigzag) : 0;
  filter.raw_velocity = velocity;
  filter.raw_change = change;
  filter.zigzag = zigzag;
  filter.lag = filter.hold > 0 ? kHeldLag : 0;
  if (noise == 0 && filter.noise == 0) return;
  filter.noise =
      mix(filter.noise, noise, smoothing(elapsed, noise > 20 * filter.noise ? 0.2 * kNoiseMemory : kNoiseMemory));
  if (filter.noise < squared(0.1 * kLeastNoise * radius)) filter.noise = 0;
  if (filter.noise < squared(kLeastNoise * radius)) return;
  // Jitter of a tenth of the radius earns the longest lag.
  filter.lag = std::max(filter.lag, kLongestLag * std::sqrt(std::min(1.0, std::sqrt(filter.noise) / (0.1 * radius))));
}

// Motion that goes on without getting anywhere, such as an idle animation's.
bool hovers(PoseFilter& filter, Tracker state, double dt, double radius) {
  const double reach = kHoverRadius * radius;
  if (is_longer(state.position - filter.hover_at, reach)) {
    filter.hover_at = state.position;
    filter.hover_path = 0;
    filter.hover_turns = 0;
    filter.hovers_fast = false;
  } else {
    filter.hovers_fast = filter.hovers_fast || is_longer(state.velocity, kFastestSway * radius);
    if (dot(state.velocity, filter.hover_velocity) < 0) filter.hover_turns = std::min(filter.hover_turns + 1, kTremor);
    filter.hover_path += length(state.velocity) * dt;
  }
  if (state.velocity != kZero) filter.hover_velocity = state.velocity;
  // An about-turn is one turn, and three reaches at most.
  return filter.hover_turns >= (filter.hovers_fast ? kTremor : 2) || filter.hover_path > 3.2 * reach;
}

}  // namespace

double news_interval(const PoseFilter& filter, double now, double dt) {
  const double since = now - filter.changed_at;
  return since <= kLongestHold ? since : dt;
}

Tracker clean_pose(PoseFilter& filter, Vec reported, double now, double dt, double radius) {
  const double since = now - filter.changed_at;
  Tracker& clean = filter.clean;
  if (reported == filter.reported) {
    if (since < filter.hold + 0.5 * dt) return {clean.position + clean.velocity * since, clean.velocity};
    filter.raw_velocity = filter.raw_change = kZero;
    return clean = {reported, kZero};
  }
  // A player who turns about is still for a moment too.
  const bool goes_on = dot(reported - filter.reported, filter.stride) > 0;
  filter.stride = reported - filter.reported;
  // So is one who lets go of the stick, but until then they were reported on every frame, and they start from rest.
  const bool has_paused = std::exchange(filter.last_gap, since) < 1.5 * dt && filter.hold == 0 &&
                          is_shorter(filter.stride, kFromRest * radius * since);
  if (since > 1.5 * dt && since <= kLongestHold && goes_on && !has_paused) {
    filter.hold = std::max(filter.hold, since);
    filter.held_at = now;
  } else if (since <= kLongestHold && now - filter.held_at > kNoiseMemory) {
    filter.hold = 0;
  }
  const double elapsed = news_interval(filter, now, dt);
  const bool was_hovering = filter.hovers();
  const bool was_clean = filter.lag == 0;
  gauge_noise(filter, filter.stride / elapsed, elapsed, radius);
  filter.reported = reported;
  filter.changed_at = now;
  if (filter.lag > 0) {
    // What it took for a velocity may have been the first of the jitter.
    if (was_clean && squared(clean.velocity * elapsed) < 9 * filter.zigzag && filter.hold == 0) clean.velocity = kZero;
    // A surprise that is too large for noise is a real manoeuvre, and is followed sooner.
    const double blur = 16 * filter.noise + squared(filter.hold > 0 ? clean.velocity * (2 * dt) : kZero) +
                        squared(kLeastNoise * radius);
    const double surprise = squared(reported - clean.position - clean.velocity * elapsed);
    clean.track(reported, elapsed, filter.lag * mix(0.4, 1.0, blur / (blur + surprise)));
  } else {
    clean = {reported, filter.raw_velocity};
  }
  if (hovers(filter, clean, elapsed, radius)) {
    if (!was_hovering) filter.hover_at = clean.position;  // it may have begun at the very edge of the spot
    filter.hovered_at = now;
  }
  return {clean.position, filter.hovers() ? kZero : clean.velocity};
}

void restart_filter(PoseFilter& filter, Tracker state, double now) {
  filter.clean = state;
  filter.stride = state.position - filter.reported;
  filter.reported = filter.hover_at = state.position;
  filter.raw_velocity = state.velocity;
  filter.raw_change = kZero;
  filter.hover_path = 0;
  filter.hover_turns = 0;
  filter.changed_at = now;
}

}  // namespace kite::follow
