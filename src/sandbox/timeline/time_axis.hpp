// The time axis that the lanes and plots share, with its cursors and what the mouse does on it.
#pragma once

#include "sandbox/ui/desk.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {

inline constexpr float kLegendWidth = 186;

// Such as "1:05.20" or "2:01:05.20", from the start of the take.
std::string clock_text(double seconds);
// Seeks, or with Shift selects the loop. For the last item, which spans these times.
void scrub(Desk& desk, double from_time, double to_time);

class TimeAxis {
 public:
  // Scrolls to keep the playhead in view.
  explicit TimeAxis(Desk& desk);

  lab::TickRange ticks() const { return ticks_; }
  // Starts a plot to the right of the legends, from 0 up to `top`. If it gives true, call end_plot().
  bool begin_plot(const char* id, float height, double top, bool with_times) const;
  void end_plot(const char* landmark) const;
  // Between those two.
  float x_of(std::size_t tick) const;

 private:
  void draw_cursors() const;
  void handle_mouse() const;

  Desk& desk_;
  double start_ = 0;
  double end_ = 0;
  lab::TickRange ticks_;
};

}  // namespace kite::sandbox
