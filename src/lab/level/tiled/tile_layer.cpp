#include "lab/level/tiled/tile_layer.hpp"

#include <glm/common.hpp>
#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/level/tiled/document.hpp"

namespace kite::lab::tiled {
namespace {

constexpr std::size_t kMaxKindsOfTile = 1'000'000;

class TileCells {
 public:
  TileCells(const JsonObject& layer, MapBudget& budget) {
    if (!layer.has("chunks")) add_chunk(layer, layer, budget);
    for (const Json& chunk : list_or_none(layer, "chunks")) add_chunk(layer, JsonObject(chunk), budget);
  }

  std::map<Gid, std::size_t> uses;  // of each tile
  Box extent;
  Box painted;

  template <typename Look>
  void for_each(const Look& look) const {
    for (const Chunk& chunk : chunks_) chunk.for_each(look);
  }

 private:
  struct Chunk {
    Vec first_cell;
    std::size_t columns;
    std::vector<Gid> gids;

    template <typename Look>
    void for_each(const Look& look) const {
      for (std::size_t at = 0; at < gids.size(); ++at) {
        const std::size_t row = at / columns;
        if (is_a_tile(gids[at])) look(gids[at], first_cell + Vec(at % columns, row));
      }
    }
  };

  void add_chunk(const JsonObject& layer, const JsonObject& holder, MapBudget& budget) {
    const auto start = [&](const std::string& key) {
      return holder.has(key) ? holder.whole(key, -kMaxPixels, kMaxPixels) : 0;
    };
    const Vec first{start("x"), start("y")};
    const Vec size{holder.whole("width", 1, kMaxPixels), holder.whole("height", 1, kMaxPixels)};
    extent = chunks_.empty() ? Box{first, first + size} : bounds_of({extent.low, extent.high, first, first + size});
    check_cell_count(extent.high.x - extent.low.x, extent.high.y - extent.low.y);
    const auto count = static_cast<std::size_t>(size.x * size.y);
    budget.spend_on_tiles(count * sizeof(Gid));
    chunks_.push_back({first, static_cast<std::size_t>(size.x), read_tile_data(layer, holder, count)});
    chunks_.back().for_each([&](Gid gid, Vec cell) {
      if (uses.empty()) painted = {cell, cell};
      painted = {glm::min(painted.low, cell), glm::max(painted.high, cell + 1.0)};
      ++uses[unflipped(gid)];
      if (uses.size() > kMaxKindsOfTile)
        throw UserError(tr("the layer uses more than {} different tiles, which is the limit", kMaxKindsOfTile));
    });
  }

  std::vector<Chunk> chunks_;
};

// A tile's items are its cell, and then one for each of its shapes.
struct TileItems {
  std::size_t first = 0;
  std::vector<Shapes> shapes;  // on its picture
};

// What is chosen of one tile, flipped one way.
struct Stamp {
  bool fills_cell = false;
  Shapes shapes;  // from the cell's corner
};

struct TileLayer {
  TileCells cells;
  Tilesets tilesets;
  Grid grid;
  std::map<Gid, TileItems> tiles{};

  Stamp stamp_of(Gid gid, const std::vector<bool>& chosen) const {
    const TileItems& items = tiles.at(unflipped(gid));
    Stamp stamp{chosen[items.first], {}};
    for (std::size_t index = 0; index < items.shapes.size(); ++index) {
      if (!chosen[items.first + 1 + index]) continue;
      for (Polygon& shape : tilesets.tile(gid).in_cell(items.shapes[index], grid)) {
        if (std::ranges::is_permutation(shape, grid.cell_outline())) {
          stamp.fills_cell = true;
        } else {
          stamp.shapes.push_back(std::move(shape));
        }
      }
    }
    if (grid.kind() == Grid::Kind::kHexagonal && std::exchange(stamp.fills_cell, false))
      stamp.shapes.push_back(grid.cell_outline());
    return stamp;
  }

  // Whole cells are merged into rectangles.
  Shapes shapes(const std::vector<bool>& chosen) const {
    std::map<Gid, Stamp> stamps;
    Shapes all;
    std::optional<Box> filled;
    cells.for_each([&](Gid gid, Vec cell) {
      if (!stamps.contains(gid)) stamps[gid] = stamp_of(gid, chosen);
      const Stamp& stamp = stamps[gid];
      std::ranges::move(moved(stamp.shapes, grid.corner_of(cell)), std::back_inserter(all));
      check_polygon_count(all.size());
      if (!stamp.fills_cell) return;
      const Vec square = grid.square_of(cell);
      const Box before = filled.value_or(Box{square, square});
      filled = {glm::min(before.low, square), glm::max(before.high, square + 1.0)};
    });
    if (!filled) return all;
    const Box box = *filled;
    const Vec size = box.high - box.low;
    CellGrid squares(static_cast<std::size_t>(size.x), static_cast<std::size_t>(size.y));
    cells.for_each([&](Gid gid, Vec cell) {
      const Vec inside = grid.square_of(cell) - box.low;
      if (stamps[gid].fills_cell) squares.solid[static_cast<std::size_t>(inside.y * size.x + inside.x)] = 1;
    });
    for (Polygon& rectangle : merge_cells(std::move(squares), box.low, {1, 1})) {
      for (Vec& corner : rectangle) corner = grid.picture_of_square(corner);
      all.push_back(std::move(rectangle));
    }
    return all;
  }
};

TileItems add_items(const Tile& tile, std::size_t count, const Context& context, MapLayer& layer) {
  using Form = MapItem::Form;
  TileItems items{layer.items.size(), {}};
  const auto add = [&](Form form, MapMarks marks, const MapMarks& outer) {
    add_outside(marks, outer);
    context.budget.spend_on(marks);
    layer.items.push_back({form, std::move(marks), items.first, count});
  };
  MapMarks marks = context.classes.marks_of({&tile.kind().traits});
  add_outside(marks, tile.outer_marks());
  std::vector<CollisionShape> shapes = tile.kind().shapes;
  // Seen from above, a solid tile is solid all over, even where it is larger than its cell.
  if (shapes.empty() && meaning_of(marks) == Meaning::kWall && context.grid.kind() == Grid::Kind::kOrthogonal &&
      !tile.fits_cell(context.grid))
    shapes.push_back({tile.whole(), {}});
  add(shapes.empty() ? Form::kTile : Form::kShapedCell, shapes.size() == 1 ? shapes[0].marks : MapMarks(), marks);
  if (tile.is_unreadable()) shapes.emplace_back();
  for (CollisionShape& shape : shapes) {
    add(tile.is_unreadable() ? Form::kUnknownShapes : Form::kTileShape, std::move(shape.marks), marks);
    items.shapes.push_back(std::move(shape.shapes));
  }
  return items;
}

}  // namespace

std::optional<Box> read_tile_layer(const JsonObject& json, const Tilesets& tilesets, const Context& context,
                                   MapLayer& layer) {
  const auto own = std::make_shared<TileLayer>(TileLayer{TileCells(json, context.budget), tilesets, context.grid});
  for (const auto& [gid, count] : own->cells.uses)
    own->tiles[gid] = add_items(tilesets.tile(gid), count, context, layer);
  layer.shapes = [own](const std::vector<bool>& chosen) { return own->shapes(chosen); };
  if (own->cells.uses.empty()) return std::nullopt;
  return json.has("chunks") ? own->cells.painted : own->cells.extent;
}

}  // namespace kite::lab::tiled
