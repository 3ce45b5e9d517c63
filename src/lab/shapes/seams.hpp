// The lines where patches of ground meet. Each patch was divided into triangles by itself, so the two sides of a seam
// need not have the same corners.
#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "lab/geometry.hpp"

namespace kite::lab::navigation {

class Seams {
 public:
  // The line on which that coordinate is `position`.
  void add(int axis, double position);
  // Splits triangles until they meet side to side across every seam.
  std::vector<std::array<Vec, 3>> sew(std::vector<std::array<Vec, 3>> triangles);

 private:
  void settle(Vec& corner);
  bool split(std::array<Vec, 3>& triangle, std::array<Vec, 3>& rest) const;

  // For each axis, and each seam's position: how far along it the corners are.
  std::array<std::unordered_map<double, std::vector<double>>, 2> corners_;
};

// Near enough to `position`, and exactly what Seams rounds to.
double seam_near(double position);

}  // namespace kite::lab::navigation
