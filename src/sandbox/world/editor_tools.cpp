// The level editor's bar: its tools, and the settings of what is selected.
#include <fmt/format.h>

#include <algorithm>

#include "lab/terrain/terrain.hpp"
#include "sandbox/world/editor_pane.hpp"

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
    ToolFace{Tool::kSelect, "Select", "Move, reshape, duplicate or delete what is there.",
             "Click to select  ·  drag to move  ·  drag a point to reshape  ·  Delete removes"},
    ToolFace{Tool::kWall, "Wall", "Blocks bodies and sight.", kShapeHint},
    ToolFace{Tool::kHazard, "Hazard", "A pit, water or fire: followers keep out, and can see across.", kShapeHint},
    ToolFace{Tool::kDoorway, "Doorway", "Cut a gap through a wall.",
             "Click a wall for a 1.2 m door  ·  drag along it for another width"},
    ToolFace{Tool::kBystander, "Bystander", "Someone standing about, whom followers go round.",
             "Click to place a bystander  ·  right-drag pans  ·  Ctrl+Z undoes"},
    ToolFace{Tool::kWalker, "Walker", "Someone who walks to and fro, and gives way to no one.",
             "Drag a straight path, or click out a longer one"},
    ToolFace{Tool::kLink, "Link", "A ladder or a jump, which followers take one at a time.",
             "Click where it starts, and then where it ends"},
    ToolFace{Tool::kPlatform, "Platform", "A ferry, a cart or a lift.",
             "Drag out its deck, and then click where it goes"},
    ToolFace{Tool::kSpawn, "Spawn", "Where the player starts.",
             "Click to set the spawn  ·  drag to set its facing too"}};

// Controls go on in a row for as long as they fit.
class Row {
 public:
  explicit Row(const Canvas& canvas)
      : left_(canvas.corner.x + px(12)), right_(canvas.corner.x + canvas.size.x - px(12)) {
    ImGui::SetCursorScreenPos({left_, canvas.corner.y + px(36)});
  }

  void make_room(const char* label, float more = 0) {
    if (std::exchange(is_empty_, false)) return;
    if (ImGui::GetItemRectMax().x + label_width(label) + px(22 + more) > right_) return start_another();
    ImGui::SameLine(0, px(4));
  }
  void end() {
    start_another();
    is_empty_ = true;
  }

 private:
  void start_another() const { ImGui::SetCursorScreenPos({left_, ImGui::GetItemRectMax().y + px(4)}); }

  float left_;
  float right_;
  bool is_empty_ = true;
};

void draw_tool_buttons(LevelEditor& editor, const Level& level, Row& row) {
  for (const ToolFace& face : kTools) {
    if (!suits(face.tool, level)) continue;
    row.make_room(face.label);
    ImGui::PushStyleColor(ImGuiCol_Button,
                          face.tool == editor.tool() ? faded(colour::kAccent, 0.6F) : colour::kControl);
    if (button(face.label, face.help)) editor.choose(face.tool);
    ImGui::PopStyleColor();
  }
}

void draw_grid_choice(LevelEditor& editor, Row& row) {
  row.make_room("Snap", 110);
  checkbox("Snap", editor.snaps, "Put corners on a grid, and move things by whole steps of it.");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(px(80));
  if (!ImGui::BeginCombo("##grid", fmt::format("{:g} m", editor.grid).c_str())) return;
  for (const double step : {0.1, 0.25, 0.5, 1.0}) {
    if (ImGui::Selectable(fmt::format("{:g} m", step).c_str(), step == editor.grid)) editor.grid = step;
  }
  ImGui::EndCombo();
}

void draw_storey_choice(LevelEditor& editor, Terrain& terrain, Row& row) {
  row.make_room("Storey", 110);
  ImGui::SetNextItemWidth(px(90));
  const bool is_open =
      ImGui::BeginCombo(control_label("Storey").c_str(), fmt::format("{:.1f} m", editor.height).c_str());
  if (!is_open) return mark_item("Storey");
  const std::vector<double> heights = terrain.storeys();
  for (auto height = heights.rbegin(); height != heights.rend(); ++height) {
    if (choice(fmt::format("{:.1f} m", *height), is_one_floor(*height, editor.height))) editor.height = *height;
  }
  ImGui::EndCombo();
}

// The level changes when the number is finished, and not on each key.
template <typename Part>
void draw_number(EditorPane& pane, Row& row, const char* label, std::vector<Part> Level::* list, double Part::* field,
                 Vec range) {
  const std::size_t index = pane.editor.selection().index;
  double value = ((*pane.level()).*list)[index].*field;
  row.make_room(label, 60);
  ImGui::SetNextItemWidth(px(52));
  if (ImGui::InputDouble(control_label(label).c_str(), &value, 0, 0, "%g")) pane.editor.typed_number = value;
  mark_item(std::string("editor.") + label);
  value = pane.editor.typed_number;
  if (!ImGui::IsItemDeactivatedAfterEdit() || !std::isfinite(value)) return;
  pane.apply([&] {
    return pane.editor.change([&](Level& level) { (level.*list)[index].*field = std::clamp(value, range.x, range.y); });
  });
}

void draw_settings(EditorPane& pane, Row& row) {
  const auto is_selected = [&](Piece::Kind kind) { return pane.editor.selection().kind == kind; };
  if (is_selected(Piece::Kind::kBystander))
    draw_number(pane, row, "Radius (m)", &Level::bystanders, &Bystander::radius, {0.01, 100});
  if (is_selected(Piece::Kind::kWalker))
    draw_number(pane, row, "Speed (m/s)", &Level::walkers, &Walker::speed, {0, 30});
  if (is_selected(Piece::Kind::kWalker))
    draw_number(pane, row, "Radius (m)", &Level::walkers, &Walker::radius, {0.01, 10});
  if (is_selected(Piece::Kind::kPlatform))
    draw_number(pane, row, "Speed (m/s)", &Level::platforms, &Platform::speed, {0.01, 50});
  if (is_selected(Piece::Kind::kPlatform))
    draw_number(pane, row, "Waits (s)", &Level::platforms, &Platform::wait, {0, 3600});
  if (is_selected(Piece::Kind::kPlatform))
    draw_number(pane, row, "Turns (°)", &Level::platforms, &Platform::turn, {-3600, 3600});
  if (!is_selected(Piece::Kind::kLink)) return;
  const std::size_t index = pane.editor.selection().index;
  bool two_way = pane.level()->links[index].two_way;
  row.make_room("Both ways", 20);
  if (checkbox("Both ways", two_way, "A ladder goes both ways, and a drop only one."))
    pane.apply([&] { return pane.editor.change([&](Level& level) { level.links[index].two_way = two_way; }); });
}

}  // namespace

float draw_editor_tools(EditorPane& pane, const Canvas& canvas, FileCommands& files) {
  LevelEditor& editor = pane.editor;
  const SharedLevel level = pane.level();
  Row row(canvas);
  draw_tool_buttons(editor, *level, row);
  row.end();
  draw_grid_choice(editor, row);
  if (level->has_mesh()) draw_storey_choice(editor, *Navigator(level).terrain(), row);
  const Piece::Kind selected = editor.selection().kind;
  ImGui::BeginDisabled(selected == Piece::Kind::kNone || selected == Piece::Kind::kSpawn);
  row.make_room("Duplicate");
  if (button("Duplicate", "Make a copy beside it (Ctrl+D).")) pane.apply([&] { return editor.duplicate_selection(); });
  row.make_room("Delete");
  if (button("Delete")) pane.apply([&] { return editor.erase(); });
  ImGui::EndDisabled();
  row.make_room("Save level");
  if (button("Save level", "Save the level as a file of your own (Ctrl+L).")) files.save_level();
  row.end();
  draw_settings(pane, row);
  return ImGui::GetItemRectMax().y + px(5) - canvas.corner.y;
}

const char* editor_hint(const LevelEditor& editor) {
  if (!editor.draft().path.empty() && editor.tool() != Tool::kLink)
    return "Click the next place  ·  click it again, or press Enter, to finish  ·  Esc cancels";
  if (!editor.draft().outline.empty())
    return "Click the first corner, or press Enter, to finish  ·  Backspace takes one back  ·  Esc cancels";
  return kTools.at(static_cast<std::size_t>(editor.tool())).hint;
}

}  // namespace kite::sandbox
