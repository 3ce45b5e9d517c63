#include "sandbox/ui/actions.hpp"

#include <imgui.h>

#include "text/words.hpp"

namespace kite::sandbox {
namespace {

std::string preset_file_name(const Desk& desk) {
  const PresetDocument& document = desk.session.stage.document();
  if (document.has_own_file()) return lab::to_text(document.path().stem());
  std::string name = text::lower_case(document.preset.name);
  std::ranges::replace_if(
      name, [](char letter) { return std::string_view(R"( /\:*?"<>|)").find(letter) != std::string_view::npos; }, '-');
  return name.empty() ? "companion" : name;
}

void ask_to_write(Desk& desk, const char* title, const std::string& name, const char* extension,
                  bool (Workspace::*write)(const lab::Path&)) {
  desk.files.ask({title, {extension}, name + extension, [&workspace = desk.workspace, write](const lab::Path& path) {
                    return (workspace.*write)(path);
                  }});
}

}  // namespace

void ask_to_open(Desk& desk) {
  desk.files.ask({"Open a preset, recording, scenario or track",
                  {".json", ".kite", ".csv", ".tsv", ".txt"},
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

void ask_to_save_recording(Desk& desk) {
  if (desk.session.is_recording()) desk.session.stop_recording();
  ask_to_write(desk, "Save the recording", "take", ".kite", &Workspace::save_recording);
}

void ask_to_export_trace(Desk& desk) {
  ask_to_write(desk, "Export the trace", "trace", ".csv", &Workspace::export_trace);
}

void handle_shortcuts(Desk& desk) {
  const auto pressed = [](ImGuiKeyChord chord) { return ImGui::IsKeyChordPressed(chord); };
  Session& session = desk.session;
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_O)) ask_to_open(desk);
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_S)) save_preset(desk);
  if (pressed(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_S)) ask_to_save_preset(desk);
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_E)) ask_to_export_preset(desk);
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_R)) ask_to_save_recording(desk);
  if (pressed(ImGuiMod_Ctrl | ImGuiKey_Q)) desk.workspace.quit();

  if (pressed(ImGuiKey_F1)) desk.shows_help = true;
  if (pressed(ImGuiKey_R)) desk.workspace.toggle_recording();
  if (pressed(ImGuiKey_P)) session.toggle_pause();
  if (pressed(ImGuiKey_Home)) session.replay();
  if (pressed(ImGuiKey_End)) session.go_live();
  if (pressed(ImGuiKey_N)) session.skip_in_tour();
  if (pressed(ImGuiKey_C)) desk.camera.follows = !desk.camera.follows;
  if (ImGui::IsKeyPressed(ImGuiKey_Comma)) session.step(-1);
  if (ImGui::IsKeyPressed(ImGuiKey_Period)) session.step(1);

  // Any other character ends a demo too, for someone who has not yet read which keys walk.
  bool typed =
      pressed(ImGuiKey_Enter) || (pressed(ImGuiKey_Escape) && !ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup));
  for (int key = ImGuiKey_0; key <= ImGuiKey_Z; ++key) {
    typed |= key != ImGuiKey_R && key != ImGuiKey_P && key != ImGuiKey_N && key != ImGuiKey_C && pressed(key);
  }
  if (typed && session.stage.is_scripted() && !session.is_replaying()) session.drive();
}

}  // namespace kite::sandbox
