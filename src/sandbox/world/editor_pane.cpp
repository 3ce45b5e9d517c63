#include "sandbox/world/editor_pane.hpp"

#include <fmt/format.h>

#include "sandbox/workspace/at_stake.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

void draw_shape(const Canvas& canvas, const Shape& shape) {
  for (const Vec point : shape.outline) canvas.list.PathLineTo(canvas.at(point));
  canvas.list.PathStroke(colour::kAccent, ImDrawFlags_Closed, px(2));
  for (const Place& place : shape.path) canvas.list.PathLineTo(canvas.at(place.position));
  canvas.list.PathStroke(colour::kAccent, 0, px(2));
}

void draw_selection(const Canvas& canvas, const Level& level, const LevelEditor& editor) {
  const auto [kind, index] = editor.selection();
  const Shape shape = editor.dragged_selection();
  draw_shape(canvas, shape);
  if (kind == Piece::Kind::kBystander)
    canvas.ring(shape.path.front().position, level.bystanders[index].radius, colour::kAccent, 2);
  if (kind == Piece::Kind::kSpawn) draw_spawn(canvas, shape.path.front().position, level.spawn_facing, colour::kAccent);
  if (editor.tool() == Tool::kSpawn)
    draw_spawn(canvas, editor.dragged_spawn().first, editor.dragged_spawn().second, colour::kAccent);
  if (editor.tool() != Tool::kSelect || editor.is_pressed()) return;
  for (const Grip& grip : grips_of(level, editor.selection()))
    canvas.list.AddCircleFilled(canvas.at(grip.position), px(grip.is_new ? 3 : 4.5F),
                                faded(colour::kText, grip.is_new ? 0.5F : 1));
}

void draw_new_shape(const Canvas& canvas, const LevelEditor& editor) {
  const ImVec2 cursor = canvas.at(editor.cursor());
  draw_shape(canvas, {editor.dragged_doorway(), {}});
  if (const Polygon box = editor.dragged_rectangle(); !box.empty()) {
    draw_shape(canvas, {box, {}});
    const Vec size = box[2] - box[0];
    canvas.list.AddText(cursor + ImVec2(px(14), px(8)), colour::kText,
                        fmt::format("{:.2f} × {:.2f} m", size.x, size.y).c_str());
  }
  const Shape& draft = editor.draft();
  Polygon clicked = draft.path.empty() ? draft.outline : Polygon();
  if (!draft.path.empty()) draw_shape(canvas, {draft.outline, {}});
  for (const Place& place : draft.path) clicked.push_back(place.position);
  for (const Vec point : clicked) canvas.list.AddCircleFilled(canvas.at(point), px(3.5F), colour::kAccent);
  for (const Vec point : clicked) canvas.list.PathLineTo(canvas.at(point));
  canvas.list.PathLineTo(cursor);
  canvas.list.PathStroke(colour::kAccent, 0, px(2));
  const bool places_a_body = editor.tool() == Tool::kBystander || editor.tool() == Tool::kWalker;
  if (editor.tool() != Tool::kSelect && editor.tool() != Tool::kDoorway)
    canvas.list.AddCircle(cursor, places_a_body ? canvas.length(Bystander{}.radius) : px(4), colour::kAccent, 0,
                          px(1.5F));
}

}  // namespace

void EditorPane::toggle() {
  Session& session = work_.session;
  is_wanted_ = !is_open();
  editor.cancel();
  editor.height = session.moment.frame().player.height;
  if (is_wanted_ && (session.moment.is_replay() || (session.stage.is_scripted() && !session.moment.is_reviewing())))
    session.drive();
}

void EditorPane::apply(const std::function<SharedLevel()>& edit) {
  work_.notices.attempt([&] { edit_level(work_, edit()); });
  editor.work_on(level());  // in case the edit was refused
}

void EditorPane::handle_mouse(const Canvas& canvas) {
  editor.reach = px(6) / canvas.pixels_per_metre();
  if (ImGui::IsMousePosValid() && (ImGui::IsItemHovered() || editor.is_pressed()))
    editor.point_at(canvas.ground_at(ImGui::GetMousePos()));
  if (ImGui::IsItemClicked()) editor.press();
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) apply([&] { return editor.release(); });
}

void EditorPane::draw(const Canvas& canvas, FileCommands& files) {
  draw_selection(canvas, *level(), editor);
  draw_new_shape(canvas, editor);
  canvas.list.AddRectFilled(canvas.corner, canvas.corner + ImVec2(canvas.size.x, bar_height_),
                            faded(colour::kGround, 0.8F));
  bar_height_ = draw_editor_tools(*this, canvas, files);
}

}  // namespace kite::sandbox
