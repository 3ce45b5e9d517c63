// The level editor's face: its tools, its mouse, and the edit that is under way.
#include <fmt/format.h>

#include "sandbox/ui/actions.hpp"
#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

struct ToolFace {
  Tool tool;
  const char* label;
  const char* help;
  const char* hint;
};

constexpr const char* kShapeHint = "Drag a rectangle, or click out corners  ·  right-drag pans  ·  Ctrl+Z undoes";

// By tool.
constexpr std::array kTools{
    ToolFace{Tool::kSelect, "Select", "Move or delete what is there.",
             "Click to select  ·  drag to move  ·  Delete removes  ·  Ctrl+Z undoes"},
    ToolFace{Tool::kWall, "Wall", "Blocks bodies and sight.", kShapeHint},
    ToolFace{Tool::kHazard, "Hazard", "A pit, water or fire: followers keep out, and can see across.", kShapeHint},
    ToolFace{Tool::kBystander, "Bystander", "Someone standing about, whom followers go round.",
             "Click to place a bystander  ·  right-drag pans  ·  Ctrl+Z undoes"},
    ToolFace{Tool::kSpawn, "Spawn", "Where the player starts.",
             "Click to set the spawn  ·  drag to set its facing too"}};

void draw_outline(const Canvas& canvas, const Polygon& polygon, Vec offset) {
  for (const Vec point : polygon) canvas.list.PathLineTo(canvas.at(point + offset));
  canvas.list.PathStroke(colour::kAccent, ImDrawFlags_Closed, px(2));
}

void draw_selection(const Canvas& canvas, const Level& level, const LevelEditor& editor) {
  const auto [kind, index] = editor.selection();
  const Vec offset = editor.dragged_offset();
  if (kind == Piece::Kind::kWall) draw_outline(canvas, level.walls[index], offset);
  if (kind == Piece::Kind::kHazard) draw_outline(canvas, level.hazards[index], offset);
  if (kind == Piece::Kind::kBystander)
    canvas.ring(level.bystanders[index].position + offset, level.bystanders[index].radius, colour::kAccent, 2);
  if (kind == Piece::Kind::kSpawn || editor.tool() == Tool::kSpawn) {
    const auto [position, facing] = editor.dragged_spawn();
    draw_spawn(canvas, position + offset, facing, colour::kAccent);
  }
}

void draw_new_shape(const Canvas& canvas, const LevelEditor& editor) {
  const ImVec2 cursor = canvas.at(editor.cursor());
  if (const Polygon box = editor.dragged_rectangle(); !box.empty()) {
    draw_outline(canvas, box, {});
    const Vec size = box[2] - box[0];
    canvas.list.AddText(cursor + ImVec2(px(14), px(8)), colour::kText,
                        fmt::format("{:.2f} × {:.2f} m", size.x, size.y).c_str());
  }
  for (const Vec corner : editor.corners()) canvas.list.AddCircleFilled(canvas.at(corner), px(3.5F), colour::kAccent);
  for (const Vec corner : editor.corners()) canvas.list.PathLineTo(canvas.at(corner));
  canvas.list.PathLineTo(cursor);
  canvas.list.PathStroke(colour::kAccent, 0, px(2));
  const float radius = editor.tool() == Tool::kBystander ? canvas.length(Bystander{}.radius) : px(4);
  if (editor.tool() != Tool::kSelect) canvas.list.AddCircle(cursor, radius, colour::kAccent, 0, px(1.5F));
}

void draw_tools(Desk& desk) {
  LevelEditor& editor = desk.editor;
  for (const ToolFace& face : kTools) {
    ImGui::PushStyleColor(ImGuiCol_Button,
                          face.tool == editor.tool() ? faded(colour::kAccent, 0.6F) : colour::kControl);
    if (button(face.label, face.help)) editor.choose(face.tool);
    ImGui::PopStyleColor();
    ImGui::SameLine(0, px(face.tool == Tool::kSpawn ? 14 : 3));
  }
  checkbox("Snap", editor.snaps, "Put corners on a grid, and move things by whole steps of it.");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(px(80));
  if (ImGui::BeginCombo("##grid", fmt::format("{:g} m", editor.grid).c_str())) {
    for (const double step : {0.1, 0.25, 0.5, 1.0}) {
      if (ImGui::Selectable(fmt::format("{:g} m", step).c_str(), step == editor.grid)) editor.grid = step;
    }
    ImGui::EndCombo();
  }
  ImGui::SameLine(0, px(14));
  const Piece::Kind selected = editor.selection().kind;
  ImGui::BeginDisabled(selected == Piece::Kind::kNone || selected == Piece::Kind::kSpawn);
  if (button("Delete")) desk.workspace.attempt([&] { desk.workspace.edit_level(editor.erase()); });
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (button("Save level", "Save the level as a file of your own (Ctrl+L).")) save_level(desk);
}

}  // namespace

void handle_editor_mouse(Desk& desk, const Canvas& canvas) {
  LevelEditor& editor = desk.editor;
  editor.reach = px(6) / canvas.pixels_per_metre();
  if (ImGui::IsMousePosValid() && (ImGui::IsItemHovered() || editor.is_pressed()))
    editor.point_at(canvas.ground_at(ImGui::GetMousePos()));
  if (ImGui::IsItemClicked()) editor.press();
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  desk.workspace.attempt([&] { desk.workspace.edit_level(editor.release()); });
  editor.work_on(desk.session.stage.level().level());  // in case the edit was refused
}

void draw_editor(Desk& desk, const Canvas& canvas) {
  draw_selection(canvas, *desk.session.stage.level().level(), desk.editor);
  draw_new_shape(canvas, desk.editor);
  canvas.list.AddRectFilled(canvas.corner, canvas.corner + ImVec2(canvas.size.x, px(66)), faded(colour::kGround, 0.8F));
  ImGui::SetCursorScreenPos(canvas.corner + ImVec2(px(12), px(36)));
  draw_tools(desk);
}

const char* editor_hint(const LevelEditor& editor) {
  if (!editor.corners().empty())
    return "Click the first corner, or press Enter, to finish  ·  Backspace takes one back  ·  Esc cancels";
  return kTools.at(static_cast<std::size_t>(editor.tool())).hint;
}

}  // namespace kite::sandbox
