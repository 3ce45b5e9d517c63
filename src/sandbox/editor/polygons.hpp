// The little geometry that editing and drawing need.
#pragma once

#include "lab/level/level.hpp"

namespace kite::sandbox {

inline constexpr double kLeastArea = 1e-4;  // m²

// To the millimetre, which keeps saved files readable.
lab::Vec tidied(lab::Vec point);
inline double cross(lab::Vec a, lab::Vec b) { return a.x * b.y - a.y * b.x; }
lab::Polygon rectangle(lab::Vec corner, lab::Vec opposite);
// Positive if it is wound anticlockwise.
double signed_area(const lab::Polygon& polygon);
// Whether the point is inside, or within `reach` of an edge.
bool touches(const lab::Polygon& polygon, lab::Vec point, double reach);
bool crosses_itself(const lab::Polygon& polygon);

}  // namespace kite::sandbox
