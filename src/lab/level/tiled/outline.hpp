// The polygons of Tiled's drawn objects, in pixels with y down.
#pragma once

#include "lab/level/layered_map.hpp"

namespace kite::lab::tiled {

// Turns `shapes` about the origin by the object's rotation, and moves them to its position.
Shapes place_as(const JsonObject& object, Shapes shapes);
Shapes moved(Shapes shapes, Vec offset);

// In place. Points and text have none. A line becomes a thin wall, in proportion to `cell_width`.
Shapes outline_of(const JsonObject& object, double cell_width);

}  // namespace kite::lab::tiled
