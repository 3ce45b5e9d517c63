// Puts Dear ImGui's triangles on a window, and scenes with depth among them.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <memory>
#include <vector>

#include "lab/io/png.hpp"

namespace kite::sandbox {

struct SceneVertex {
  float x;  // these two, over the depth, run from -1 at the left and the top to 1 at the right and the bottom
  float y;
  float depth;  // m
  ImU32 colour;
};

// Triangles that are already lit, so that every renderer gives the same picture. Each shows from the side on which it
// runs anticlockwise.
struct SceneMesh {
  static constexpr float kNearest = 0.08F;  // m

  ImVec2 corner;
  ImVec2 size;
  ImU32 backdrop = IM_COL32_BLACK;
  std::vector<SceneVertex> vertices;
  // Three numbers of vertices for each triangle, in the order that they are drawn.
  std::vector<std::uint32_t> solids;
  std::vector<std::uint32_t> shadows;  // blended, and only the first that falls on a spot
  std::vector<std::uint32_t> veils;    // blended
};

// Gives an empty mesh to fill, which will be drawn at that point in `list`. It lasts until the next frame.
SceneMesh& add_scene(ImDrawList& list, ImVec2 corner, ImVec2 size);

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
