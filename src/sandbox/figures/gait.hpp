// Where a body's feet are. It depends on the track up to that time, and on nothing that was asked before.
#pragma once

#include "sandbox/figures/body_track.hpp"
#include "sandbox/figures/footing.hpp"

namespace kite::sandbox {

struct Legs {
  double length = 0.9;  // m from the hip to the ground
  // Where each foot stands at rest, ahead of the body's centre and to its left. The order is left and right, and for
  // four legs the hind pair and then the fore.
  std::vector<lab::Vec> stance;
};

struct Foot {
  lab::Vec3 sole{};
  double facing = 0;
  double lift = 0;  // m of the sole's height that are clear of the ground
  bool is_planted = true;
};

struct Stride {
  BodyState body;  // exactly as on the track
  std::vector<Foot> feet;
  double phase = 0;         // from 0, as the first foot lands, to 1
  double running = 0;       // from 0 at a walk to 1 at a run
  lab::Vec acceleration{};  // m/s², over the last moment
};

// Nothing if the body is not in the world then.
std::optional<Stride> stride_at(const BodyTrack& track, double time, const Legs& legs, const Footing& footing);

}  // namespace kite::sandbox
