#include <imgui.h>

#include "sandbox/commands/take_commands.hpp"
#include "sandbox/shell/desk.hpp"
#include "sandbox/workspace/at_stake.hpp"

namespace kite::sandbox {
namespace {

// Shift is held to run, and Alt reaches a letter that the keyboard's layout has on a steering key.
bool pressed(ImGuiKey key, bool repeats = false) {
  const ImGuiIO& io = ImGui::GetIO();
  return !io.KeyCtrl && !io.KeySuper && ImGui::IsKeyPressed(key, repeats);
}

bool pressed_with_ctrl(ImGuiKey key) { return ImGui::GetIO().KeyCtrl && ImGui::IsKeyPressed(key, false); }

void handle_timeline_shortcuts(Session& session, Tabs& tabs) {
  Transport& transport = session.transport;
  if (pressed(ImGuiKey_R)) session.toggle_recording();
  if (pressed(ImGuiKey_P)) session.toggle_pause();
  if (pressed(ImGuiKey_Home)) session.replay();
  if (pressed(ImGuiKey_End)) session.go_live();
  if (pressed(ImGuiKey_Comma, true)) session.step(-1);
  if (pressed(ImGuiKey_Period, true)) session.step(1);
  if (pressed(ImGuiKey_LeftBracket)) jump(session, -1);
  if (pressed(ImGuiKey_RightBracket)) jump(session, 1);
  if (pressed(ImGuiKey_K)) transport.toggle_loop();
  if (pressed(ImGuiKey_M)) add_mark(session, tabs);
  if (pressed(ImGuiKey_N)) session.skip_in_tour();
  const lab::TickRange range = transport.range();
  const std::size_t now = transport.tick();
  if (pressed(ImGuiKey_I)) transport.set_loop(now, now < range.last ? range.last : transport.take().last_tick());
  if (pressed(ImGuiKey_O)) transport.set_loop(now > range.first ? range.first : 0, now);
}

void handle_party_shortcuts(Session& session) {
  constexpr int kContextKeys = 9;
  for (int context = 0; context < kContextKeys; ++context) {
    if (pressed(static_cast<ImGuiKey>(ImGuiKey_1 + context))) session.switch_context(static_cast<std::size_t>(context));
  }
  for (const auto& [key, bidding] : {std::pair{ImGuiKey_G, Bidding::kFollow},
                                     {ImGuiKey_H, Bidding::kWait},
                                     {ImGuiKey_J, Bidding::kGo},
                                     {ImGuiKey_B, Bidding::kLead}}) {
    if (pressed(key)) bid(session, bidding);
  }
}

void handle_editor_shortcuts(EditorPane& pane) {
  LevelEditor& editor = pane.editor;
  if (pressed(ImGuiKey_L)) pane.toggle();
  editor.work_on(pane.level());
  if (!pane.is_open()) return;
  if (pressed(ImGuiKey_Delete) || pressed(ImGuiKey_Backspace)) pane.apply([&] { return editor.erase(); });
  if (pressed_with_ctrl(ImGuiKey_D)) pane.apply([&] { return editor.duplicate_selection(); });
  if (pressed(ImGuiKey_Enter)) pane.apply([&] { return editor.close_polygon(); });
  if (pressed(ImGuiKey_Escape)) editor.cancel();
}

void handle_file_shortcuts(Workspace& work, FileCommands& files) {
  const bool shift = ImGui::GetIO().KeyShift;
  if (pressed_with_ctrl(ImGuiKey_O)) files.open();
  if (pressed_with_ctrl(ImGuiKey_S)) files.save(shift);
  if (pressed_with_ctrl(ImGuiKey_E)) files.export_for_game();
  if (pressed_with_ctrl(ImGuiKey_R)) files.save_recording();
  if (pressed_with_ctrl(ImGuiKey_L)) files.save_level();
  if (pressed_with_ctrl(ImGuiKey_Q)) quit(work);
  if (pressed_with_ctrl(ImGuiKey_Z)) shift ? work.project.redo() : work.project.undo();
  if (pressed_with_ctrl(ImGuiKey_Y)) work.project.redo();
}

}  // namespace

void handle_shortcuts(Desk& desk) {
  Workspace& work = desk.workspace;
  Session& session = work.session;
  handle_file_shortcuts(work, desk.files);
  if (pressed(ImGuiKey_F1)) desk.shows_help = true;
  if (pressed(ImGuiKey_C)) desk.world.top.follows = !desk.world.top.follows;
  if (pressed(ImGuiKey_V))
    work.settings.view = static_cast<View>((static_cast<std::size_t>(work.settings.view) + 1) % kViewKeys.size());
  handle_editor_shortcuts(desk.world.editor);
  handle_timeline_shortcuts(session, desk.tabs);
  handle_party_shortcuts(session);
  // A key without a job of its own ends a demo too, for someone who has not yet read which keys walk.
  const bool is_spare =
      pressed(ImGuiKey_Escape) || pressed(ImGuiKey_Enter) || pressed(ImGuiKey_U) || pressed(ImGuiKey_Y);
  if (is_spare && session.stage.is_scripted() && !session.moment.is_reviewing()) session.drive();
}

}  // namespace kite::sandbox
