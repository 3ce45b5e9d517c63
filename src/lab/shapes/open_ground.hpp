// The ground that is left between solids, as triangles. GEOS's time grows faster than the number of corners that it is
// given, so a large level is worked in patches, and the cost is in proportion to its walls.
#pragma once

#include "lab/shapes/region.hpp"

namespace kite::lab::navigation {

using Triangle = std::array<Vec, 3>;

// What of `field` is further than `clearance` from `solids`, and outside `kept_out`. The triangles are wound
// anticlockwise, and meet side to side. Throws a UserError if GEOS finds none.
std::vector<Triangle> open_ground(const Box& field, const Region& solids, double clearance, const Region& kept_out);

}  // namespace kite::lab::navigation
