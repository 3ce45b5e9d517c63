// The samples that the lanes and plots draw.
#pragma once

#include <imgui.h>

#include "lab/take/plot_data.hpp"

namespace kite::sandbox {

// One follower in one version of the take.
struct Series {
  std::vector<lab::PlotSample> samples;
  std::string name;
  ImU32 colour = 0;
  bool is_selected = false;  // in the take on show
  bool is_rival = false;
};

// A plot of hours reads the summaries of all of them, which is too much for every frame, and it hardly changes.
struct PlottedSeries {
  std::vector<Series> series;
  lab::TickRange ticks;
  int selected = 0;
  const lab::Take* take = nullptr;  // only to tell it from another
  double gathered_at = 0;           // s, on Dear ImGui's clock
};

}  // namespace kite::sandbox
