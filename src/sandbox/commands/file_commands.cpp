#include "sandbox/commands/file_commands.hpp"

#include <algorithm>

#include "sandbox/language/language.hpp"
#include "text/words.hpp"

namespace kite::sandbox {
namespace {

std::string file_name_for(const std::string& title, const char* fallback) {
  std::string name = text::lower_case(typed_name(title));
  std::ranges::replace_if(
      name, [](char letter) { return std::string_view(R"( /\:*?"<>|)").find(letter) != std::string_view::npos; }, '-');
  return name.empty() ? fallback : name;
}

}  // namespace

FileCommands::FileCommands(Workspace& workspace) : work_(workspace) {
  browser.go_to(workspace.project.path().parent_path());
}

void FileCommands::open() {
  browser.ask(
      {"Open a project, preset, level, map, recording, scenario or track",
       {".json", ".kite", ".kitecap", ".csv", ".tsv", ".txt", ".tmx", ".tmj", ".ldtk", ".ldtkl", ".map", ".obj"},
       "",
       [this](const lab::Path& path) { return work_.opener.open_or_ask(path); }});
}

void FileCommands::pin() {
  browser.ask({"Pin a preset", {".json"}, "", [this](const lab::Path& path) { return work_.opener.pin(path); }});
}

void FileCommands::ask_to_write(const char* title, const std::string& name, const char* extension,
                                bool (Saver::*write)(const lab::Path&)) {
  browser.ask({title, {extension}, name + extension, [this, write](const lab::Path& path) {
                 return (work_.saver.*write)(path);
               }});
}

std::string FileCommands::preset_file_name() const {
  const Member& member = work_.party.member();
  if (member.character.has_own_file()) return lab::to_text(member.character.path().stem());
  return file_name_for(member.name.empty() ? member.character.preset.name : member.name, "companion");
}

void FileCommands::save(bool asks_where) {
  work_.keeps_a_project() ? save_project(asks_where) : save_preset(asks_where);
}

void FileCommands::export_for_game() { work_.keeps_a_project() ? export_project() : export_preset(); }

void FileCommands::save_project(bool asks_where) {
  const lab::Path path = work_.project.path();
  if (asks_where || path.empty())
    return ask_to_write("Save the project", path.empty() ? "party" : lab::to_text(path.stem()), ".json",
                        &Saver::save_project);
  work_.saver.save_project(path);
}

void FileCommands::save_preset(bool asks_where) {
  const PresetDocument character = work_.party.member().character;
  if (asks_where || !character.has_own_file())
    return ask_to_write("Save the preset", preset_file_name(), ".json", &Saver::save_preset);
  work_.saver.save_preset(character.path());
}

void FileCommands::save_level(bool asks_where) {
  const LevelDocument level = work_.project->level.is_modified() ? work_.project->level : work_.session.stage.level();
  if (level.has_own_file() && !asks_where) {
    work_.saver.save_level(level.path());
    return;
  }
  // Not the map's own name, since Tiled's maps may end in .json too.
  const std::string name =
      level.has_own_file() ? lab::to_text(level.path().stem()) : file_name_for(level.level()->name, "my") + "-level";
  ask_to_write("Save the level", name, ".json", &Saver::save_level);
}

void FileCommands::save_recording() {
  if (work_.session.is_recording()) work_.session.toggle_recording();
  ask_to_write("Save the recording", "take", ".kite", &Saver::save_recording);
}

void FileCommands::save_unsaved(Question::Unsaved what) {
  if (what == Question::Unsaved::kPreset) save_preset();
  if (what == Question::Unsaved::kLevel) save_level();
  if (what == Question::Unsaved::kRecording) save_recording();
  if (what == Question::Unsaved::kProject) save_project();
}

void FileCommands::export_preset() {
  ask_to_write("Export the preset for the game", preset_file_name() + "-export", ".json", &Saver::export_preset);
}

void FileCommands::export_project() {
  browser.ask({"Export every member in every context, to a folder", {}, "export", [this](const lab::Path& folder) {
                 return work_.saver.export_project(folder);
               }});
}

void FileCommands::toggle_live_export() {
  if (work_.live_export.link() != nullptr) return work_.live_export.stop();
  const auto start = [this](const lab::Path& target) { return work_.live_export.start(target); };
  if (work_.keeps_a_project()) return browser.ask({"Export on every change, to a folder", {}, "export", start});
  browser.ask({"Export on every change, to a file", {".json"}, preset_file_name() + "-export.json", start});
}

}  // namespace kite::sandbox
