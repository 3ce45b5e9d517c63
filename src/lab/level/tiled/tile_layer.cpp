#include "lab/level/tiled/tile_layer.hpp"

#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/level/level_limits.hpp"
#include "lab/level/tiled/document.hpp"
#include "lab/level/tiled/outline.hpp"

namespace kite::lab::tiled {
namespace {

constexpr std::size_t kMaxKindsOfTile = 1'000'000;

bool fills_cell(const Shapes& shapes, Vec cell) {
  const Polygon corners = corners_of({{0, 0}, cell});
  return shapes.size() == 1 && std::ranges::is_permutation(shapes[0], corners);
}

}  // namespace

TileLayer::TileLayer(const JsonObject& layer, Vec cell, std::size_t& bytes_held) : cell_(cell) {
  if (!layer.has("chunks")) add_chunk(layer, layer, bytes_held);
  for (const Json& chunk : list_or_none(layer, "chunks")) add_chunk(layer, JsonObject(chunk), bytes_held);
}

void TileLayer::add_chunk(const JsonObject& layer, const JsonObject& holder, std::size_t& bytes_held) {
  const auto start = [&](const std::string& key) {
    return holder.has(key) ? holder.whole(key, -kMaxPixels, kMaxPixels) : 0;
  };
  const Vec first{start("x"), start("y")};
  const Vec size{holder.whole("width", 1, kMaxPixels), holder.whole("height", 1, kMaxPixels)};
  extent_ = chunks_.empty() ? Box{first, first + size} : bounds_of({extent_.low, extent_.high, first, first + size});
  check_cell_count(extent_.high.x - extent_.low.x, extent_.high.y - extent_.low.y);
  const auto count = static_cast<std::size_t>(size.x * size.y);
  bytes_held += count * sizeof(Gid);
  if (bytes_held > kMaxLevelBytes) {
    throw UserError(
        tr("the map's tiles, at 4 bytes each, are larger than the limit of {} MB; remove the layers that are "
           "only pictures",
           kMaxLevelBytes / kMegabyte));
  }
  chunks_.push_back({first, static_cast<std::size_t>(size.x), read_tile_data(layer, holder, count)});
  for (const Gid gid : chunks_.back().gids) {
    if (is_a_tile(gid)) ++uses_[gid];
    if (uses_.size() > kMaxKindsOfTile)
      throw UserError(tr("the layer uses more than {} different tiles, which is the limit", kMaxKindsOfTile));
  }
}

Shapes TileLayer::merge_where(const std::function<bool(Gid, Vec)>& is_solid) const {
  const Vec size = extent_.high - extent_.low;
  CellGrid grid(static_cast<std::size_t>(size.x), static_cast<std::size_t>(size.y));
  for (const Chunk& chunk : chunks_) {
    for (std::size_t at = 0; at < chunk.gids.size(); ++at) {
      const std::size_t row = at / chunk.columns;
      const Vec place = chunk.first_cell + Vec(at % chunk.columns, row);
      if (!is_a_tile(chunk.gids[at]) || !is_solid(chunk.gids[at], place * cell_)) continue;
      const Vec inside = place - extent_.low;
      grid.solid[static_cast<std::size_t>(inside.y * size.x + inside.x)] = 1;
    }
  }
  return merge_cells(std::move(grid), extent_.low * cell_, cell_);
}

Shapes TileLayer::cells() const {
  return merge_where([](Gid /*gid*/, Vec /*corner*/) { return true; });
}

Shapes TileLayer::collision_shapes(const Tilesets& tilesets) const {
  std::map<Gid, Shapes> by_tile;
  for (const auto& use : uses_) by_tile[use.first] = tilesets.tile(use.first).shapes_in_cell(cell_);
  Shapes all;
  Shapes whole_cells = merge_where([&](Gid gid, Vec corner) {
    if (fills_cell(by_tile[gid], cell_)) return true;
    std::ranges::move(moved(by_tile[gid], corner), std::back_inserter(all));
    check_polygon_count(all.size());
    return false;
  });
  std::ranges::move(whole_cells, std::back_inserter(all));
  return all;
}

}  // namespace kite::lab::tiled
