// Timing. Contenders take turns, so that whatever else the machine is doing slows them alike.
#pragma once

#include <functional>

#include "bench/scene.hpp"

namespace kite::bench {

// Of this process's processor time.
double seconds_for(const std::function<void()>& work);
// Nanoseconds for each follower and step, by contender, from tick 1 up to `ticks`.
std::vector<double> race(const std::vector<Contender*>& contenders, std::size_t ticks);

}  // namespace kite::bench
