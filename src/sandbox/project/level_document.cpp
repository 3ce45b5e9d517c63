#include "sandbox/project/level_document.hpp"

#include "lab/io/atomic_file.hpp"
#include "lab/navigation/navigator.hpp"
#include "sandbox/language/language.hpp"

namespace kite::sandbox {
namespace {

bool is_shipped(const lab::Path& path) {
  std::error_code ignored;
  return std::filesystem::equivalent(path.parent_path(), lab::shipped_levels(), ignored);
}

}  // namespace

void try_out(const SharedLevel& level) {
  if (!level->is_open_ground()) const lab::Navigator trial(level);
}

bool is_slow_to_prepare(const lab::Level& level) {
  constexpr std::size_t kQuickPolygons = 2500;  // about half a second's work
  return level.walls.size() + level.hazards.size() > kQuickPolygons;
}

lab::ImportOptions MapChoice::options() const {
  if (mesh) return {"", std::nullopt, *mesh};
  if (!rule.empty()) return {rule, cell_size};
  std::string walls;
  for (const lab::WallSource& source : sources) {
    if (source.taken) walls += (walls.empty() ? "" : ",") + source.rule;
  }
  return {walls.empty() && !sources.empty() ? "none" : walls, cell_size};
}

LevelDocument::LevelDocument(lab::OpenedLevel opened, const lab::Path& path, const lab::ImportOptions& options)
    : LevelDocument(std::make_shared<lab::Level>(std::move(opened.level))) {
  if (opened.report.empty()) {
    path_ = path;
  } else {
    map_ = MapChoice{path, std::move(opened.sources), options.cell_size.value_or(1)};
    map_->rule = options.walls;
    if (level_->has_mesh()) map_->mesh = options.mesh;
  }
}

bool LevelDocument::has_own_file() const { return !path_.empty() && !is_shipped(path_); }

void LevelDocument::edit(SharedLevel level) {
  if (level->name != level_->name || level->notes != level_->notes) {
    const auto renamed = std::make_shared<lab::Level>(*level);
    renamed->name = level_->name;
    renamed->notes = level_->notes;
    level = renamed;
  }
  level_ = *level == *saved_ ? saved_ : std::move(level);
}

void LevelDocument::save_as(const lab::Path& path) {
  if (is_shipped(path)) throw lab::UserError(tr("shipped levels are never saved over; choose another folder"));
  const auto named = std::make_shared<lab::Level>(*level());
  // A level made from a shipped one should not go on under that one's name, or be described as it is.
  if (!has_own_file()) named->name = lab::to_text(path.stem());
  if (is_shipped(path_)) named->notes.clear();
  lab::save_file(path, lab::level_file_text(*named));
  if (named->name != level_->name || named->notes != level_->notes) level_ = named;
  saved_ = level_;
  path_ = path;
}

}  // namespace kite::sandbox
