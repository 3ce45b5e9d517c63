// A take as CSV, a row per follower per tick.
#pragma once

#include <functional>
#include <string_view>

#include "lab/take/take.hpp"

namespace kite::lab {

// Hands the text to `write` a piece at a time.
void write_trace(const Take& take, const std::function<void(std::string_view)>& write);
void write_trace(const Take& take, TickRange range, const std::function<void(std::string_view)>& write);

}  // namespace kite::lab
