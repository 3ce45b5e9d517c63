// A take as CSV, a row per follower per tick.
#pragma once

#include <functional>
#include <string_view>

#include "lab/take/take.hpp"

namespace kite::lab {

inline constexpr std::string_view kTraceHeader =
    "t,follower,state,x,y,vx,vy,facing,target_x,target_y,side,player_x,player_y,player_facing,urgency,gait,events,"
    "height,player_height,gaze,order\n";

// Hands the text to `write` a piece at a time.
void write_trace(const Take& take, const std::function<void(std::string_view)>& write);
// The rows of a few ticks, to go under the header.
std::string trace_rows(const Take& take, TickRange range);

}  // namespace kite::lab
