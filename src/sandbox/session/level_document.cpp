#include "sandbox/session/level_document.hpp"

#include "lab/io/atomic_file.hpp"

namespace kite::sandbox {
namespace {

bool is_shipped(const lab::Path& path) {
  std::error_code ignored;
  return std::filesystem::equivalent(path.parent_path(), lab::shipped_levels(), ignored);
}

}  // namespace

lab::ImportOptions MapChoice::options() const {
  std::string walls;
  for (const lab::WallSource& source : sources) {
    if (source.taken) walls += (walls.empty() ? "" : ",") + source.rule;
  }
  return {walls.empty() && !sources.empty() ? "none" : walls, cell_size};
}

LevelDocument::LevelDocument(lab::OpenedLevel opened, const lab::Path& path, double cell_size)
    : LevelDocument(std::make_shared<lab::Level>(std::move(opened.level))) {
  if (opened.report.empty()) {
    path_ = path;
  } else {
    map_ = MapChoice{path, std::move(opened.sources), cell_size};
  }
}

std::string LevelDocument::title() const {
  if (!level()->name.empty()) return level()->name;
  if (!path_.empty()) return lab::to_text(path_.stem());
  return level()->is_open_ground() ? "Open ground" : "Untitled";
}

bool LevelDocument::has_own_file() const { return !path_.empty() && !is_shipped(path_); }

void LevelDocument::edit(SharedLevel level) {
  steps_.resize(++step_);
  steps_.push_back(std::move(level));
}

void LevelDocument::save_as(const lab::Path& path) {
  if (is_shipped(path)) throw lab::UserError("shipped levels are never saved over; choose another folder");
  const auto named = std::make_shared<lab::Level>(*level());
  // A level made from a shipped one should not go on under that one's name.
  if (!has_own_file()) named->name = lab::to_text(path.stem());
  lab::save_file(path, lab::level_file_text(*named));
  // Earlier steps are renamed too, so that undoing does not bring the old name back.
  for (SharedLevel& step : steps_) {
    if (step->name == named->name) continue;
    const auto renamed = std::make_shared<lab::Level>(*step);
    renamed->name = named->name;
    step = renamed;
  }
  saved_ = level();
  path_ = path;
}

}  // namespace kite::sandbox
