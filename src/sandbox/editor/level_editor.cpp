#include "sandbox/editor/level_editor.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <utility>

#include "lab/io/error.hpp"
#include "lab/player/player_model.hpp"
#include "sandbox/editor/polygons.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;
using Kind = Piece::Kind;

constexpr double kThinnestWall = 0.2;  // m; what a drag along one line makes
constexpr double kLeastArea = 1e-4;    // m²
constexpr double kFacingStep = 15;     // degrees

// To the millimetre, which keeps saved files readable.
Vec tidied(Vec point) { return glm::round(point * 1000.0) / 1000.0 + 0.0; }

template <typename Item>
void erase_at(std::vector<Item>& items, std::size_t index) {
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace

void LevelEditor::work_on(const SharedLevel& level) {
  if (level == level_) return;
  level_ = level;
  cancel();
}

void LevelEditor::choose(Tool tool) {
  tool_ = tool;
  cancel();
}

void LevelEditor::cancel() {
  selection_ = {};
  corners_.clear();
  pressed_ = dragged_ = false;
}

Vec LevelEditor::snapped(Vec point) const { return tidied(snaps ? glm::round(point / grid) * grid : point); }

// The one drawn uppermost.
Piece LevelEditor::piece_at(Vec point) const {
  if (glm::length(point - level_->spawn) <= kPlayerRadius + reach) return {Kind::kSpawn};
  for (std::size_t index = level_->bystanders.size(); index-- > 0;) {
    const Bystander& bystander = level_->bystanders[index];
    if (glm::length(point - bystander.position) <= bystander.radius + reach) return {Kind::kBystander, index};
  }
  // A direct hit goes before a near miss, so that walls that touch can be told apart.
  for (const double miss : {0.0, reach}) {
    for (const Kind kind : {Kind::kWall, Kind::kHazard}) {
      const std::vector<Polygon>& polygons = kind == Kind::kWall ? level_->walls : level_->hazards;
      for (std::size_t index = polygons.size(); index-- > 0;) {
        if (touches(polygons[index], point, miss)) return {kind, index};
      }
    }
  }
  return {};
}

void LevelEditor::point_at(Vec ground) {
  pointer_ = ground;
  dragged_ |= pressed_ && glm::length(pointer_ - pressed_at_) > reach;
}

void LevelEditor::press() {
  pressed_at_ = pointer_;
  dragged_ = false;
  if (tool_ == Tool::kSelect) selection_ = piece_at(pointer_);
  pressed_ = tool_ != Tool::kSelect || selection_.kind != Kind::kNone;
}

Polygon LevelEditor::dragged_rectangle() const {
  const Vec from = snapped(pressed_at_);
  const Vec to = cursor();
  if (!dragged_ || !corners_.empty() || from == to || (tool_ != Tool::kWall && tool_ != Tool::kHazard)) return {};
  const Vec padding = glm::max(kThinnestWall - glm::abs(to - from), 0.0) / 2.0;
  return rectangle(tidied(glm::min(from, to) - padding), tidied(glm::max(from, to) + padding));
}

Vec LevelEditor::dragged_offset() const {
  return dragged_ && tool_ == Tool::kSelect ? snapped(pointer_ - pressed_at_) : Vec(0);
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
  const Vec offset = dragged_offset();
  const auto [spawn, facing] = dragged_spawn();
  pressed_ = dragged_ = false;
  if (tool_ == Tool::kSelect) return offset == Vec(0) ? nullptr : move_selection(offset);
  if (tool_ == Tool::kWall || tool_ == Tool::kHazard) return box.empty() ? click_corner() : add_polygon(box);
  Level edited = *level_;
  if (tool_ == Tool::kBystander) edited.bystanders.push_back({cursor()});
  edited.spawn = spawn;
  edited.spawn_facing = facing;
  return finish(std::move(edited));
}

SharedLevel LevelEditor::click_corner() {
  const auto is_at = [&](Vec corner) { return corner == cursor() || glm::length(corner - pointer_) <= reach; };
  if (corners_.empty() || (!is_at(corners_.front()) && !is_at(corners_.back()))) {
    corners_.push_back(cursor());
    return nullptr;
  }
  return corners_.size() < 3 ? nullptr : close_polygon();
}

SharedLevel LevelEditor::close_polygon() {
  if (corners_.empty()) return nullptr;
  if (crosses_itself(corners_)) throw UserError("This outline crosses itself. Backspace takes back a corner.");
  if (std::abs(signed_area(corners_)) < kLeastArea)
    throw UserError("A shape needs three corners that are not in line.");
  return add_polygon(std::exchange(corners_, {}));
}

SharedLevel LevelEditor::add_polygon(Polygon polygon) {
  Level edited = *level_;
  (tool_ == Tool::kWall ? edited.walls : edited.hazards).push_back(std::move(polygon));
  return finish(std::move(edited));
}

SharedLevel LevelEditor::move_selection(Vec offset) {
  Level edited = *level_;
  const auto shift = [&](Vec& point) { point = tidied(point + offset); };
  if (selection_.kind == Kind::kSpawn) shift(edited.spawn);
  if (selection_.kind == Kind::kBystander) shift(edited.bystanders[selection_.index].position);
  if (selection_.kind == Kind::kWall) std::ranges::for_each(edited.walls[selection_.index], shift);
  if (selection_.kind == Kind::kHazard) std::ranges::for_each(edited.hazards[selection_.index], shift);
  return finish(std::move(edited));
}

SharedLevel LevelEditor::erase() {
  if (!corners_.empty()) {
    corners_.pop_back();
    return nullptr;
  }
  Level edited = *level_;
  if (selection_.kind == Kind::kBystander) erase_at(edited.bystanders, selection_.index);
  if (selection_.kind == Kind::kWall) erase_at(edited.walls, selection_.index);
  if (selection_.kind == Kind::kHazard) erase_at(edited.hazards, selection_.index);
  cancel();
  return finish(std::move(edited));
}

SharedLevel LevelEditor::finish(Level edited) {
  if (edited == *level_) return nullptr;
  level_ = std::make_shared<Level>(std::move(edited));
  return level_;
}

}  // namespace kite::sandbox
