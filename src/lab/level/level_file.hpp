// Levels on disk: Kite's own JSON, and other tools' maps.
#pragma once

#include <optional>

#include "lab/io/files.hpp"
#include "lab/io/json.hpp"
#include "lab/level/level.hpp"

namespace kite::lab {

// How a navmesh in OBJ is to be read. What is empty is guessed.
struct MeshOptions {
  std::string axes;  // that are Kite's x and y, such as "x,-z"
  std::string unit;
  std::optional<double> radius;  // m that it was baked for

  bool is_given() const { return !axes.empty() || !unit.empty() || radius; }
};

struct ImportOptions {
  std::string walls;                // which layers are walls; empty guesses from their names
  std::optional<double> cell_size;  // metres a tile or cell; 1 by default
  MeshOptions mesh{};
};

// Something in a map that could be taken as walls.
struct WallSource {
  std::string rule;     // what --walls takes to choose it; several are joined by commas
  std::string summary;  // such as "tile layer, 212 tiles"
  bool taken = false;
  bool is_hazard = false;
  bool is_minor = false;  // not worth reporting: a part of another that is taken, or a class that means nothing to Kite
};

struct OpenedLevel {
  Level level;
  std::vector<WallSource> sources;  // empty for Kite's own files and Moving AI maps
  std::string report;               // what was taken, in words; empty for Kite's own files
  // For a preview of a Tiled or LDtk map: its extent, and what looks solid but was not taken.
  std::vector<Polygon> floors{};
  std::vector<Polygon> left_out{};
};

Path shipped_levels();
// A Kite level or any map that can be imported, by its path (relative to `base`) or a shipped level's name.
OpenedLevel open_level(const std::string& name_or_file, const ImportOptions& options, const Warn& warn,
                       const Path& base = {});
// For a dialog, when open_level could not guess. Empty if the file is no map.
std::vector<WallSource> list_wall_sources(const Path& path);
// Whether open_level is the reader for this file. It never throws.
bool is_level_file(const Path& path);

Json level_to_json(const Level& level);
Level level_from_json(const Json& document);
std::string level_file_text(const Level& level);

}  // namespace kite::lab
