// The sandbox's loop: events in, time on, panels out.
#pragma once

#include "sandbox/platform/controls.hpp"
#include "sandbox/platform/window.hpp"
#include "sandbox/shell/desk.hpp"

namespace kite::sandbox {

class App {
 public:
  App(Workspace& workspace, const WindowOptions& options);

  // Until the designer quits.
  void run();
  // One turn of the loop, in which `seconds` pass.
  void frame(double seconds);
  void handle(const SDL_Event& event);
  // Whether there is nothing to draw: the window is minimised, or the world waits and the designer has let go.
  bool is_at_rest() const;
  // The window as it looks at the playhead.
  lab::Image picture();
  // The whole window over a range of the take on show.
  void save_gif(const lab::Path& path, lab::TickRange range);

  const Desk& desk() const { return desk_; }

 private:
  void rest();
  bool world_waits() const;
  bool keys_are_taken() const;
  void handle_while_exporting(const SDL_Event& event);
  void gate_interface_input();
  void work_on_export();
  // With a `picture`, into that, as if `seconds` had passed.
  void draw(lab::Image* picture = nullptr, double seconds = 0);

  Window window_;
  Controls controls_;  // after the window, because its gamepads must close before SDL does
  Desk desk_;

  bool has_chord_ = false;    // for the next frame to see
  double quiet_seconds_ = 0;  // since the last event, or anything that moved
};

}  // namespace kite::sandbox
