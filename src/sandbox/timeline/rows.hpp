// The timeline's rows, each a legend and a plot.
#pragma once

#include "lab/camera/camera.hpp"
#include "sandbox/timeline/series.hpp"
#include "sandbox/timeline/time_axis.hpp"
#include "sandbox/ui/rival_style.hpp"
#include "sandbox/workspace/shelf.hpp"

namespace kite::sandbox {

// What a row is drawn from.
struct PlotRow {
  const Moment& moment;
  const TimeAxis& axis;
  const std::vector<Series>& series;
  float height;
  bool with_times;

  // Of the selected follower.
  ImU32 ink() const {
    const auto selected = std::ranges::find(series, true, &Series::is_selected);
    return selected == series.end() ? colour::kAccent : selected->colour;
  }
};

// Figures at the playhead, for under a plot's title.
using Readings = std::vector<std::pair<std::string, ImU32>>;

void draw_lanes(const PlotRow& row, const Shelf& shelf);
Readings draw_camera_plot(const PlotRow& row, const lab::CameraRig& rig);

}  // namespace kite::sandbox
