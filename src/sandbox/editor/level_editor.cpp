#include "sandbox/editor/level_editor.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <utility>

#include "lab/io/error.hpp"
#include "lab/level/cell_grid.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/navigation/navigator.hpp"
#include "lab/terrain/terrain.hpp"
#include "sandbox/editor/doorway.hpp"
#include "sandbox/editor/polygons.hpp"
#include "sandbox/language/language.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kThinnestWall = 0.2;  // m; what a drag along one line makes
constexpr double kFacingStep = 15;     // degrees

void check_outline(const Polygon& outline, const char* if_crossed) {
  if (crosses_itself(outline)) throw UserError(tr(if_crossed));
  if (std::abs(signed_area(outline)) < kLeastArea)
    throw UserError(tr("A shape needs three corners that are not in line."));
}

void shift(Shape& shape, Vec offset) {
  for (Vec& corner : shape.outline) corner = tidied(corner + offset);
  for (Place& place : shape.path) place.position = tidied(place.position + offset);
}

template <typename Item>
void put_at(std::vector<Item>& items, const Grip& grip, const Item& item) {
  if (grip.is_new) items.insert(items.begin() + static_cast<std::ptrdiff_t>(grip.index), item);
  items[grip.index] = item;
}

}  // namespace

bool suits(Tool tool, const Level& level) {
  return !level.has_mesh() ||
         (tool != Tool::kWall && tool != Tool::kHazard && tool != Tool::kDoorway && tool != Tool::kBystander);
}

void LevelEditor::work_on(const SharedLevel& level) {
  if (level == level_) return;
  level_ = level;
  choose(suits(tool_, *level) ? tool_ : Tool::kSelect);
}

void LevelEditor::choose(Tool tool) {
  tool_ = tool;
  cancel();
}

void LevelEditor::cancel() {
  selection_ = {};
  draft_ = {};
  pressed_ = dragged_ = has_deck_ = false;
}

Vec LevelEditor::snapped(Vec point) const { return tidied(snaps ? glm::round(point / grid) * grid : point); }

Place LevelEditor::on_the_floor(Vec point, double near_height) const {
  if (!level_->has_mesh()) return {point};
  return {point, tidied(Vec(Navigator(level_).terrain()->floor_under({point, near_height}).value_or(near_height))).x};
}

bool LevelEditor::draws_outline() const {
  return tool_ == Tool::kWall || tool_ == Tool::kHazard || (tool_ == Tool::kPlatform && !has_deck_);
}

void LevelEditor::point_at(Vec ground) {
  pointer_ = ground;
  dragged_ |= pressed_ && glm::length(pointer_ - pressed_at_) > reach;
}

void LevelEditor::press() {
  pressed_at_ = pointer_;
  dragged_ = false;
  pressed_ = true;
  if (tool_ != Tool::kSelect) return;
  const std::vector<Grip> grips = grips_of(*level_, selection_);
  const auto miss = [&](const Grip& grip) { return glm::distance(grip.position, pointer_); };
  const auto nearest = std::ranges::min_element(grips, {}, miss);
  grip_ = nearest != grips.end() && miss(*nearest) <= reach ? std::optional(*nearest) : std::nullopt;
  if (!grip_) selection_ = piece_at(*level_, pointer_, level_->has_mesh() ? height : 0, reach);
  pressed_ = selection_.kind != Piece::Kind::kNone;
}

Polygon LevelEditor::dragged_rectangle() const {
  const Vec from = snapped(pressed_at_);
  const Vec to = cursor();
  if (!dragged_ || !draft_.outline.empty() || from == to || !draws_outline()) return {};
  const Vec padding = glm::max(kThinnestWall - glm::abs(to - from), 0.0) / 2.0;
  return rectangle(tidied(glm::min(from, to) - padding), tidied(glm::max(from, to) + padding));
}

// The grid may lie beside a thin wall, so the pointer itself says which wall it is.
Polygon LevelEditor::dragged_doorway() const {
  if (tool_ != Tool::kDoorway) return {};
  const Vec from = pressed_ ? pressed_at_ : pointer_;
  return doorway_at(level_->walls, from, dragged_ ? from + snapped(pointer_ - from) : from, reach);
}

Shape LevelEditor::dragged_selection() const {
  Shape shape = shape_of(*level_, selection_);
  if (!dragged_ || tool_ != Tool::kSelect) return shape;
  if (!grip_) {
    shift(shape, snapped(pointer_ - pressed_at_));
    for (Place& place : shape.path) place = on_the_floor(place.position, place.height);
  } else if (grip_->is_on_outline) {
    put_at(shape.outline, *grip_, cursor());
  } else {
    put_at(shape.path, *grip_, on_the_floor(cursor(), shape.path[grip_->index].height));
  }
  return shape;
}

std::pair<Vec, double> LevelEditor::dragged_spawn() const {
  if (!pressed_ || tool_ != Tool::kSpawn) return {level_->spawn, level_->spawn_facing};
  const double step = snaps ? kFacingStep : 1;
  const double facing = std::round(heading(pointer_ - pressed_at_) / step) * step;
  return {snapped(pressed_at_), dragged_ ? facing : level_->spawn_facing};
}

SharedLevel LevelEditor::release() {
  if (!pressed_) return nullptr;
  const Polygon box = dragged_rectangle();
  const Polygon doorway = dragged_doorway();
  const Shape shape = dragged_selection();
  const std::pair<Vec, double> spawn = dragged_spawn();
  const bool was_dragged = std::exchange(dragged_, false);
  pressed_ = false;
  if (draws_outline()) return box.empty() ? click_corner() : add_polygon(box);
  switch (tool_) {
    case Tool::kSelect:
      return was_dragged ? release_selection(shape) : nullptr;
    case Tool::kDoorway:
      return cut_doorway(doorway);
    case Tool::kBystander:
      return change([&](Level& level) { level.bystanders.push_back({cursor()}); });
    case Tool::kSpawn:
      return change([&](Level& level) {
        reshape(level, {Piece::Kind::kSpawn}, {{}, {on_the_floor(spawn.first, height)}});
        level.spawn_facing = spawn.second;
      });
    default:
      return click_place(was_dragged);
  }
}

SharedLevel LevelEditor::release_selection(const Shape& shape) {
  Shape kept = shape;
  // A corner that is dropped on its neighbour is gone.
  kept.outline.erase(std::ranges::unique(kept.outline).begin(), kept.outline.end());
  if (kept.outline.size() > 1 && kept.outline.front() == kept.outline.back()) kept.outline.pop_back();
  if (grip_ && grip_->is_on_outline) check_outline(kept.outline, "That would make the outline cross itself.");
  return change([&](Level& level) { reshape(level, selection_, kept); });
}

SharedLevel LevelEditor::cut_doorway(const Polygon& doorway) {
  if (doorway.empty()) throw UserError(tr("Click on a wall that is long enough for a door, and under 6 m thick."));
  return change([&](Level& level) { level.walls = walls_without(level.walls, doorway); });
}

SharedLevel LevelEditor::click_corner() {
  Polygon& corners = draft_.outline;
  const auto is_at = [&](Vec corner) { return corner == cursor() || glm::length(corner - pointer_) <= reach; };
  if (corners.empty() || (!is_at(corners.front()) && !is_at(corners.back()))) {
    corners.push_back(cursor());
    return nullptr;
  }
  return corners.size() < 3 ? nullptr : close_polygon();
}

// A drag makes a whole path of two places. A click on the last place finishes a longer one.
SharedLevel LevelEditor::click_place(bool was_dragged) {
  std::vector<Place>& path = draft_.path;
  const bool is_whole = was_dragged && path.empty();
  if (is_whole) path.push_back(on_the_floor(snapped(pressed_at_), height));
  const Place place = on_the_floor(cursor(), height);
  const bool is_at_end = !path.empty() && is_one_floor(place.height, path.back().height) &&
                         (path.back().position == cursor() || glm::distance(path.back().position, pointer_) <= reach);
  if (!is_at_end) path.push_back(place);
  return path.size() > 1 && (is_at_end || is_whole || tool_ == Tool::kLink) ? add_path() : nullptr;
}

SharedLevel LevelEditor::add_path() {
  if (draft_.path.size() < 2) throw UserError(tr("A path needs two places."));
  if (tool_ == Tool::kPlatform && level_->platforms.size() == kMaxPlatforms)
    throw UserError(tr("A level may have 32 platforms at most."));
  const Shape shape = std::exchange(draft_, {});
  has_deck_ = false;
  return change([&](Level& level) {
    if (tool_ == Tool::kWalker) {
      selection_ = {Piece::Kind::kWalker, level.walkers.size()};
      level.walkers.push_back({shape.path});
    } else if (tool_ == Tool::kLink) {
      selection_ = {Piece::Kind::kLink, level.links.size()};
      level.links.push_back({shape.path.front(), shape.path.back()});
    } else {
      selection_ = {Piece::Kind::kPlatform, level.platforms.size()};
      level.platforms.push_back({shape.outline, shape.path});
    }
  });
}

SharedLevel LevelEditor::close_polygon() {
  if (!draft_.path.empty()) return add_path();
  if (draft_.outline.empty()) return nullptr;
  check_outline(draft_.outline, "This outline crosses itself. Backspace takes back a corner.");
  return add_polygon(std::exchange(draft_.outline, {}));
}

SharedLevel LevelEditor::add_polygon(Polygon polygon) {
  if (tool_ != Tool::kPlatform)
    return change(
        [&](Level& level) { (tool_ == Tool::kWall ? level.walls : level.hazards).push_back(std::move(polygon)); });
  const Box box = bounds_of(polygon);
  draft_ = {std::move(polygon), {on_the_floor(tidied((box.low + box.high) / 2.0), height)}};
  has_deck_ = true;
  return nullptr;
}

SharedLevel LevelEditor::erase() {
  if (!draft_.path.empty()) {
    draft_.path.pop_back();
    if (draft_.path.empty()) cancel();
    return nullptr;
  }
  if (!draft_.outline.empty()) {
    draft_.outline.pop_back();
    return nullptr;
  }
  const Piece piece = selection_;
  cancel();
  return change([&](Level& level) { erase_piece(level, piece); });
}

SharedLevel LevelEditor::duplicate_selection() {
  if (selection_.kind == Piece::Kind::kPlatform && level_->platforms.size() == kMaxPlatforms)
    throw UserError(tr("A level may have 32 platforms at most."));
  return change([&](Level& level) {
    selection_ = duplicate(level, selection_);
    Shape shape = shape_of(level, selection_);
    shift(shape, {1, -1});
    reshape(level, selection_, shape);
  });
}

SharedLevel LevelEditor::change(const std::function<void(Level&)>& edit) {
  Level edited = *level_;
  edit(edited);
  if (edited == *level_) return nullptr;
  level_ = std::make_shared<Level>(std::move(edited));
  return level_;
}

}  // namespace kite::sandbox
