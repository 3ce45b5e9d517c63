// The level that the designer is working on, and its file.
#pragma once

#include <memory>

#include "lab/level/level_file.hpp"
#include "sandbox/project/document_id.hpp"

namespace kite::sandbox {

using SharedLevel = std::shared_ptr<const lab::Level>;

// Throws a UserError for a level that cannot be played in, before anything has been replaced by it.
void try_out(const SharedLevel& level);
// Whether readying it for routes would halt the window.
bool is_slow_to_prepare(const lab::Level& level);

// Another tool's map, and how it is to be read.
struct MapChoice {
  lab::Path path;
  std::vector<lab::WallSource> sources;
  double cell_size = 1;                    // m
  std::string refusal{};                   // why the last try at importing it failed
  std::optional<lab::MeshOptions> mesh{};  // for a navmesh, in place of the layers and the cell size
  std::string rule{};                      // that gave the ticks, until one is changed; it may say what they cannot

  lab::ImportOptions options() const;
};

class LevelDocument {
 public:
  explicit LevelDocument(SharedLevel level = std::make_shared<lab::Level>())
      : level_(level), saved_(std::move(level)) {}
  LevelDocument(lab::OpenedLevel opened, const lab::Path& path, const lab::ImportOptions& options);

  int id() const { return id_; }
  const SharedLevel& level() const { return level_; }
  // As it was opened or last saved.
  const SharedLevel& saved() const { return saved_; }
  // Of a Kite level. An imported map has none, because it is never saved over.
  const lab::Path& path() const { return path_; }
  const std::optional<MapChoice>& imported_from() const { return map_; }
  bool is_modified() const { return level_ != saved_; }
  // False for a shipped level too, which is a starting point.
  bool has_own_file() const;

  // The level keeps its name and notes, so that undoing past a save does not bring old ones back.
  void edit(SharedLevel level);
  void save_as(const lab::Path& path);

  bool operator==(const LevelDocument& other) const { return id_ == other.id_ && level_ == other.level_; }

 private:
  int id_ = new_document_id();
  SharedLevel level_;
  SharedLevel saved_;
  lab::Path path_;
  std::optional<MapChoice> map_;
};

}  // namespace kite::sandbox
