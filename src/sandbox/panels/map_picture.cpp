// The import dialog's preview: a whole map, fitted to a box.
#include <glm/common.hpp>

#include "lab/level/cell_grid.hpp"
#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"
#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {
namespace {

// A large map has many walls to a pixel, of which one is enough.
void fill_seen(const Canvas& canvas, const std::vector<lab::Polygon>& polygons, ImU32 ink) {
  const auto columns = static_cast<std::size_t>(canvas.size.x) + 1;
  std::vector<bool> is_drawn(columns * (static_cast<std::size_t>(canvas.size.y) + 1));
  std::vector<lab::Polygon> large;
  for (const lab::Polygon& polygon : polygons) {
    const lab::Box box = lab::bounds_of(polygon);
    if (canvas.length(glm::distance(box.low, box.high)) > 1.5F) {
      large.push_back(polygon);
      continue;
    }
    const ImVec2 at = canvas.at(box.low) - canvas.corner;
    if (at.x < 0 || at.y < 0 || at.x >= canvas.size.x || at.y >= canvas.size.y) continue;
    const std::size_t pixel = static_cast<std::size_t>(at.y) * columns + static_cast<std::size_t>(at.x);
    if (!is_drawn[pixel]) canvas.list.AddRectFilled(canvas.corner + at, canvas.corner + at + ImVec2(1, 1), ink);
    is_drawn[pixel] = true;
  }
  fill_polygons(canvas, large, ink);
}

}  // namespace

void draw_map_picture(const lab::OpenedLevel& opened, ImVec2 size) {
  const std::array<std::pair<const char*, ImU32>, 4> inks{{{tr_key("Walls"), colour::kMuted},
                                                           {tr_key("Hazards"), faded(colour::kError, 0.7F)},
                                                           {tr_key("Left out"), faded(colour::kWarning, 0.6F)},
                                                           {tr_key("Spawn"), colour::kWalkable}}};
  ImGui::BeginGroup();
  size.y -= ImGui::GetTextLineHeightWithSpacing();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy(size);
  mark_item("Preview");
  for (const auto& [name, ink] : inks) {
    if (name != inks[0].first) ImGui::SameLine();
    text(name, ink | IM_COL32_A_MASK);
  }
  ImGui::EndGroup();

  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, corner + size, colour::kBackdrop);
  if (opened.floors.empty()) return;
  lab::Box box = lab::bounds_of_all(opened.floors);
  for (const lab::Polygon& wall : opened.level.walls) {
    for (const lab::Vec point : wall) box = {glm::min(box.low, point), glm::max(box.high, point)};
  }
  const lab::Vec zooms = lab::Vec(size.x, size.y) / glm::max(box.high - box.low, 0.01);
  TopView view;
  view.centre = (box.low + box.high) / 2.0;
  view.zoom = 0.94 * std::min(zooms.x, zooms.y) / px(1);
  const Canvas canvas{list, corner, size, view};
  list.PushClipRect(corner, corner + size, true);
  const ImDrawListFlags flags = list.Flags;
  list.Flags &= ~ImDrawListFlags_AntiAliasedFill;  // soft edges would show as seams
  fill_seen(canvas, opened.floors, colour::kControl);
  fill_seen(canvas, opened.left_out, inks[2].second);
  fill_seen(canvas, opened.level.hazards, inks[1].second);
  fill_seen(canvas, opened.level.walls, inks[0].second);
  list.Flags = flags;
  list.AddCircleFilled(canvas.at(opened.level.spawn), px(4), inks[3].second);
  list.PopClipRect();
}

}  // namespace kite::sandbox
