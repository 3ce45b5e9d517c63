// Presets on disk.
#pragma once

#include <optional>

#include "lab/io/files.hpp"
#include "lab/io/json.hpp"
#include "lab/preset/preset.hpp"

namespace kite::lab {

struct PresetFile {
  Path path;
  Preset preset;
  std::string extends;  // as the file spells it; empty without a parent
  Preset parent;
};

Path shipped_presets();
// A path, relative to `base`, or a shipped preset's name. Parents named in "extends" are read too.
PresetFile open_preset(const std::string& name_or_file, const Warn& warn, const Path& base = {});
// The file that it extends, read again; nothing if it extends none.
std::optional<PresetFile> open_parent(const PresetFile& child);
// Its own path, and then those of its parents, as far as they can still be read.
std::vector<Path> lineage_of(const PresetFile& file);
// One that is written out inside a scenario or a project.
Preset read_held_preset(const Json& entry, const Warn& warn);

// Every value, in the table's order: what a game loads.
Json preset_to_json(const Preset& preset);
Preset preset_from_json(const Json& document);
std::string export_preset(const Preset& preset);
// The same, except that a file with a parent keeps it, and holds only what differs from it.
std::string preset_file_text(const PresetFile& file);

Json value_to_json(const Parameter& which, double value);
// From {"timing.reaction_delay": 0.7} or {"timing": {"reaction_delay": 0.7}}.
std::vector<Setting> settings_from_json(const Json& object);
Json settings_to_json(const std::vector<Setting>& settings);

}  // namespace kite::lab
