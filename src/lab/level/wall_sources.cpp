#include "lab/level/wall_sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "lab/io/language.hpp"
#include "lab/level/wall_rule.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

constexpr std::size_t kMostPlainChoices = 12;  // in a layer, by marks that mean nothing to Kite

struct Choice {
  enum class By { kLayer, kMeaning, kShapes, kPlainMark };  // in the order that they are listed

  By by;
  std::string rule;
  const MapLayer* layer;
  std::vector<std::pair<std::size_t, std::size_t>> taken{};  // layers and items
  std::vector<std::pair<std::size_t, std::size_t>> overruled{};

  const auto& members() const { return taken.empty() ? overruled : taken; }
};

// Those of the layers that share one name, as the levels of a world do.
class LayerChoices {
 public:
  std::vector<Choice> list;

  void add_layer(const MapLayer& layer, std::size_t index) {
    const std::string name = term_for(layer);
    if (layer.kind != MapLayer::Kind::kIntGrid) find(Choice::By::kLayer, name, layer);
    const bool has_shapes = std::ranges::any_of(layer.items, &MapItem::is_a_shape);
    for (std::size_t number = 0; number < layer.items.size(); ++number) {
      const MapItem& item = layer.items[number];
      const auto offer = [&](Choice::By by, const std::string& rule, Reach reach) {
        Choice* choice = reach == Reach::kNot ? nullptr : find(by, rule, layer);
        if (choice != nullptr) (reach == Reach::kTaken ? choice->taken : choice->overruled).emplace_back(index, number);
      };
      if (item.form == MapItem::Form::kValue) {
        offer(Choice::By::kMeaning, name + '=' + item.marks[0].name, Reach::kTaken);
        continue;
      }
      offer(Choice::By::kLayer, name, reach_by_layer(item));
      if (has_shapes) offer(Choice::By::kShapes, name + '=' + kTileShapesTerm, reach_by_shapes(item));
      for (std::size_t at = 0; at < item.marks.size(); ++at) {
        const MapMark& mark = item.marks[at];
        const bool is_plain = mark.meaning == Meaning::kNothing;
        const bool is_a_terrain = mark.kind == MapMark::Kind::kName && layer.kind == MapLayer::Kind::kTiles;
        if (is_plain && mark.kind != MapMark::Kind::kClass && !mark.is_ticked() && !is_a_terrain) continue;
        offer(is_plain ? Choice::By::kPlainMark : Choice::By::kMeaning, name + '=' + term_for(mark),
              reach_by_mark(item, at));
      }
    }
  }

 private:
  Choice* find(Choice::By by, const std::string& rule, const MapLayer& layer) {
    const std::string key = text::lower_case(rule);
    if (const auto found = places_.find(key); found != places_.end()) return &list[found->second];
    if (by == Choice::By::kPlainMark && plain_++ >= kMostPlainChoices) return nullptr;
    places_[key] = list.size();
    return &list.emplace_back(by, rule, &layer);
  }

  std::map<std::string, std::size_t> places_;
  std::size_t plain_ = 0;
};

std::size_t count_things(const LayeredMap& map, const Choice& choice) {
  std::size_t count = 0;
  std::optional<std::pair<std::size_t, std::size_t>> last;
  for (const auto& [layer, number] : choice.members()) {
    const MapItem& item = map.layers[layer].items[number];
    if (last != std::pair(layer, item.thing)) count += item.count;
    last = {layer, item.thing};
  }
  return count;
}

std::string summary_of(const LayeredMap& map, const Choice& choice) {
  const std::size_t count = count_things(map, choice);
  const bool is_one = count == 1;
  const bool of_objects = choice.layer->kind == MapLayer::Kind::kObjects;
  if (choice.by == Choice::By::kLayer) {
    if (of_objects) return is_one ? tr("object layer, 1 object") : tr("object layer, {} objects", count);
    return is_one ? tr("tile layer, 1 tile") : tr("tile layer, {} tiles", count);
  }
  for (const auto& [layer, number] : choice.members()) {
    const MapItem& item = map.layers[layer].items[number];
    if (item.form == MapItem::Form::kUnknownShapes) return tr("needs a tileset that cannot be read");
    if (item.form != MapItem::Form::kValue) continue;
    const std::string called = item.marks[1].name.empty() ? "" : " \"" + item.marks[1].name + '"';
    return is_one ? tr("IntGrid value{}, 1 cell", called) : tr("IntGrid value{}, {} cells", called, count);
  }
  if (choice.by == Choice::By::kShapes) {
    if (of_objects) return is_one ? tr("the shapes of 1 tile object") : tr("the shapes of {} tile objects", count);
    return is_one ? tr("the shapes of 1 tile") : tr("the shapes of {} tiles", count);
  }
  if (of_objects) return is_one ? tr("1 object") : tr("{} objects", count);
  return is_one ? tr("1 tile") : tr("{} tiles", count);
}

// `unclaimed` loses the roles that this choice accounts for, so that no later one is ticked for the same things.
WallSource source_for(const LayeredMap& map, const Choice& choice, const Roles& roles, Roles& unclaimed) {
  WallSource source{choice.rule, summary_of(map, choice)};
  const auto& members = choice.members();
  if (members.empty()) return source;
  const auto all_are = [&](const Roles& table, Role role) {
    return std::ranges::all_of(members, [&](const auto& one) { return table[one.first][one.second] == role; });
  };
  const bool are_walls = all_are(roles, Role::kWall);
  const bool are_hazards = all_are(roles, Role::kHazard);
  if (!are_walls && !are_hazards) return source;
  source.is_minor = all_are(unclaimed, Role::kNone);
  source.taken = are_walls && !source.is_minor;
  source.is_hazard = are_hazards && !source.is_minor;
  for (const auto& [layer, item] : members) unclaimed[layer][item] = Role::kNone;
  return source;
}

}  // namespace

std::vector<WallSource> sources_of(const LayeredMap& map, const Roles& roles) {
  std::vector<LayerChoices> by_name;
  std::map<std::vector<std::string>, std::size_t> places;
  for (std::size_t index = 0; index < map.layers.size(); ++index) {
    const auto [place, is_new] = places.try_emplace(map.layers[index].path, by_name.size());
    if (is_new) by_name.emplace_back();
    by_name[place->second].add_layer(map.layers[index], index);
  }
  Roles unclaimed = roles;
  std::vector<WallSource> sources;
  for (LayerChoices& choices : by_name) {
    std::ranges::stable_sort(choices.list, {}, &Choice::by);
    const std::size_t first = sources.size();
    for (const Choice& choice : choices.list) {
      WallSource source = source_for(map, choice, roles, unclaimed);
      // "Trees=tile-shapes" was not left out if all of "Trees" was taken.
      const bool is_in_taken_layer = choice.by == Choice::By::kShapes && sources.size() > first &&
                                     choices.list[0].by == Choice::By::kLayer && sources[first].taken;
      source.is_minor = source.is_minor || is_in_taken_layer || choice.by == Choice::By::kPlainMark;
      sources.push_back(std::move(source));
    }
  }
  return sources;
}

std::string report_of(const std::vector<WallSource>& sources, bool guessed) {
  std::vector<std::string> walls;
  std::vector<std::string> hazards;
  std::vector<std::string> left;
  for (const WallSource& source : sources) {
    if (source.taken || source.is_hazard) {
      (source.taken ? walls : hazards).push_back(source.rule + " (" + source.summary + ")");
    } else if (!source.is_minor) {
      left.push_back(source.rule);
    }
  }
  std::vector<std::string> lines;
  for (const auto& [names, title] :
       {std::pair{&walls, guessed ? tr_key("Walls, guessed: {}") : tr_key("Walls: {}")},
        std::pair{&hazards, tr_key("Hazards, guessed: {}")}, std::pair{&left, tr_key("Not taken: {}")}}) {
    const std::string listed = text::join(*names, ", ");
    if (!names->empty()) lines.push_back(tr_with(title, fmt::make_format_args(listed)));
  }
  return text::join(lines, "\n");
}

void refuse_with_choices(const std::string& problem, const std::vector<WallSource>& sources) {
  std::string message = problem + ". Give --walls one or more of these, joined by commas:";
  for (const WallSource& source : sources) message += fmt::format("\n  {:<28}  {}", source.rule, source.summary);
  throw UserError(message + fmt::format("\n  {:<28}  no walls", "none"));
}

}  // namespace kite::lab
