// What went wrong, in a designer's words.
#pragma once

#include "lab/expect/gauges.hpp"

namespace kite::lab {

// Such as "0.48 m" or "CatchUp".
std::string reading_text(const Gauge& gauge, double value, int digits);
// A sentence for a reading that is too low or too high, with {time:.1f} and perhaps {value} to be filled in.
const char* fault_wording(const Gauge& gauge, bool is_too_low);

}  // namespace kite::lab
