#pragma once

namespace kite::bench {

// Prints the time and memory to record, save, open and seek an 8-hour take, against one a tenth as long.
void measure_long_run();

}  // namespace kite::bench
