// What is known about a player: the true present, and a history for the delayed channel. Written by sense/.
#pragma once

#include <cstdint>

#include "follow/model/trail.hpp"

namespace kite::follow {

inline constexpr double kLongAgo = -1e9;  // s
inline constexpr double kNever = 1e12;    // s

inline constexpr double kPlayersBraking = 67;  // radii/s²: 20 m/s², as is usual in games

// The player is looked at on the world's clock, and not on frames, so that the path is the same at any frame rate.
inline constexpr double kGlance = 1.0 / 60;  // s
inline constexpr double kSameMoment = 1e-6;  // s that summing frame times can be out by

// The last multiple of `interval`, at or before `time`.
inline double on_the_clock(double time, double interval) {
  return std::floor((time + kSameMoment) / interval) * interval;
}

// As the game gives it.
struct Pose {
  Vec position{};
  double facing = 0;
  double camera_facing = 0;
  Vec camera_position{};
  bool teleported = false;
  bool has_camera = false;
  bool has_camera_position = false;
  bool has_velocity = false;
  double height = 0;
  Vec velocity{};
  double radius = 0;  // 0 leaves it to the presets
  Motion ground;
  bool has_attention = false;
  Vec attention{};

  bool operator==(const Pose&) const = default;
  Place place() const { return {position, height}; }
};

struct Snapshot {
  double time = 0;
  Vec position{};
  Vec velocity{};
  Vec facing{1, 0};
  double trail_along = 0;

  Vec looks_toward() const { return unit_or(facing, {1, 0}); }
};

// Its facing may be shorter than a unit.
inline Snapshot between(const Snapshot& from, const Snapshot& to, double time) {
  if (time >= to.time - kTiny) return to;
  const double share = (time - from.time) / (to.time - from.time);
  return {time, mix(from.position, to.position, share), mix(from.velocity, to.velocity, share),
          mix(from.facing, to.facing, share), mix(from.trail_along, to.trail_along, share)};
}

// A position and velocity that follow measurements smoothly, with no lag at a steady pace: an alpha-beta filter.
struct Tracker {
  Vec position{};
  Vec velocity{};

  // With no lag it takes the measurement as it is.
  void track(Vec measured, double elapsed, double lag) {
    const double share = smoothing(elapsed, lag);
    const Vec surprise = measured - position - velocity * elapsed;
    position = measured - surprise * squared(1 - share);
    velocity += surprise * (share * share / elapsed);
  }
};

// What it takes to clean the game's poses of jitter, and of being held between physics or network updates.
struct PoseFilter {
  Tracker clean;  // at `changed_at`
  Vec reported{};
  Vec stride{};  // that brought it there
  double changed_at = 0;
  double last_gap = 0;  // s from the report before
  double hold = 0;      // s for which poses have lately been held
  double held_at = kLongAgo;
  Vec raw_velocity{};
  Vec raw_change{};   // of that velocity
  double zigzag = 0;  // m²: how far the last change undid the one before
  double noise = 0;   // m²
  double lag = 0;     // s; 0 while poses are clean

  Vec hover_at{};         // the player has not left this spot,
  double hover_path = 0;  // for all these metres of moving,
  int hover_turns = 0;    // and these reversals
  Vec hover_velocity{};
  bool hovers_fast = false;
  double hovered_at = -kNever;

  bool hovers() const { return hovered_at == changed_at; }
};

// What the player is about to do: keep up an acceleration for so long, and then hold their velocity.
struct Manoeuvre {
  Vec acceleration{};
  double seconds = 0;

  Vec change() const { return acceleration * seconds; }
  // How far it has moved them off their present course by then.
  Vec drift(double time) const {
    const double spent = std::min(time, seconds);
    return acceleration * (spent * (time - 0.5 * spent));
  }
};

// What the party's presets ask of the senses.
struct Acuity {
  double sample_interval = 1;
  double dash_speed = 1e9;
  double radius = 1;  // of the player
};

struct Player {
  static constexpr std::size_t kHistoryLength = 128;

  Snapshot posed;     // at the end of the step
  Snapshot now;       // at the latest glance
  Snapshot before;    // at the one before
  double facing = 0;  // degrees, as reported
  double height = 0;  // likewise
  Acuity acuity;
  PoseFilter filter;
  Manoeuvre manoeuvre;

  bool moving = false;  // with hysteresis
  bool dashing = false;
  bool teleported = false;
  double posed_at = kLongAgo;  // when the pose last changed
  double moving_since = kLongAgo;
  double stopped_at = kLongAgo;
  double braked_at = kLongAgo;   // when that stop began
  double still_at = 0;           // the last time it did not so much as creep
  double stirred_at = kLongAgo;  // the last time it did
  double turned_at = kLongAgo;   // the last time it turned on the spot
  Vec dash{};                    // the jump that is under way or just ended; otherwise zero

  Vec burst_from{};                // where the latest move began
  double burst_at = kLongAgo;      // when the last short move or dash ended
  double fitful_until = kLongAgo;  // it moves in fits and starts, which are best followed as one move

  Vec attention{};              // what they last turned their mind to,
  double attended_at = kNever;  // and when; never while there is nothing
  double next_sample_at = 0;
  Trail trail;
  Ring<Snapshot, kHistoryLength> history;

  const Snapshot& sample_at(double time) const {
    return history[std::max<std::size_t>(history.first_above(&Snapshot::time, time + kSameMoment), 1) - 1];
  }
  // A shorter burst of speed is more likely a hiccup in the game's frame timing.
  bool dashed() const { return is_longer(dash, 3.3 * acuity.radius); }
  bool attends() const { return attended_at != kNever; }
  bool jumped() const { return dashing || teleported; }
  bool is_sudden() const { return teleported || dash != kZero; }
  double crumb_spacing() const { return acuity.radius * (2.0 / 3); }
};

// One follower's delayed channel.
struct Perception {
  Snapshot seen;  // the player, τ ago
  double speed = 0;
  Vec course{};  // the seen velocity, with wobble smoothed out of its direction
  Vec mean_velocity{};
  double mean_speed = 0;
  double sidestepping = 0;  // how much of late they have moved across their facing, from 0 to 1,
  double sidestep = 0;      // and their mean m/s to its left
  double surprise = 0;      // m/s by which the seen velocity changed since the last beat
  Snapshot floor;           // nothing older is used: it predates a jump, or what the follower has already looked at
  float turning = 0;        // the mean of late of the sine by which their course has differed from its own mean,
  float veering = 0;        // and the mean of its size. In a weave, the first cancels out and the second does not
};

}  // namespace kite::follow
