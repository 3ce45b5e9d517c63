// The workspace's levels: opening, importing, editing and saving.
#include "sandbox/session/workspace.hpp"

namespace kite::sandbox {

using namespace lab;

LevelDocument Workspace::read_level(const std::string& name_or_file, const ImportOptions& options) {
  OpenedLevel opened = open_level(name_or_file, options, warn());
  const bool guessed = !opened.sources.empty() && options.walls.empty();
  if (guessed) tell(Notice::Kind::kDone, "File > Map's walls and cell size chooses other layers.");
  if (!opened.report.empty()) tell(guessed ? Notice::Kind::kWarning : Notice::Kind::kDone, opened.report);
  return {std::move(opened), find_named_file(name_or_file, {}, shipped_levels(), "level"), options};
}

void Workspace::open_level_file(const Path& path) {
  try {
    enter(read_level(to_text(path), {}));
  } catch (const UserError&) {
    // If the map has layers, it may be only that none is named like walls.
    std::vector<WallSource> sources = list_wall_sources(path);
    if (sources.empty()) throw;
    map_choice = MapChoice{path, std::move(sources)};
  }
}

bool Workspace::import_map(const MapChoice& choice) {
  return attempt([&] { enter(read_level(to_text(choice.path), choice.options())); });
}

void Workspace::new_level() { enter(LevelDocument()); }

void Workspace::enter(const LevelDocument& level) {
  replace_level([this, level] { session.enter(level); });
}

void Workspace::edit_level(const SharedLevel& level) {
  if (level == nullptr) return;
  if (session.tour_place() > 0) session.drive();  // or its next stop would drop the edit
  session.stage.edit_level(level);
}

bool Workspace::save_level_as(const Path& path) {
  return saved(path, "Saved the level", [&] { session.stage.save_level_as(path); });
}

void Workspace::replace_level(const std::function<void()>& action) {
  const LevelDocument& level = session.stage.level();
  ask_if(level.is_modified(), {"Your changes to the level \"" + level_name(level) + "\" have not been saved.",
                               "Discard changes", action, Question::About::kLevel});
}

}  // namespace kite::sandbox
