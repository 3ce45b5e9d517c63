// The pane under the world: the transport's buttons, the state lanes and the plots.
#pragma once

#include "sandbox/commands/file_commands.hpp"
#include "sandbox/timeline/series.hpp"
#include "sandbox/timeline/time_axis.hpp"
#include "sandbox/ui/tabs.hpp"

namespace kite::sandbox {

void draw_transport_bar(Session& session, TimeWindow& window, Tabs& tabs, FileCommands& files, Notices& notices);

class Plots {
 public:
  TimeWindow window;

  // `chosen` holds the keys of the plots on show, which the designer may change.
  void draw(Session& session, const Cast& cast, const Shelf& shelf, const lab::CameraRig& rig,
            std::vector<std::string>& chosen);

 private:
  const std::vector<Series>& series_to_plot(const Moment& moment, const Cast& cast, lab::TickRange ticks);

  PlottedSeries plotted_;
};

}  // namespace kite::sandbox
