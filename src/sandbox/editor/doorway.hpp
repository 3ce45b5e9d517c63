// Cutting a doorway through whatever walls lie at a spot.
#pragma once

#include "lab/level/level.hpp"

namespace kite::sandbox {

inline constexpr double kDoorWidth = 1.2;  // m, unless it is dragged out

// The rectangle to cut, from `from` to `to` along the wall's face and right through it. Where the two are one point, it
// has the usual width. Empty if no wall is there, or if the wall is over 6 m thick.
lab::Polygon doorway_at(const std::vector<lab::Polygon>& walls, lab::Vec from, lab::Vec to, double reach);
std::vector<lab::Polygon> walls_without(const std::vector<lab::Polygon>& walls, const lab::Polygon& doorway);

}  // namespace kite::sandbox
