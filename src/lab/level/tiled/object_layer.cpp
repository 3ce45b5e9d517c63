#include "lab/level/tiled/object_layer.hpp"

#include "lab/io/language.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/level/tiled/document.hpp"
#include "lab/level/tiled/outline.hpp"

namespace kite::lab::tiled {
namespace {

Object object_with_tile(const Json& json, const Tilesets& tilesets) {
  const auto gid = static_cast<Gid>(JsonObject(json).number("gid", 0, UINT32_MAX, 0));
  return {json, is_a_tile(gid) ? std::optional(tilesets.tile(gid)) : std::nullopt};
}

struct ObjectLayer {
  Grid grid;
  std::vector<Object> objects{};
  std::vector<std::pair<std::size_t, std::size_t>> items{};  // an object, and which of its tile's shapes

  Shapes shapes_of(std::size_t item) const {
    const Object& object = objects[items[item].first];
    const JsonObject json(object.json);
    return within(tr("object {}", json.number("id", 0, UINT32_MAX, 0)), [&] {
      if (!object.problem.empty()) throw UserError(object.problem);
      if (!object.tile) return outline_of(json, grid, grid.line_thickness());
      const std::vector<CollisionShape>& drawn = object.tile->kind().shapes;
      if (drawn.empty()) return object.tile->footprint_as(json, grid);
      return object.tile->as_object(drawn[items[item].second].shapes, json, grid);
    });
  }

  Shapes shapes(const std::vector<bool>& chosen) const {
    Shapes all;
    for (std::size_t item = 0; item < chosen.size(); ++item) {
      if (chosen[item]) std::ranges::move(shapes_of(item), std::back_inserter(all));
      check_polygon_count(all.size());
    }
    return all;
  }

  Vec middle(std::size_t item) const {
    const Object& object = objects[items[item].first];
    const bool is_known = object.problem.empty() && !(object.tile && object.tile->is_unreadable());
    Shapes found = is_known ? shapes_of(item) : Shapes{};
    if (found.empty()) found = place_as(JsonObject(object.json), {Polygon{Vec{}}}, grid);
    const Box box = bounds_of(found[0]);
    return (box.low + box.high) / 2.0;
  }
};

}  // namespace

void ObjectReader::read_layer(const JsonObject& json, MapLayer& layer) {
  const auto own = std::make_shared<ObjectLayer>(ObjectLayer{context_.grid});
  for (const Json& entry : list_or_none(json, "objects")) {
    MapMarks marks;
    const std::size_t number = own->objects.size();
    const Object& object = own->objects.emplace_back(read_object(entry, marks));
    const auto add = [&](MapItem::Form form, MapMarks all, std::size_t shape) {
      context_.budget.spend_on(all);
      layer.items.push_back({form, std::move(all), number});
      own->items.emplace_back(number, shape);
    };
    if (!object.tile || object.tile->kind().shapes.empty()) {
      add(object.tile ? MapItem::Form::kTile : MapItem::Form::kObject, std::move(marks), 0);
      continue;
    }
    const std::vector<CollisionShape>& shapes = object.tile->kind().shapes;
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
      MapMarks all = shapes[shape].marks;
      // An object that is no wall is none in any part, though its tile calls that part one.
      const bool is_overruled = meaning_of(all) == Meaning::kWall && meaning_of(marks) == Meaning::kPassable;
      all.insert(is_overruled ? all.begin() : all.end(), marks.begin(), marks.end());
      add(MapItem::Form::kObjectShape, std::move(all), shape);
    }
  }
  layer.shapes = [own](const std::vector<bool>& chosen) { return own->shapes(chosen); };
  layer.middle = [own](std::size_t item) { return own->middle(item); };
}

Object ObjectReader::read_object(const Json& json, MapMarks& marks) {
  const Classes& classes = context_.classes;
  Object object = template_of(JsonObject(json).text("template"));
  const Traits own = classes.traits_of(JsonObject(json), true);
  const Traits templates = classes.traits_of(JsonObject(object.json), true);
  Object written = object_with_tile(json, tilesets_);
  object.json.update(json);
  object.json.erase("properties");
  if (written.tile) object.tile = std::move(written.tile);
  const Traits none;
  marks = classes.marks_of({&own, &templates, object.tile ? &object.tile->kind().traits : &none});
  add_outside(marks, marks_of_name(JsonObject(object.json).text("name")));
  if (object.tile) add_outside(marks, object.tile->outer_marks());
  return object;
}

const Object& ObjectReader::template_of(const std::string& file) {
  const auto [place, is_new] = templates_.try_emplace(file, Object{Json::object(), std::nullopt});
  if (!is_new || file.empty()) return place->second;
  try {
    const Path path = folder_ / to_path(file);
    const Json json = parse_document(read_linked_file(path));
    const JsonObject document(json);
    Tilesets tilesets;
    if (document.has("tileset")) tilesets.add(JsonObject(document.at("tileset")), path.parent_path(), context_);
    place->second = object_with_tile(document.at("object"), tilesets);
  } catch (const std::runtime_error& error) {
    place->second.problem = tr("template \"{}\": {}", file, message_of(error));
    context_.warn(place->second.problem);
  }
  return place->second;
}

}  // namespace kite::lab::tiled
