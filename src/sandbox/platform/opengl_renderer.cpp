#include <SDL_opengl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>

#include <algorithm>

#include "sandbox/platform/opengl_scene_renderer.hpp"

namespace kite::sandbox {
namespace {

class OpenGlRenderer final : public Renderer {
 public:
  OpenGlRenderer(SDL_Window* window, SDL_GLContext context) : window_(window), context_(context) {
    SDL_GL_SetSwapInterval(1);
    ImGui_ImplSDL2_InitForOpenGL(window, context);
  }
  ~OpenGlRenderer() override {
    scenes_.reset();
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    SDL_GL_DeleteContext(context_);
  }

  void begin_frame() override { ImGui_ImplOpenGL3_NewFrame(); }

  void draw() override {
    draw_scenes();
    gl<decltype(glClear)>("glClear")(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  }

  void read_pixels(lab::Image& image) override {
    gl<decltype(glPixelStorei)>("glPixelStorei")(GL_PACK_ALIGNMENT, 1);
    gl<decltype(glReadPixels)>("glReadPixels")(0, 0, image.width, image.height, GL_RGB, GL_UNSIGNED_BYTE,
                                               image.rgb.data());
    const std::ptrdiff_t row = std::ptrdiff_t{3} * image.width;
    for (std::ptrdiff_t top = 0; top < image.height / 2; ++top) {  // OpenGL's rows run from the bottom
      std::swap_ranges(image.rgb.begin() + top * row, image.rgb.begin() + (top + 1) * row,
                       image.rgb.end() - (top + 1) * row);
    }
  }

  void present() override { SDL_GL_SwapWindow(window_); }

 private:
  // Each goes into a texture, which then takes its place in the list.
  void draw_scenes() {
    const ImDrawData& data = *ImGui::GetDrawData();
    std::size_t count = 0;
    for (ImDrawList* list : data.CmdLists) {
      for (ImDrawCmd& command : list->CmdBuffer) {
        const SceneMesh* scene = scene_shown_by(command);
        if (scene == nullptr || command.ElemCount == 0) continue;
        if (!scenes_) scenes_ = std::make_unique<OpenGlSceneRenderer>();
        command.TexRef = ImTextureRef(ImTextureID{scenes_->draw(*scene, data.FramebufferScale, count++)});
      }
    }
  }

  SDL_Window* window_;
  SDL_GLContext context_;
  std::unique_ptr<OpenGlSceneRenderer> scenes_;
};

}  // namespace

std::unique_ptr<Renderer> make_opengl_renderer(SDL_Window* window) {
  SDL_GLContext context = SDL_GL_CreateContext(window);
  if (context == nullptr) return nullptr;
  if (!ImGui_ImplOpenGL3_Init("#version 150")) {
    SDL_GL_DeleteContext(context);
    return nullptr;
  }
  return std::make_unique<OpenGlRenderer>(window, context);
}

}  // namespace kite::sandbox
