#include "lab/level/map_spawn.hpp"

#include <algorithm>
#include <tuple>

namespace kite::lab {
namespace {

constexpr std::size_t kMostSpawnsTried = 100;

enum class Likelihood { kPlayers, kAnyones, kByLayer, kNone };

SpawnName best_spawn_name(const MapMarks& marks) {
  SpawnName best = SpawnName::kNone;
  for (const MapMark& mark : marks) {
    if (mark.kind == MapMark::Kind::kProperty && names_a_sort(mark.name)) best = std::min(best, spawn_name(mark.value));
    if (mark.kind == MapMark::Kind::kSubject || (mark.kind == MapMark::Kind::kProperty && !mark.is_ticked())) continue;
    // A ticked "player" is as often something that the player may use.
    const SpawnName name = spawn_name(mark.name);
    if (!mark.is_ticked() || subject_of(mark.name) != "player" || mark.name.starts_with("is"))
      best = std::min(best, name);
  }
  return best;
}

bool is_about_creatures(const MapMark& mark) {
  if (mark.kind == MapMark::Kind::kProperty && (mark.value == "false" || mark.value.empty())) return false;
  return names_creatures(mark.name) || names_creatures(mark.value);
}

Likelihood likelihood_of(const MapLayer& layer, const MapItem& item) {
  const SpawnName own = best_spawn_name(item.marks);
  const bool by_layer = layer.kind == MapLayer::Kind::kObjects && best_spawn_name(layer.marks) != SpawnName::kNone;
  if (own == SpawnName::kNone && !by_layer) return Likelihood::kNone;
  if (own == SpawnName::kPlayersStart) return Likelihood::kPlayers;
  const auto any = [](const MapMarks& marks, const auto& holds) { return std::ranges::any_of(marks, holds); };
  const bool has_spawn_class = any(item.marks, [](const MapMark& mark) {
    return mark.kind == MapMark::Kind::kClass && spawn_name(mark.name) != SpawnName::kNone;
  });
  const bool is_a_trigger = any(item.marks, [&](const MapMark& mark) {
    return (mark.kind == MapMark::Kind::kClass || mark.is_ticked() ||
            (own == SpawnName::kNone && mark.value.empty())) &&
           names_opening(mark.name);
  });
  if (is_a_trigger && !has_spawn_class) return Likelihood::kNone;
  if (own == SpawnName::kPlayers) return Likelihood::kPlayers;
  const auto is_for_others = [&](const MapMark& mark) {
    return mark.kind == MapMark::Kind::kLayerName &&
           (names_creatures(mark.name) || (!has_spawn_class && names_opening(mark.name)));
  };
  if (any(item.marks, is_about_creatures) || any(layer.marks, is_for_others)) return Likelihood::kNone;
  // A spawn that is named "Maggot" is the maggot's.
  const bool is_anothers = has_spawn_class && any(item.marks, [](const MapMark& mark) {
                             return mark.kind == MapMark::Kind::kName &&
                                    meaning_of_subject(subject_of(mark.name)) != Meaning::kPassable &&
                                    !subject_of(mark.name).empty();
                           });
  if (is_anothers) return Likelihood::kNone;
  return own == SpawnName::kAnyones ? Likelihood::kAnyones : Likelihood::kByLayer;
}

std::optional<Vec> middle_of(const MapLayer& layer, std::size_t item) {
  if (layer.middle) return layer.middle(item);
  std::vector<bool> chosen(layer.items.size());
  chosen[item] = true;
  const Shapes shapes = layer.shapes(chosen);
  if (shapes.empty()) return std::nullopt;
  const Box box = bounds_of(shapes[0]);
  return (box.low + box.high) / 2.0;
}

}  // namespace

std::vector<Vec> marked_spawns(const LayeredMap& map) {
  std::vector<std::tuple<Likelihood, std::size_t, std::size_t>> found;
  for (std::size_t index = 0; index < map.layers.size(); ++index) {
    const MapLayer& layer = map.layers[index];
    for (std::size_t item = 0; item < layer.items.size(); ++item) {
      const Likelihood likelihood = likelihood_of(layer, layer.items[item]);
      if (likelihood != Likelihood::kNone && layer.items[item].count > 0) found.emplace_back(likelihood, index, item);
    }
  }
  std::ranges::sort(found);
  found.resize(std::min(found.size(), kMostSpawnsTried));
  std::vector<Vec> spawns;
  for (const auto& [likelihood, index, item] : found) {
    if (const auto middle = middle_of(map.layers[index], item)) spawns.push_back(*middle + map.layers[index].offset);
  }
  return spawns;
}

}  // namespace kite::lab
