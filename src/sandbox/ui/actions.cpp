#include "sandbox/ui/actions.hpp"

#include <imgui.h>

#include "sandbox/ui/language.hpp"
#include "text/words.hpp"

namespace kite::sandbox {
namespace {

std::string file_name_for(const std::string& title, const char* fallback) {
  std::string name = text::lower_case(unmarked(typed_name(title)));
  std::ranges::replace_if(
      name, [](char letter) { return std::string_view(R"( /\:*?"<>|)").find(letter) != std::string_view::npos; }, '-');
  return name.empty() ? fallback : name;
}

std::string preset_file_name(const Desk& desk) {
  const PresetDocument& document = desk.session.stage.document();
  if (document.has_own_file()) return lab::to_text(document.path().stem());
  return file_name_for(document.preset.name, "companion");
}

bool pressed(ImGuiKeyChord chord) { return ImGui::IsKeyChordPressed(chord); }

void handle_timeline_shortcuts(Desk& desk) {
  Session& session = desk.session;
  if (pressed(ImGuiKey_R)) desk.workspace.toggle_recording();
  if (pressed(ImGuiKey_P)) session.toggle_pause();
  if (pressed(ImGuiKey_Home)) session.replay();
  if (pressed(ImGuiKey_End)) session.go_live();
  if (ImGui::IsKeyPressed(ImGuiKey_Comma)) session.step(-1);
  if (ImGui::IsKeyPressed(ImGuiKey_Period)) session.step(1);
  if (pressed(ImGuiKey_LeftBracket)) session.jump(-1);
  if (pressed(ImGuiKey_RightBracket)) session.jump(1);
  if (pressed(ImGuiKey_K)) session.toggle_loop();
  if (pressed(ImGuiKey_M)) add_mark(desk);
  const lab::TickRange range = session.range();
  const std::size_t now = session.tick();
  if (pressed(ImGuiKey_I)) session.set_loop(now, now < range.last ? range.last : session.original().last_tick());
  if (pressed(ImGuiKey_O)) session.set_loop(now > range.first ? range.first : 0, now);
}

void handle_context_shortcuts(Stage& stage) {
  for (std::size_t context = 0; context < kContexts.size(); ++context) {
    // Whatever the modifiers, since Shift is held to run.
    if (ImGui::IsKeyPressed(static_cast<ImGuiKey>(ImGuiKey_1 + context), false)) stage.switch_context(context);
  }
}

void handle_order_shortcuts(Session& session) {
  for (const auto& [key, bidding] : {std::pair{ImGuiKey_G, Bidding::kFollow},
                                     {ImGuiKey_H, Bidding::kWait},
                                     {ImGuiKey_J, Bidding::kGo},
                                     {ImGuiKey_B, Bidding::kLead}}) {
    if (pressed(key) || pressed(ImGuiMod_Shift | key)) session.bid(bidding);
  }
}

// Any key without a job of its own ends a demo too, for someone who has not yet read which keys walk.
bool spare_key_was_pressed() {
  if (pressed(ImGuiKey_Escape)) return !ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
  return pressed(ImGuiKey_Enter) || std::ranges::any_of(std::string_view("FUVY"), [](char letter) {
           return pressed(ImGuiKey_A + (letter - 'A'));
         });
}

void handle_editor_shortcuts(Desk& desk) {
  desk.editor.work_on(desk.session.stage.level().level());
  if (!desk.is_editing()) return;
  if (pressed(ImGuiKey_Delete) || pressed(ImGuiKey_Backspace)) desk.workspace.edit_level(desk.editor.erase());
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_D)) desk.workspace.edit_level(desk.editor.duplicate_selection());
  if (pressed(ImGuiKey_Enter)) desk.workspace.edit_level(desk.editor.close_polygon());
  if (pressed(ImGuiKey_Escape)) desk.editor.cancel();
}

void ask_to_write(Desk& desk, const char* title, const std::string& name, const char* extension,
                  bool (Workspace::*write)(const lab::Path&)) {
  desk.files.ask({title, {extension}, name + extension, [&workspace = desk.workspace, write](const lab::Path& path) {
                    return (workspace.*write)(path);
                  }});
}

}  // namespace

void ask_to_open(Desk& desk) {
  desk.files.ask({"Open a preset, level, map, recording, scenario or track",
                  {".json", ".kite", ".csv", ".tsv", ".txt", ".tmx", ".tmj", ".ldtk", ".ldtkl", ".map", ".obj"},
                  "",
                  [&workspace = desk.workspace](const lab::Path& path) { return workspace.open(path); }});
}

void save_preset(Desk& desk) {
  const PresetDocument& document = desk.session.stage.document();
  if (!document.has_own_file()) return ask_to_save_preset(desk);
  desk.workspace.save_preset_as(lab::Path(document.path()));
}

void ask_to_save_preset(Desk& desk) {
  ask_to_write(desk, "Save the preset", preset_file_name(desk), ".json", &Workspace::save_preset_as);
}

void ask_to_export_preset(Desk& desk) {
  ask_to_write(desk, "Export the preset for the game", preset_file_name(desk) + "-export", ".json",
               &Workspace::export_preset);
}

void save_level(Desk& desk) {
  const LevelDocument& document = desk.session.stage.level();
  if (!document.has_own_file()) return ask_to_save_level(desk);
  desk.workspace.save_level_as(lab::Path(document.path()));
}

void ask_to_save_level(Desk& desk) {
  const LevelDocument& document = desk.session.stage.level();
  // Not the map's own name, since Tiled's maps may end in .json too.
  const std::string name = document.has_own_file() ? lab::to_text(document.path().stem())
                                                   : file_name_for(document.level()->name, "my") + "-level";
  ask_to_write(desk, "Save the level", name, ".json", &Workspace::save_level_as);
}

void ask_to_save_recording(Desk& desk) {
  if (desk.session.is_recording()) desk.session.stop_recording();
  ask_to_write(desk, "Save the recording", "take", ".kite", &Workspace::save_recording);
}

void add_mark(Desk& desk) {
  Session& session = desk.session;
  if (std::ranges::count(session.original().marks, session.tick(), &lab::Mark::tick) == 0)
    session.set_mark({session.tick(), ""});
  if (!session.paused) return;  // the keys are for driving
  desk.tab_to_show = "Marks";
  desk.mark_to_note = session.tick();
}

void toggle_editor(Desk& desk) {
  desk.shows_editor = !desk.is_editing();
  desk.editor.cancel();
  desk.editor.height = desk.frame.player.height;
  const Session& session = desk.session;
  if (desk.shows_editor && (session.is_replaying() || (session.stage.is_scripted() && !session.is_reviewing())))
    desk.session.drive();
}

void handle_shortcuts(Desk& desk) {
  Session& session = desk.session;
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_O)) ask_to_open(desk);
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_S)) save_preset(desk);
  if (pressed(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_S)) ask_to_save_preset(desk);
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_E)) ask_to_export_preset(desk);
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_R)) ask_to_save_recording(desk);
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_Q)) desk.workspace.quit();
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_L)) save_level(desk);
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_Z)) session.undo();
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_Y) || pressed(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z)) session.redo();
  if (pressed(ImGuiKey_L)) toggle_editor(desk);
  if (pressed(ImGuiKey_F1)) desk.shows_help = true;
  if (pressed(ImGuiKey_N)) session.skip_in_tour();
  if (pressed(ImGuiKey_C)) desk.camera.follows = !desk.camera.follows;
  handle_editor_shortcuts(desk);
  handle_timeline_shortcuts(desk);
  handle_context_shortcuts(session.stage);
  handle_order_shortcuts(session);
  if (spare_key_was_pressed() && session.stage.is_scripted() && !session.is_reviewing()) session.drive();
}

}  // namespace kite::sandbox
