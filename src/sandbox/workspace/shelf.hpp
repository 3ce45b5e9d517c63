// What the pickers offer: the presets, levels and scenarios that ship with Kite, and the designer's own.
#pragma once

#include "lab/scenario/scenario.hpp"
#include "sandbox/language/label.hpp"
#include "sandbox/project/design.hpp"

namespace kite::sandbox {

struct ShelvedFile {
  lab::Path path;
  std::string name;
  std::string notes;
};

class Shelf {
 public:
  explicit Shelf(const lab::Warn& warn);

  // The shipped ones.
  std::vector<lab::PresetFile> presets;
  std::vector<ShelvedFile> levels;
  std::vector<lab::Scenario> scenarios;

  // The designer's own, as find_own() last left them.
  std::vector<ShelvedFile> own_presets;
  std::vector<ShelvedFile> own_levels;
  std::vector<ShelvedFile> own_projects;
  // Among the files that the design uses, those beside its project file, and the recent ones.
  void find_own(const Design& design, const lab::Path& project, const std::vector<lab::Path>& recent);

  // Names for the window, in which those that ship with Kite are translated, and any other is as it was typed.
  std::string preset_name(const lab::Preset& preset) const;
  std::string level_name(const LevelDocument& document) const;
  std::string take_name(const std::string& title) const;
  std::string caption_text(const std::string& caption) const;
  std::string expectation_text(const std::string& says) const;
  // Null unless it is a shipped one, perhaps with other values.
  const lab::PresetFile* shipped_as(const lab::Preset& preset) const;
};

Label context_label(const lab::Context& context);
inline std::string context_name(const lab::Context& context) { return context_label(context).shown(); }

}  // namespace kite::sandbox
