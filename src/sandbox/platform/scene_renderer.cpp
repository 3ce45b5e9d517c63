// A scene stands in a draw list as an image whose texture has a number that no real one can have.
#include "sandbox/platform/scene_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

namespace kite::sandbox {
namespace {

constexpr ImTextureID kFirstScene = ImTextureID{0xFFFF} << 48U;

// They are used again each frame, for the sake of their memory.
struct FrameScenes {
  std::deque<SceneMesh> meshes;
  std::size_t used = 0;
  int frame = -1;
};

FrameScenes& frame_scenes() {
  static FrameScenes scenes;
  return scenes;
}

}  // namespace

SceneMesh& add_scene(ImDrawList& list, ImVec2 corner, ImVec2 size) {
  FrameScenes& scenes = frame_scenes();
  if (scenes.frame != ImGui::GetFrameCount()) scenes.used = 0;
  scenes.frame = ImGui::GetFrameCount();
  if (scenes.used == scenes.meshes.size()) scenes.meshes.emplace_back();
  SceneMesh& mesh = scenes.meshes[scenes.used];
  mesh.corner = {std::floor(corner.x), std::floor(corner.y)};
  mesh.size = {std::max(1.0F, std::floor(size.x)), std::max(1.0F, std::floor(size.y))};
  mesh.vertices.clear();
  for (std::vector<std::uint32_t>* triangles : {&mesh.solids, &mesh.shadows, &mesh.veils}) triangles->clear();
  list.AddImage(ImTextureRef(kFirstScene + scenes.used++), mesh.corner, mesh.corner + mesh.size);
  return mesh;
}

const SceneMesh* scene_shown_by(const ImDrawCmd& command) {
  const ImTextureRef& texture = command.TexRef;
  if (texture._TexData != nullptr || texture._TexID < kFirstScene) return nullptr;
  return &frame_scenes().meshes.at(texture._TexID - kFirstScene);
}

}  // namespace kite::sandbox
