// All that is worked out once for a grade, and shared by its measures and its worst moments.
#pragma once

#include "lab/camera/game_camera.hpp"
#include "lab/grade/delay.hpp"
#include "lab/grade/escort.hpp"
#include "lab/grade/grade.hpp"
#include "lab/grade/smoothness.hpp"

namespace kite::lab {

// An unbroken run of samples beyond a limit.
struct Spell {
  std::size_t worst;  // the sample
  double excess;      // there
  double seconds;
};

struct Evidence {
  Evidence(Motion measured, const Take& take, int number, const CameraRig& rig);

  Motion motion;
  Smoothness smoothness;
  std::optional<Delay> delay;
  std::optional<EscortScore> escort;
  std::vector<Spell> past_max;
  std::vector<Spell> breaches;   // of personal space
  std::vector<Spell> blockings;  // of the view
  std::vector<Spell> lurches;    // acceleration past what a runner can do
  std::vector<std::size_t> stops;
  std::vector<std::size_t> reversals;
  std::vector<std::size_t> side_changes;
  std::vector<Sighting> sightings;  // evenly over the samples
};

std::vector<BadMoment> worst_moments(const Evidence& evidence);

}  // namespace kite::lab
