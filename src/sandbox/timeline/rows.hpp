// The timeline's rows, each a legend and a plot.
#pragma once

#include "sandbox/timeline/time_axis.hpp"
#include "sandbox/ui/rival_style.hpp"

namespace kite::sandbox {

// The title at the cursor, and under it values spread across the legend.
void draw_legend(const char* title, const char* help, const std::vector<std::pair<std::string, ImU32>>& values);
// The top of the current plot's scale.
void draw_scale(double top);

void draw_lanes(Desk& desk, const TimeAxis& axis, const std::vector<Series>& series, float height);
void draw_camera_plot(Desk& desk, const TimeAxis& axis, float height);

}  // namespace kite::sandbox
