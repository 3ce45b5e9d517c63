#include "lab/level/wall_choice.hpp"

#include <algorithm>

namespace kite::lab {
namespace {

Role role_for(Meaning meaning) {
  if (meaning == Meaning::kWall) return Role::kWall;
  return meaning == Meaning::kHazard ? Role::kHazard : Role::kNone;
}

bool holds_walls(const MapLayer& layer) {
  return std::ranges::any_of(layer.items, [&](const MapItem& item) {
    return item.count > 0 && item.form != MapItem::Form::kOverlay &&
           meaning_of(item.marks, layer.marks) == Meaning::kWall;
  });
}

// What the rest of the map has, which tells what an unmarked thing is for.
struct Habits {
  bool has_wall_layer = false;
  bool has_wall_grid = false;
  bool has_walls = false;

  explicit Habits(const LayeredMap& map) {
    for (const MapLayer& layer : map.layers) {
      if (!holds_walls(layer)) continue;
      has_walls = true;
      has_wall_grid = has_wall_grid || layer.kind == MapLayer::Kind::kIntGrid;
      has_wall_layer = has_wall_layer || meaning_of(layer.marks) == Meaning::kWall;
    }
  }
};

Role guess_role(const MapLayer& layer, const MapItem& item, const Habits& habits) {
  using Form = MapItem::Form;
  if (item.form == Form::kOverlay || (layer.kind == MapLayer::Kind::kPictures && habits.has_wall_grid))
    return role_for(meaning_of(item.marks));
  const Meaning meaning = meaning_of(item.marks, layer.marks);
  const Meaning layers = meaning_of(layer.marks);
  // A marked layer is taken by whole cells, and a marked tile by its shapes.
  if (item.form == Form::kShapedCell) return meaning == layers ? role_for(meaning) : Role::kNone;
  if (!item.is_a_shape()) return role_for(meaning);
  if (role_for(meaning) != Role::kNone)
    return item.form == Form::kObjectShape || meaning != layers ? role_for(meaning) : Role::kNone;
  if (meaning == Meaning::kPassable || layers == Meaning::kPassable) return Role::kNone;
  if (item.form == Form::kUnknownShapes) return habits.has_walls ? Role::kNone : Role::kWall;
  // Tilesets often carry shapes that a project with a collision layer does not use.
  const bool is_scenery = item.form == Form::kObjectShape && names_fixtures(layer.path.back());
  return !habits.has_wall_layer || is_scenery ? Role::kWall : Role::kNone;
}

}  // namespace

Roles guess_roles(const LayeredMap& map) {
  const Habits habits(map);
  Roles roles;
  for (const MapLayer& layer : map.layers) {
    std::vector<Role>& own = roles.emplace_back();
    for (const MapItem& item : layer.items) own.push_back(guess_role(layer, item, habits));
  }
  return roles;
}

bool names_any_walls(const LayeredMap& map, const Roles& roles) {
  return std::ranges::any_of(roles, [](const auto& own) { return std::ranges::count(own, Role::kWall) > 0; }) ||
         std::ranges::any_of(map.layers, [](const MapLayer& one) { return meaning_of(one.marks) == Meaning::kWall; });
}

bool looks_solid(const MapLayer& layer, const MapItem& item) {
  using Form = MapItem::Form;
  if (item.form == Form::kOverlay || item.form == Form::kUnknownShapes) return false;
  const Meaning meaning = meaning_of(item.marks, layer.marks);
  const Meaning layers = meaning_of(layer.marks);
  if (meaning == Meaning::kPassable || meaning == Meaning::kHazard) return false;
  if (layers == Meaning::kWall) return true;
  if (item.form == Form::kShapedCell) return false;  // its shapes say how much of it is solid
  if (meaning == Meaning::kWall) return true;
  if (layers == Meaning::kPassable) return false;
  if (item.is_a_shape()) return true;
  return meaning == Meaning::kNothing &&
         (sounds_solid(layer.path.back()) || std::ranges::any_of(item.marks, [](const MapMark& mark) {
            return sounds_solid(mark.kind == MapMark::Kind::kProperty ? mark.value : subject_of(mark.name));
          }));
}

}  // namespace kite::lab
