// A grid of tiles, finite or in chunks. In pixels with y down, before the layer's offset.
#pragma once

#include "lab/level/tiled/tileset.hpp"

namespace kite::lab::tiled {

class TileLayer {
 public:
  // `bytes_held` counts the unpacked tiles of the whole map, against its limit.
  TileLayer(const JsonObject& layer, Vec cell, std::size_t& bytes_held);

  // How often each tile is used.
  const std::map<Gid, std::size_t>& uses() const { return uses_; }
  Box area() const { return {extent_.low * cell_, extent_.high * cell_}; }
  // Every cell that holds a tile.
  Shapes cells() const;
  Shapes collision_shapes(const Tilesets& tilesets) const;

 private:
  struct Chunk {
    Vec first_cell;
    std::size_t columns;
    std::vector<Gid> gids;
  };

  void add_chunk(const JsonObject& layer, const JsonObject& holder, std::size_t& bytes_held);
  // The cells for which `is_solid`, given the tile and the cell's top left corner, says so.
  Shapes merge_where(const std::function<bool(Gid, Vec)>& is_solid) const;

  Vec cell_;
  Box extent_;  // cells
  std::vector<Chunk> chunks_;
  std::map<Gid, std::size_t> uses_;
};

}  // namespace kite::lab::tiled
