#include "lab/level/tiled/tileset.hpp"

#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/level/tiled/document.hpp"
#include "lab/level/tiled/outline.hpp"

namespace kite::lab::tiled {
namespace {

constexpr Gid kFlipsX = 1U << 31U;
constexpr Gid kFlipsY = 1U << 30U;
constexpr Gid kSwapsAxes = 1U << 29U;
constexpr int kIdBits = (1 << 28) - 1;  // the bit between is for hexagonal maps, and may be left over from one

Vec anchor_of(const JsonObject& tileset) {
  const std::map<std::string, Vec> anchors{{"unspecified", {0, 1}}, {"topleft", {0, 0}},    {"top", {0.5, 0}},
                                           {"topright", {1, 0}},    {"left", {0, 0.5}},     {"center", {0.5, 0.5}},
                                           {"right", {1, 0.5}},     {"bottomleft", {0, 1}}, {"bottom", {0.5, 1}},
                                           {"bottomright", {1, 1}}};
  const auto found = anchors.find(tileset.text("objectalignment", "unspecified"));
  if (found == anchors.end())
    tileset.refuse("objectalignment", tr("a corner or side, such as bottomleft, top or center"));
  return found->second;
}

TileShapes read_tile(const JsonObject& tile, Vec usual_size, double cell_width) {
  // A tile in a collection of images may be a part of its image.
  const auto extent = [&](const std::string& key, double usual) {
    return tile.number(key, 1, kMaxPixels, tile.number("image" + key, 1, kMaxPixels, usual));
  };
  TileShapes own{{extent("width", usual_size.x), extent("height", usual_size.y)}, {}};
  if (tile.has("objectgroup")) {
    const JsonObject group(tile.at("objectgroup"));
    for (const Json& entry : list_or_none(group, "objects")) {
      const JsonObject object(entry);
      if (object.has("template"))
        throw UserError(tr("templates among a tile's collision shapes are not supported; detach them"));
      std::ranges::move(outline_of(object, cell_width), std::back_inserter(own.shapes));
    }
  }
  if (own.shapes.empty() && !solid_property(tile).empty()) own.shapes = {corners_of({{0, 0}, own.size})};
  return own;
}

Tileset read_tileset(const JsonObject& json, double cell_width) {
  Tileset tileset;
  tileset.tile_size = {json.number("tilewidth", 1, kMaxPixels), json.number("tileheight", 1, kMaxPixels)};
  if (json.has("tileoffset")) {
    const JsonObject offset(json.at("tileoffset"));
    tileset.offset = {pixels(offset, "x"), pixels(offset, "y")};
  }
  tileset.anchor = anchor_of(json);
  tileset.drawn_at_grid_size = json.text("tilerendersize") == "grid";
  tileset.keeps_aspect = json.text("fillmode") == "preserve-aspect-fit";
  if (json.has("tiles") && json.at("tiles").is_object())
    throw UserError(tr("JSON tilesets from before Tiled 1.2 are not supported; save it with a newer Tiled"));
  for (const Json& entry : list_or_none(json, "tiles")) {
    const JsonObject tile(entry);
    const auto id = static_cast<Gid>(tile.whole("id", 0, kIdBits));
    tileset.tiles[id] = within(tr("tile {}", id), [&] { return read_tile(tile, tileset.tile_size, cell_width); });
  }
  return tileset;
}

}  // namespace

bool is_a_tile(Gid gid) { return (gid & Gid{kIdBits}) != 0; }

Tile::Tile(std::shared_ptr<const Tileset> tileset, Gid local_id, Gid gid) : tileset_(std::move(tileset)), gid_(gid) {
  if (const auto found = tileset_->tiles.find(local_id); found != tileset_->tiles.end()) own_ = &found->second;
}

Vec Tile::size() const {
  if (is_unreadable()) throw UserError(tileset_->problem);
  return own_ != nullptr ? own_->size : tileset_->tile_size;
}

Shapes Tile::draw(Shapes shapes, Vec drawn) const {
  Vec scale = drawn / size();
  if (tileset_->keeps_aspect) scale = Vec(std::min(scale.x, scale.y));
  const bool swaps = (gid_ & kSwapsAxes) != 0;
  const Vec centre = (swaps ? Vec(drawn.y, -drawn.x) : Vec(drawn.x, -drawn.y)) / 2.0 + tileset_->offset * scale;
  const Vec flip{(gid_ & kFlipsX) != 0 ? -1 : 1, (gid_ & kFlipsY) != 0 ? -1 : 1};
  for (Polygon& shape : shapes) {
    for (Vec& point : shape) {
      const Vec from_centre = (point - size() / 2.0) * scale;
      point = centre + flip * (swaps ? Vec(from_centre.y, from_centre.x) : from_centre);
    }
  }
  return shapes;
}

Shapes Tile::shapes_in_cell(Vec cell) const {
  const Vec own_size = size();
  if (!has_shapes()) return {};
  return moved(draw(own_->shapes, tileset_->drawn_at_grid_size ? cell : own_size), {0, cell.y});
}

Shapes Tile::shapes_as(const JsonObject& object) const {
  Vec drawn{pixels(object, "width"), pixels(object, "height")};
  if (drawn.x == 0 || drawn.y == 0) drawn = size();
  const Shapes shapes = has_shapes() ? own_->shapes : Shapes{corners_of({{0, 0}, size()})};
  return place_as(object, moved(draw(shapes, drawn), (Vec(0, 1) - tileset_->anchor) * drawn));
}

void Tilesets::add(const JsonObject& entry, const Path& folder, double cell_width, const Warn& warn) {
  const auto first_gid = static_cast<Gid>(entry.whole("firstgid", 1, kIdBits));
  const std::string source = entry.text("source");
  Tileset tileset;
  try {
    tileset = source.empty()
                  ? read_tileset(entry, cell_width)
                  : read_tileset(JsonObject(parse_document(read_linked_file(folder / to_path(source)))), cell_width);
  } catch (const std::runtime_error& error) {
    tileset.problem = tr("tileset \"{}\": {}", source.empty() ? entry.text("name") : source, message_of(error));
    warn(tr("{}; its tiles' collision shapes are unknown", tileset.problem));
  }
  by_first_gid_[first_gid] = std::make_shared<const Tileset>(std::move(tileset));
}

Tile Tilesets::tile(Gid gid) const {
  const Gid id = gid & Gid{kIdBits};
  const auto after = by_first_gid_.upper_bound(id);
  if (after == by_first_gid_.begin()) return {std::make_shared<const Tileset>(), id, gid};
  return {std::prev(after)->second, id - std::prev(after)->first, gid};
}

}  // namespace kite::lab::tiled
