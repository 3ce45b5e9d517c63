// Which names are Kite's own. A name alone may be a coincidence, so a preset or a level must have the shipped notes
// too.
#include <algorithm>

#include "sandbox/session/workspace.hpp"
#include "sandbox/ui/language.hpp"

namespace kite::sandbox {

using namespace lab;

std::string Workspace::preset_name(const Preset& preset) const {
  const bool is_shipped = std::ranges::any_of(presets, [&](const PresetFile& file) {
    return file.preset.name == preset.name && file.preset.notes == preset.notes;
  });
  return is_shipped || preset == Preset() ? preset.name : typed_name(preset.name);
}

std::string Workspace::level_name(const LevelDocument& document) const {
  const Level& level = *document.level();
  if (level.name.empty() && document.path().empty()) return level.is_open_ground() ? "Open ground" : "Untitled";
  if (level.name.empty()) return typed_name(to_text(document.path().stem()));
  const bool is_shipped = std::ranges::any_of(
      levels, [&](const ShippedLevel& shipped) { return shipped.name == level.name && shipped.notes == level.notes; });
  return is_shipped ? level.name : typed_name(level.name);
}

std::string Workspace::take_name(const std::string& title) const {
  const bool is_shipped = title == kActedTitle || std::ranges::count(scenarios, title, &Scenario::name) > 0;
  return is_shipped ? title : typed_name(title);
}

std::string Workspace::caption_text(const std::string& caption) const {
  constexpr std::size_t kMostLetters = 300;
  const bool is_shipped = std::ranges::any_of(scenarios, [&](const Scenario& scenario) {
    return std::ranges::count(scenario.script.steps, caption, &ScriptStep::caption) > 0;
  });
  return is_shipped ? caption : typed_name(caption, kMostLetters);
}

}  // namespace kite::sandbox
