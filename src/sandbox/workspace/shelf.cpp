#include "sandbox/workspace/shelf.hpp"

#include <algorithm>
#include <set>

#include "lab/player/recorded_path.hpp"
#include "lab/run/file_kind.hpp"
#include "sandbox/language/language.hpp"
#include "sandbox/session/acting.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

std::set<Path> files_to_offer(const Design& design, const Path& project, const std::vector<Path>& recent) {
  constexpr std::size_t kMostBeside = 100;
  std::vector<Path> files = recent;
  for (const auto& [number, member] : design.party.members) files.push_back(member.character.path());
  files.push_back(design.level.path());
  std::vector<std::string> beside = project.empty() ? std::vector<std::string>() : json_names_in(project.parent_path());
  beside.resize(std::min(beside.size(), kMostBeside));
  for (const std::string& name : beside) files.push_back(project.parent_path() / to_path(name + ".json"));
  std::set<Path> offered;
  for (const Path& file : files) {
    std::error_code missing;
    const Path whole = std::filesystem::canonical(file, missing);
    if (!missing && !to_text(whole).starts_with(to_text(shipped_folder()))) offered.insert(whole);
  }
  return offered;
}

}  // namespace

Shelf::Shelf(const Warn& warn) : scenarios(open_shipped_scenarios(warn)) {
  const auto each_in = [&](const Path& folder, const std::function<void(const Path&)>& shelve) {
    for (const std::string& name : json_names_in(folder)) {
      try {
        shelve(folder / to_path(name + ".json"));
      } catch (const UserError& error) {
        warn(error.what());
      }
    }
  };
  each_in(shipped_presets(), [&](const Path& path) { presets.push_back(open_preset(to_text(path), warn)); });
  each_in(shipped_levels(), [&](const Path& path) {
    const Level level = open_level(to_text(path), {}, warn).level;
    levels.push_back({path, level.name, level.notes});
  });
  // The default first, and the baselines, which depart from the article's style, last.
  std::ranges::stable_sort(presets, {}, [](const PresetFile& file) {
    return file.path.stem() == "default" ? -1.0 : file.preset.get("style.response");
  });
}

void Shelf::find_own(const Design& design, const Path& project, const std::vector<Path>& recent) {
  own_presets = own_levels = own_projects = {};
  for (const Path& path : files_to_offer(design, project, recent)) {
    try {
      const FileKind kind = kind_of_file(path);
      const ShelvedFile file{path, typed_name(to_text(path.stem())), to_text(path)};
      if (kind == FileKind::kLevel) own_levels.push_back(file);
      if (kind == FileKind::kProject) own_projects.push_back(file);
      if (kind != FileKind::kPreset) continue;
      // Any JSON object is a preset, if none of its keys is known.
      bool is_strange = false;
      const PresetFile preset = open_preset(to_text(path), [&](const std::string& /*warning*/) { is_strange = true; });
      if (!is_strange || !differences(preset.preset, Preset()).empty()) own_presets.push_back(file);
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): what cannot be opened is not offered
    }
  }
}

// A name alone may be a coincidence, so a preset or a level must have the shipped notes too.
const PresetFile* Shelf::shipped_as(const Preset& preset) const {
  const auto found = std::ranges::find_if(presets, [&](const PresetFile& file) {
    return file.preset.name == preset.name && file.preset.notes == preset.notes;
  });
  return found == presets.end() ? nullptr : &*found;
}

std::string Shelf::preset_name(const Preset& preset) const {
  return shipped_as(preset) != nullptr || preset == Preset() ? tr(preset.name.c_str()) : typed_name(preset.name);
}

std::string Shelf::level_name(const LevelDocument& document) const {
  const Level& level = *document.level();
  if (level.name.empty() && document.path().empty()) return tr(level.is_open_ground() ? "Open field" : "Untitled");
  if (level.name.empty()) return typed_name(to_text(document.path().stem()));
  const bool is_shipped = std::ranges::any_of(
      levels, [&](const ShelvedFile& shipped) { return shipped.name == level.name && shipped.notes == level.notes; });
  return is_shipped ? tr(level.name.c_str()) : typed_name(level.name);
}

std::string Shelf::take_name(const std::string& title) const {
  const bool is_shipped = title == kActedTitle || std::ranges::count(scenarios, title, &Scenario::name) > 0;
  return is_shipped ? tr(title.c_str()) : typed_name(title);
}

std::string Shelf::caption_text(const std::string& caption) const {
  constexpr std::size_t kMostLetters = 300;
  if (caption.empty()) return caption;
  const bool is_shipped = std::ranges::any_of(scenarios, [&](const Scenario& scenario) {
    return std::ranges::count(scenario.script.steps, caption, &ScriptStep::caption) > 0;
  });
  return is_shipped || caption == kLeadInCaption ? tr(caption.c_str()) : typed_name(caption, kMostLetters);
}

std::string Shelf::expectation_text(const std::string& says) const {
  const bool is_shipped = std::ranges::any_of(scenarios, [&](const Scenario& scenario) {
    return std::ranges::count(scenario.expectations, says, &Expectation::says) > 0;
  });
  return is_shipped ? tr(says.c_str()) : says;
}

Label context_label(const Context& context) {
  static const std::vector<Context> shipped = shipped_contexts();
  return std::ranges::count(shipped, context.name, &Context::name) > 0 ? Label(context.name.c_str())
                                                                       : typed_name(context.name);
}

}  // namespace kite::sandbox
