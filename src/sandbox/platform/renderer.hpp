// Puts Dear ImGui's triangles on a window.
#pragma once

#include <SDL.h>

#include <memory>

#include "lab/io/png.hpp"

namespace kite::sandbox {

class Renderer {
 public:
  virtual ~Renderer() = default;
  virtual void begin_frame() = 0;
  // Draws what ImGui::Render() made.
  virtual void draw() = 0;
  // Between draw() and present().
  virtual void read_pixels(lab::Image& image) = 0;
  virtual void present() = 0;
};

// Each sets up ImGui's SDL2 back end too, and gives null if it cannot run here.
std::unique_ptr<Renderer> make_opengl_renderer(SDL_Window* window);
// For a machine without OpenGL, such as a build server taking screenshots.
std::unique_ptr<Renderer> make_software_renderer(SDL_Window* window);

}  // namespace kite::sandbox
