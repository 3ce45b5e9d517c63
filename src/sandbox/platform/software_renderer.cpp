#include <imgui.h>
#include <imgui_impl_sdl2.h>

#include <algorithm>
#include <bit>

#include "sandbox/platform/scene_renderer.hpp"

namespace kite::sandbox {
namespace {

SDL_Texture* texture_of(ImTextureID id) { return std::bit_cast<SDL_Texture*>(static_cast<std::uintptr_t>(id)); }

class SoftwareRenderer final : public Renderer {
 public:
  SoftwareRenderer(SDL_Window* window, SDL_Renderer* renderer) : renderer_(renderer) {
    ImGui_ImplSDL2_InitForSDLRenderer(window, renderer);
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
  }
  ~SoftwareRenderer() override {
    ImGui_ImplSDL2_Shutdown();
    SDL_DestroyRenderer(renderer_);  // and its textures
  }

  // SDL puts vertices on whole pixels, where soft edges would come out as gaps.
  void begin_frame() override { ImGui::GetStyle().AntiAliasedLines = ImGui::GetStyle().AntiAliasedFill = false; }

  void draw() override {
    const ImDrawData& data = *ImGui::GetDrawData();
    SDL_RenderSetScale(renderer_, data.FramebufferScale.x, data.FramebufferScale.y);  // from points to pixels
    for (ImTextureData* texture : *data.Textures) update(*texture);
    for (const ImDrawList* list : data.CmdLists) {
      for (const ImDrawCmd& command : list->CmdBuffer) draw(*list, command);
    }
    SDL_RenderSetClipRect(renderer_, nullptr);
  }

  void read_pixels(lab::Image& image) override {
    SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_RGB24, image.rgb.data(), 3 * image.width);
  }

  void present() override { SDL_RenderPresent(renderer_); }

 private:
  void update(ImTextureData& texture) {
    if (texture.Status == ImTextureStatus_WantCreate) {
      SDL_Texture* made =
          SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, texture.Width, texture.Height);
      SDL_SetTextureBlendMode(made, SDL_BLENDMODE_BLEND);
      texture.SetTexID(std::bit_cast<std::uintptr_t>(made));
    }
    if (texture.Status == ImTextureStatus_WantCreate || texture.Status == ImTextureStatus_WantUpdates) {
      SDL_UpdateTexture(texture_of(texture.TexID), nullptr, texture.GetPixels(), texture.GetPitch());
      texture.SetStatus(ImTextureStatus_OK);
    } else if (texture.Status == ImTextureStatus_WantDestroy) {
      SDL_DestroyTexture(texture_of(texture.TexID));
      texture.SetTexID(ImTextureID_Invalid);
      texture.SetStatus(ImTextureStatus_Destroyed);
    }
  }

  void draw(const SceneMesh& scene) {
    const SDL_Rect box{static_cast<int>(scene.corner.x), static_cast<int>(scene.corner.y),
                       static_cast<int>(scene.size.x), static_cast<int>(scene.size.y)};
    if (box.w > scene_room_.x || box.h > scene_room_.y) {
      if (scene_ != nullptr) SDL_DestroyTexture(scene_);
      scene_room_ = {std::max(box.w, scene_room_.x), std::max(box.h, scene_room_.y)};
      scene_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, scene_room_.x,
                                 scene_room_.y);
    }
    const SDL_Rect used{0, 0, box.w, box.h};
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(scene_, &used, &pixels, &pitch) != 0) return;
    rasteriser_.draw(scene, {static_cast<std::uint32_t*>(pixels), box.w, box.h, pitch / 4});
    SDL_UnlockTexture(scene_);
    SDL_RenderCopy(renderer_, scene_, &used, &box);
  }

  void draw(const ImDrawList& list, const ImDrawCmd& command) {
    const ImVec4& box = command.ClipRect;
    const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.z - box.x),
                        static_cast<int>(box.w - box.y)};
    if (command.ElemCount == 0 || clip.w <= 0 || clip.h <= 0) return;
    SDL_RenderSetClipRect(renderer_, &clip);
    if (const SceneMesh* scene = scene_shown_by(command)) {
      draw(*scene);
      return;
    }
    const ImDrawVert& first = list.VtxBuffer.Data[command.VtxOffset];
    constexpr int kStride = sizeof(ImDrawVert);
    SDL_RenderGeometryRaw(renderer_, texture_of(command.GetTexID()), &first.pos.x, kStride,
                          reinterpret_cast<const SDL_Color*>(&first.col), kStride, &first.uv.x, kStride,
                          list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                          list.IdxBuffer.Data + command.IdxOffset, static_cast<int>(command.ElemCount),
                          sizeof(ImDrawIdx));
  }

  SDL_Renderer* renderer_;
  SceneRasteriser rasteriser_;
  SDL_Texture* scene_ = nullptr;
  SDL_Point scene_room_{};
};

}  // namespace

std::unique_ptr<Renderer> make_software_renderer(SDL_Window* window) {
  SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
  return renderer == nullptr ? nullptr : std::make_unique<SoftwareRenderer>(window, renderer);
}

}  // namespace kite::sandbox
