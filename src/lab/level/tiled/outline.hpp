// The polygons of Tiled's drawn objects, in pixels with y down.
#pragma once

#include "lab/level/tiled/grid.hpp"

namespace kite::lab::tiled {

// Turns `shapes`, which are as the picture shows them, about the origin by the object's rotation, and moves them to its
// position.
Shapes place_as(const JsonObject& object, Shapes shapes, const Grid& grid);

// In place. Points and text have none. A line becomes a wall of that thickness.
Shapes outline_of(const JsonObject& object, const Grid& grid, double line_thickness);

}  // namespace kite::lab::tiled
