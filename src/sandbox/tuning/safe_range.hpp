// The band under a main slider.
#pragma once

#include "lab/check/sweep.hpp"
#include "sandbox/workspace/shelf.hpp"

namespace kite::sandbox {

// Along the foot of the slider that was last drawn. Gives what breaks at the value under the mouse, or nothing.
std::string draw_safe_range(const lab::Sweep* sweep, const lab::Parameter& which, const Shelf& shelf);

}  // namespace kite::sandbox
