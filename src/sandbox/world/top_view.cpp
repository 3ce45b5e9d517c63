#include "sandbox/world/top_view.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace kite::sandbox {
namespace {

using namespace lab;

void glide_to(TopView& camera, const Canvas& canvas, Vec point) {
  constexpr double kLag = 0.12;  // s; a little, so that starts and stops can be felt
  const Vec offset = point - camera.centre;
  const bool out_of_sight = canvas.length(glm::length(offset)) > std::max(canvas.size.x, canvas.size.y) * 0.6F;
  camera.centre += offset * (out_of_sight ? 1 : 1 - std::exp(-ImGui::GetIO().DeltaTime / kLag));
}

// A loop is easier to read, and its handles to drag, in a view that holds still. So the view takes in a new loop whole,
// if that is not too far out, and stays on it while it fits.
Vec point_to_centre(TopView& view, const Canvas& canvas, const Scene& scene) {
  constexpr double kLongestLoop = 60;  // s
  constexpr double kMargin = 2.5;      // m round the player's path
  constexpr double kLeastZoom = 18;
  const Transport& transport = scene.moment.transport;
  const Take& take = transport.take();
  const TickRange loop = transport.range();
  const Vec player = scene.frame.player.position;
  const bool is_inside = transport.tick() >= loop.first && transport.tick() <= loop.last;
  if (!transport.is_looping() || !is_inside || loop.last - loop.first > take.ticks_in(kLongestLoop)) return player;
  Vec low = player;
  Vec high = player;
  for (std::size_t tick = loop.first; tick <= loop.last; ++tick) {
    low = glm::min(low, take.frame(tick).player.position);
    high = glm::max(high, take.frame(tick).player.position);
  }
  const Vec zooms = Vec(canvas.size.x, canvas.size.y - px(60)) / (high - low + 2 * kMargin) / double{px(1)};
  const double fitting = std::min(zooms.x, zooms.y);
  if (!transport.paused && std::exchange(view.framed, loop) != loop && fitting >= kLeastZoom)
    view.zoom = std::min(view.zoom, fitting);
  return view.zoom <= fitting ? (low + high) / 2.0 : player;
}

}  // namespace

void pan_and_zoom(TopView& view, const Canvas& canvas, bool may_pan_by_left) {
  const ImGuiIO& io = ImGui::GetIO();
  const Vec pointed = canvas.ground_at(io.MousePos);
  const bool dragging = (ImGui::IsMouseDragging(ImGuiMouseButton_Left) && may_pan_by_left) ||
                        ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                        ImGui::IsMouseDragging(ImGuiMouseButton_Middle);
  if (ImGui::IsItemActive() && dragging) {
    view.follows = false;
    view.centre += canvas.ground_at(io.MousePos - io.MouseDelta) - pointed;
  }
  if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    view.zoom = std::clamp(view.zoom * std::pow(1.15, io.MouseWheel), 1.0, 300.0);
    if (!view.follows) view.centre += pointed - canvas.ground_at(io.MousePos);
  }
}

void follow_player(TopView& view, const Canvas& canvas, const Scene& scene) {
  if (view.follows) glide_to(view, canvas, point_to_centre(view, canvas, scene));
}

}  // namespace kite::sandbox
