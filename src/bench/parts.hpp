// The benchmark's parts. Each prints its figures; docs/performance.md gives the method.
#pragma once

#include "lab/io/files.hpp"
#include "lab/level/level.hpp"

namespace kite::bench {

// These two give how many times faster than DetourCrowd Kite was.
double race_in_the_open();
double race_among_walls(const lab::Level& level);

void measure_scaling();
void measure_memory(const lab::Level& level);
void measure_what_if();
void compare_grades(const lab::Level& level, const lab::Path& traces);

}  // namespace kite::bench
