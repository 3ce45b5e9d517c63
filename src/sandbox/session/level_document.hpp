// The level that the designer is working on, its file, and the edits that can be undone.
#pragma once

#include <memory>

#include "lab/level/level_file.hpp"

namespace kite::sandbox {

using SharedLevel = std::shared_ptr<const lab::Level>;

// Another tool's map, and how it is to be read.
struct MapChoice {
  lab::Path path;
  std::vector<lab::WallSource> sources;
  double cell_size = 1;   // m
  std::string refusal{};  // why the last try at importing it failed

  lab::ImportOptions options() const;
};

class LevelDocument {
 public:
  explicit LevelDocument(SharedLevel level = std::make_shared<lab::Level>())
      : steps_{level}, saved_(std::move(level)) {}
  LevelDocument(lab::OpenedLevel opened, const lab::Path& path, double cell_size);

  const SharedLevel& level() const { return steps_[step_]; }
  std::string title() const;
  // Of a Kite level. An imported map has none, because it is never saved over.
  const lab::Path& path() const { return path_; }
  const std::optional<MapChoice>& imported_from() const { return map_; }
  bool is_modified() const { return level() != saved_; }
  // False for a shipped level too, which is a starting point.
  bool has_own_file() const;
  bool can_undo() const { return step_ > 0; }
  bool can_redo() const { return step_ + 1 < steps_.size(); }

  void edit(SharedLevel level);
  void undo() { step_ -= can_undo() ? 1 : 0; }
  void redo() { step_ += can_redo() ? 1 : 0; }
  void save_as(const lab::Path& path);

 private:
  std::vector<SharedLevel> steps_;
  std::size_t step_ = 0;
  SharedLevel saved_;
  lab::Path path_;
  std::optional<MapChoice> map_;
};

}  // namespace kite::sandbox
