#include "sandbox/project/preset_document.hpp"

#include <algorithm>

#include "lab/io/atomic_file.hpp"

namespace kite::sandbox {

std::vector<lab::Setting> differences(const lab::Preset& from, const lab::Preset& to) {
  std::vector<lab::Setting> settings;
  for (const lab::Parameter& which : lab::parameters()) {
    if (from[which] != to[which]) settings.push_back({which.key, to[which]});
  }
  return settings;
}

bool PresetDocument::would_lose_changes_to(const lab::Preset& other) const {
  return std::ranges::any_of(differences(saved(), preset),
                             [&](const lab::Setting& change) { return other.get(change.key) != change.value; });
}

void PresetDocument::take_values_of(const lab::Preset& other) { preset.set(differences(preset, other)); }

void PresetDocument::reload(const lab::PresetFile& file) {
  lab::Preset merged = file.preset;
  if (preset.name != saved().name) merged.name = preset.name;
  if (preset.notes != saved().notes) merged.notes = preset.notes;
  try {
    merged.set(differences(saved(), preset));
    preset = merged;
  } catch (const lab::UserError&) {
    preset.name = merged.name;  // the two sets of changes cannot go together, so the designer's values all stay
  }
  saved_ = file;
}

void PresetDocument::go_back_to(const PresetDocument& earlier) {
  take_values_of(earlier.preset);
  if (earlier.saved().name == saved().name) preset.name = earlier.preset.name;
  if (earlier.saved().notes == saved().notes) preset.notes = earlier.preset.notes;
}

bool PresetDocument::has_own_file() const {
  std::error_code ignored;
  return !path().empty() && !std::filesystem::equivalent(path().parent_path(), lab::shipped_presets(), ignored);
}

void PresetDocument::save_as(const lab::Path& path) {
  lab::PresetFile file = saved_;
  file.preset = preset;
  file.path = path;
  // A character made from a shipped one should not go on under that one's name.
  if (!has_own_file() && preset.name == saved().name) {
    file.preset.name = lab::to_text(path.stem());
    if (preset.notes == saved().notes) file.preset.notes = "Made from " + saved().name + ".";
  }
  // From anywhere else its parent might not be found, or might be the very file being written.
  if (path != saved_.path) file.extends.clear();
  lab::save_file(path, lab::preset_file_text(file));
  preset = file.preset;
  saved_ = std::move(file);
}

}  // namespace kite::sandbox
