// Draws scenes into OpenGL textures.
#pragma once

#include <SDL_opengl.h>

#include "sandbox/platform/scene_renderer.hpp"

namespace kite::sandbox {

// Looked up at run time, so that the program starts, and can fall back, where there is no OpenGL to link to.
template <typename Function>
Function* gl(const char* name) {
  return reinterpret_cast<Function*>(SDL_GL_GetProcAddress(name));
}

// It belongs to the context that is current when it is made.
class OpenGlSceneRenderer {
 public:
  OpenGlSceneRenderer();
  ~OpenGlSceneRenderer();
  OpenGlSceneRenderer(const OpenGlSceneRenderer&) = delete;
  OpenGlSceneRenderer& operator=(const OpenGlSceneRenderer&) = delete;

  // Gives the texture, which lasts until the next scene with that `number`. `scale` is in pixels to ImGui's units.
  GLuint draw(const SceneMesh& scene, ImVec2 scale, std::size_t number);

 private:
  struct Target;
  struct Pipeline;

  std::unique_ptr<Pipeline> pipeline_;
  std::vector<std::unique_ptr<Target>> targets_;
  SceneRasteriser rasteriser_;  // for a driver that refuses the pipeline or a target
  std::vector<std::uint32_t> pixels_;
};

}  // namespace kite::sandbox
