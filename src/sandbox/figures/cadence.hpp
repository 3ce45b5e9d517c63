// How many strides a body has taken, worked out from its last few seconds alone.
#pragma once

#include <vector>

#include "sandbox/figures/body_track.hpp"

namespace kite::sandbox {

inline constexpr double kGravity = 9.81;  // m/s²

// Strides a second, a stride being one step of each foot. Legs swing as pendulums, so short ones are quicker.
double stride_rate(double pace, double leg_length);

// The count of strides is an integral from the take's start, which would cost more the longer the take. So it starts
// afresh every few seconds, and the part of a stride that was left over is worked off by the next fresh start.
// The clock runs while the body stands too, when steps have no length.
class Cadence {
 public:
  struct Beat {
    double phase = 0;         // in strides
    double rate = 0;          // strides a second
    double pace = 0;          // m/s: the speed, with more for climbing and for turning
    double usual_pace = 0;    // its mean over the last moment
    double lasting_pace = 0;  // and over the stride or two that four legs need to change their order
  };

  // For times from `from` to `to`. Phases differ from those for another span by a whole number.
  Cadence(const BodyTrack& track, double leg_length, double from, double to);
  Beat at(double time) const;
  // A time at which the phase was at least `strides` short of its last, or else the first time.
  double time_before(double strides) const;

 private:
  long first_slot_;
  std::vector<Beat> beats_;  // at the start of each slot of time
};

}  // namespace kite::sandbox
