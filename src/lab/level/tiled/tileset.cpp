#include "lab/level/tiled/tileset.hpp"

#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/level/tiled/document.hpp"
#include "lab/level/tiled/outline.hpp"
#include "lab/level/tiled/tileset_reader.hpp"

namespace kite::lab::tiled {
namespace {

constexpr Gid kFlipsX = 1U << 31U;
constexpr Gid kFlipsY = 1U << 30U;
constexpr Gid kSwapsAxes = 1U << 29U;  // on a hexagonal map it turns by 60 degrees instead
constexpr Gid kTurnsAThird = 1U << 28U;

}  // namespace

Gid unflipped(Gid gid) { return gid & Gid{kMostTileId}; }

bool is_a_tile(Gid gid) { return unflipped(gid) != 0; }

Tile::Tile(std::shared_ptr<const Tileset> tileset, Gid local_id, Gid gid)
    : tileset_(std::move(tileset)), kind_(&tileset_->usual), gid_(gid) {
  if (const auto found = tileset_->tiles.find(local_id); found != tileset_->tiles.end()) kind_ = &found->second;
}

MapMarks Tile::outer_marks() const {
  MapMarks marks = kind_->terrains;
  add_outside(marks, tileset_->marks);
  return marks;
}

bool Tile::fits_cell(const Grid& grid) const {
  return (tileset_->drawn_at_grid_size || kind_->size == grid.tile()) && tileset_->offset == Vec();
}

Vec Tile::size() const {
  if (is_unreadable()) throw UserError(tileset_->problem);
  return kind_->size;
}

Vec Tile::size_as(const JsonObject& object) const {
  const Vec own = size();
  const Vec drawn{pixels(object, "width"), pixels(object, "height")};
  return drawn.x == 0 || drawn.y == 0 ? own : drawn;
}

Shapes Tile::draw(Shapes shapes, Vec drawn, const Grid& grid) const {
  Vec scale = drawn / size();
  if (tileset_->keeps_aspect) scale = Vec(std::min(scale.x, scale.y));
  const bool is_hexagon = grid.kind() == Grid::Kind::kHexagonal;
  const bool swaps = (gid_ & kSwapsAxes) != 0 && !is_hexagon;
  const int sixths = is_hexagon ? ((gid_ & kSwapsAxes) != 0 ? 1 : 0) + ((gid_ & kTurnsAThird) != 0 ? 2 : 0) : 0;
  const Vec turn = direction(60.0 * sixths);
  const Vec centre = (swaps ? Vec(drawn.y, -drawn.x) : Vec(drawn.x, -drawn.y)) / 2.0 + tileset_->offset * scale;
  const Vec flip{(gid_ & kFlipsX) != 0 ? -1 : 1, (gid_ & kFlipsY) != 0 ? -1 : 1};
  for (Polygon& shape : shapes) {
    for (Vec& point : shape) {
      const Vec from_centre = (point - size() / 2.0) * scale;
      const Vec flipped = flip * (swaps ? Vec(from_centre.y, from_centre.x) : from_centre);
      point = centre + turn * flipped.x + Vec(-turn.y, turn.x) * flipped.y;
    }
  }
  return shapes;
}

Shapes Tile::in_cell(Shapes shapes, const Grid& grid) const {
  return moved(draw(std::move(shapes), tileset_->drawn_at_grid_size ? grid.tile() : size(), grid), {0, grid.tile().y});
}

Shapes Tile::as_object(Shapes shapes, const JsonObject& object, const Grid& grid) const {
  const Vec drawn = size_as(object);
  return place_as(object, moved(draw(std::move(shapes), drawn, grid), (Vec(0, 1) - tileset_->anchor) * drawn), grid);
}

// Among diamonds a picture stands up from the ground, so only a diamond at its foot is in the way.
Shapes Tile::footprint_as(const JsonObject& object, const Grid& grid) const {
  if (!grid.has_diamonds()) return as_object(whole(), object, grid);
  const Vec drawn = size_as(object);
  Polygon foot = grid.cell_outline();
  for (Vec& point : foot)
    point = (point - Vec(0, grid.tile().y)) * (drawn.x / grid.tile().x) + (Vec(0, 1) - tileset_->anchor) * drawn;
  return place_as(object, {foot}, grid);
}

void Tilesets::add(const JsonObject& entry, const Path& folder, const Context& context) {
  const auto first_gid = static_cast<Gid>(entry.whole("firstgid", 1, kMostTileId));
  const std::string source = entry.text("source");
  const Path file = folder / to_path(source);
  Tileset tileset;
  try {
    tileset = source.empty()
                  ? read_tileset(entry, folder, context)
                  : read_tileset(JsonObject(parse_document(read_linked_file(file))), file.parent_path(), context);
  } catch (const std::runtime_error& error) {
    tileset.problem = tr("tileset \"{}\": {}", source.empty() ? entry.text("name") : source, message_of(error));
    context.warn(tr("{}; its tiles' collision shapes are unknown", tileset.problem));
  }
  by_first_gid_[first_gid] = std::make_shared<const Tileset>(std::move(tileset));
}

Tile Tilesets::tile(Gid gid) const {
  const Gid id = unflipped(gid);
  const auto after = by_first_gid_.upper_bound(id);
  if (after == by_first_gid_.begin()) return {std::make_shared<const Tileset>(), id, gid};
  return {std::prev(after)->second, id - std::prev(after)->first, gid};
}

}  // namespace kite::lab::tiled
