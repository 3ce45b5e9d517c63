// A body's motion over time, as far as a game's animators would know it.
#pragma once

#include <functional>
#include <optional>

#include "lab/take/take.hpp"

namespace kite::sandbox {

struct BodyState {
  lab::Place place;
  lab::Vec velocity{};  // over the ground that it stands on
  double facing = 0;
  double neck = 0;  // degrees from its facing to its gaze
};

// By the time in seconds. It gives nothing for a time at which the body is not in the world.
using BodyTrack = std::function<std::optional<BodyState>(double time)>;

// Between ticks these go straight from one to the next. What they are given must outlive them.
BodyTrack player_track(const lab::Take& take);
BodyTrack follower_track(const lab::Take& take, int number);
BodyTrack walker_track(const lab::Walker& walker);
BodyTrack passer_track(const lab::Capture& capture, int who);
BodyTrack standing_track(lab::Vec position, double facing);

}  // namespace kite::sandbox
