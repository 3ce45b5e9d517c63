// The slot's angle and distance over urgency, as the library evaluates them, with points to drag.
#pragma once

#include "sandbox/tuning/values.hpp"

namespace kite::sandbox {

// `follower` is marked on the curves, unless it is null.
void draw_curve_editor(const Tuner& tuner, Grab& grab, const lab::Preset& preset, const lab::FollowerFrame* follower);

}  // namespace kite::sandbox
