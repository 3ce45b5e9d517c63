// What the renderers need in order to draw a SceneMesh.
#pragma once

#include "sandbox/platform/renderer.hpp"

namespace kite::sandbox {

// Null unless the command came from add_scene().
const SceneMesh* scene_shown_by(const ImDrawCmd& command);

struct PixelRows {
  std::uint32_t* pixels;  // 0xRRGGBB, from the top
  int width;
  int height;
  int stride;  // pixels from one row to the next
};

// Draws with a depth buffer on the processor, since SDL's own renderers have none.
class SceneRasteriser {
 public:
  SceneRasteriser();
  ~SceneRasteriser();
  void draw(const SceneMesh& scene, const PixelRows& target);

 private:
  class Bands;
  std::unique_ptr<Bands> bands_;
};

}  // namespace kite::sandbox
