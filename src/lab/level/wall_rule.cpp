#include "lab/level/wall_rule.hpp"

#include <algorithm>

#include "lab/io/numbers.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

// A name as a rule spells it, with ? for the letters that mean something there.
std::string spelled(std::string_view name) {
  std::string spelling(trimmed(name));
  std::ranges::replace_if(spelling, [](char letter) { return letter == ',' || letter == '=' || letter == '*'; }, '?');
  return spelling.empty() ? "(unnamed)" : spelling;
}

// * stands for any run of letters.
bool fits(std::string_view pattern, std::string_view name) {
  std::size_t at = 0;
  std::size_t after_star = std::string_view::npos;
  std::size_t star_covers_to = 0;
  for (std::size_t letter = 0; letter < name.size();) {
    if (at < pattern.size() && pattern[at] == '*') {
      after_star = ++at;
      star_covers_to = letter;
    } else if (at < pattern.size() && pattern[at] == name[letter]) {
      ++at;
      ++letter;
    } else if (after_star != std::string_view::npos) {
      at = after_star;
      letter = ++star_covers_to;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

// By the layer's name, a group's, or several of them joined by slashes.
bool fits_path(std::string_view pattern, const std::vector<std::string>& path) {
  for (std::size_t first = 0; first < path.size(); ++first) {
    std::string joined;
    for (std::size_t last = first; last < path.size(); ++last) {
      joined += (last == first ? "" : "/") + text::lower_case(spelled(path[last]));
      if (fits(pattern, joined)) return true;
    }
  }
  return false;
}

bool fits_name(std::string_view pattern, std::string_view name) {
  return fits(pattern, text::lower_case(spelled(name)));
}

// `pattern` is a class, a name, a ticked property, or "property:value".
bool fits_mark(std::string_view pattern, const MapMark& mark) {
  if (mark.kind != MapMark::Kind::kProperty) return fits_name(pattern, mark.name);
  const std::string value = mark.value == "1" || mark.value == "yes" ? "true" : mark.value;
  return std::ranges::any_of(std::array{mark.name, mark.name.substr(mark.name.rfind('.') + 1)}, [&](const auto& name) {
    if (value == "true" && fits_name(pattern, name)) return true;
    return pattern.find(':') != std::string_view::npos &&
           (fits_name(pattern, name + ':' + mark.value) || fits_name(pattern, name + ':' + value));
  });
}

Reach reach_past(const MapItem& item, std::size_t inner_marks) {
  const Meaning meaning = meaning_of(std::span(item.marks).first(inner_marks));
  const bool agrees = meaning == Meaning::kWall || meaning == Meaning::kNothing ||
                      (meaning == Meaning::kGround && item.is_a_shape()) || item.form == MapItem::Form::kValue;
  return agrees ? Reach::kTaken : Reach::kOverruled;
}

// One way to read a term.
struct Reading {
  std::string layers;
  std::optional<std::string> mark;

  bool names_layer(const MapLayer& layer) const {
    return !mark || std::ranges::any_of(layer.marks, [&](const MapMark& one) {
      return one.kind != MapMark::Kind::kLayerName && fits_mark(*mark, one);
    });
  }

  Reach reach(const MapItem& item, bool as_layer) const {
    if (!mark) return reach_by_layer(item);
    if (*mark == kTileShapesTerm) return reach_by_shapes(item);
    const Reach by_layer = as_layer ? reach_by_layer(item) : Reach::kNot;
    const auto found = std::ranges::find_if(item.marks, [&](const MapMark& one) { return fits_mark(*mark, one); });
    if (found == item.marks.end()) return by_layer;
    return std::max(by_layer, reach_by_mark(item, static_cast<std::size_t>(found - item.marks.begin())));
  }

  bool apply(const LayeredMap& map, Roles& roles) const {
    bool matches = false;
    for (const Reach wanted : {Reach::kTaken, Reach::kOverruled}) {
      bool took = false;
      for (std::size_t index = 0; index < map.layers.size(); ++index) {
        const MapLayer& layer = map.layers[index];
        if (!fits_path(layers, layer.path)) continue;
        const bool as_layer = names_layer(layer);
        matches = matches || as_layer;
        for (std::size_t item = 0; item < layer.items.size(); ++item) {
          if (reach(layer.items[item], as_layer) != wanted) continue;
          roles[index][item] = Role::kWall;
          took = true;
        }
      }
      if (took) return true;
    }
    return matches;
  }
};

}  // namespace

Reach reach_by_layer(const MapItem& item) {
  using Form = MapItem::Form;
  if (item.form == Form::kTileShape || item.form == Form::kUnknownShapes || item.form == Form::kOverlay)
    return Reach::kNot;
  return reach_past(item, item.marks.size());
}

Reach reach_by_shapes(const MapItem& item) {
  if (item.is_a_shape()) return reach_past(item, item.marks.size());
  return item.form == MapItem::Form::kTile && meaning_of(item.marks) == Meaning::kWall ? Reach::kTaken : Reach::kNot;
}

Reach reach_by_mark(const MapItem& item, std::size_t mark) {
  return item.form == MapItem::Form::kShapedCell ? Reach::kNot : reach_past(item, mark);
}

std::string term_for(const MapLayer& layer) {
  std::string term;
  for (const std::string& name : layer.path) term += (term.empty() ? "" : "/") + spelled(name);
  return term;
}

std::string term_for(const MapMark& mark) {
  return spelled(mark.kind != MapMark::Kind::kProperty || mark.is_ticked() ? mark.name : mark.name + ':' + mark.value);
}

// A term names a layer if it can, and otherwise a class or a property in any layer.
bool apply_term(const LayeredMap& map, std::string_view term, Roles& roles) {
  const std::string lower = text::lower_case(trimmed(term));
  if (lower == "none") return true;
  const std::size_t equals = lower.find('=');
  const std::string left(trimmed(std::string_view(lower).substr(0, equals)));
  if (equals == std::string::npos) {
    return (left != kTileShapesTerm && Reading{left, std::nullopt}.apply(map, roles)) ||
           Reading{"*", left}.apply(map, roles);
  }
  std::string right(trimmed(std::string_view(lower).substr(equals + 1)));
  std::ranges::replace(right, '=', ':');
  return Reading{left, right}.apply(map, roles) || Reading{"*", left + ':' + right}.apply(map, roles);
}

}  // namespace kite::lab
