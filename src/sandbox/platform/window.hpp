// SDL, Dear ImGui and ImPlot, from start-up to shutdown.
#pragma once

#include "sandbox/platform/renderer.hpp"

namespace kite::sandbox {

struct WindowOptions {
  int width = 0;  // 0 fits the desktop
  int height = 0;
  bool offscreen = false;
  bool software = false;
  bool size_is_a_wish = false;  // such as the last launch's, which may have been on a larger screen
};

class Window {
 public:
  // Throws a UserError where no window can be had.
  explicit Window(const WindowOptions& options);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  void begin_frame();
  // With a `picture`, the frame goes into that, and is not shown.
  void end_frame(lab::Image* picture = nullptr);
  void set_title(const std::string& title);
  bool is_minimised() const;
  void restore();

 private:
  SDL_Window* window_ = nullptr;
  std::unique_ptr<Renderer> renderer_;
};

}  // namespace kite::sandbox
