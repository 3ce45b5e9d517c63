// The tiles of a layer, in every encoding and compression that Tiled writes.
#pragma once

#include <cstdint>

#include "lab/io/json.hpp"

namespace kite::lab::tiled {

// A global tile id, with the flips in its top bits. 0 is no tile.
using Gid = std::uint32_t;
inline constexpr int kMostTileId = (1 << 28) - 1;

// The `count` tiles under "data" in `holder`, which is `layer` itself or one of its chunks.
std::vector<Gid> read_tile_data(const JsonObject& layer, const JsonObject& holder, std::size_t count);

}  // namespace kite::lab::tiled
