// The time axis that the lanes and plots share, with its cursors and what the mouse does on it.
#pragma once

#include "sandbox/session/transport.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {

inline constexpr float kLegendWidth = 156;

// The stretch of time that the plots show.
struct TimeWindow {
  double seconds = 12;
  double end = 0;                          // the time at its right edge
  std::optional<std::size_t> loop_anchor;  // the tick where a Shift+drag began
  lab::TickRange framed;                   // the last loop that it was fitted to
};

// Seeks, or with Shift selects the loop. For the last item, which spans these times.
void scrub(Transport& transport, TimeWindow& window, double from_time, double to_time);

class TimeAxis {
 public:
  // Scrolls to keep the playhead in view.
  TimeAxis(Transport& transport, TimeWindow& window);

  lab::TickRange ticks() const { return ticks_; }
  double seconds() const { return end_ - start_; }
  // Starts a plot to the right of the legends, from 0 up to `top`, with a scale unless that is 0. If it gives true,
  // call end_plot().
  bool begin_plot(const char* id, float height, double top, bool with_times) const;
  void end_plot(const char* landmark) const;
  // Between those two.
  float x_of(std::size_t tick) const;

 private:
  void draw_cursors() const;
  void handle_mouse() const;

  Transport& transport_;
  TimeWindow& window_;
  double start_ = 0;
  double end_ = 0;
  lab::TickRange ticks_;
};

}  // namespace kite::sandbox
