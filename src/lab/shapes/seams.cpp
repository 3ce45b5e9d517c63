#include "lab/shapes/seams.hpp"

#include <algorithm>
#include <cmath>

namespace kite::lab::navigation {

double seam_near(double position) {
  constexpr double kStepsAMetre = 1 << 22;  // far coarser than GEOS's errors, and far finer than anything drawn
  return std::round(position * kStepsAMetre) / kStepsAMetre;
}

void Seams::add(int axis, double position) { corners_.at(static_cast<std::size_t>(axis))[position]; }

// A corner on a seam is rounded, so that both sides agree on it to the last bit.
void Seams::settle(Vec& corner) {
  const Vec rounded{seam_near(corner.x), seam_near(corner.y)};
  for (const int axis : {0, 1}) {
    auto& seams = corners_[static_cast<std::size_t>(axis)];
    const auto seam = seams.find(rounded[axis]);
    if (seam == seams.end()) continue;
    corner = rounded;
    seam->second.push_back(corner[1 - axis]);
  }
}

// At a corner that lies within one of its sides, if there is one.
bool Seams::split(std::array<Vec, 3>& triangle, std::array<Vec, 3>& rest) const {
  for (std::size_t side = 0; side < 3; ++side) {
    const Vec from = triangle[side];
    const Vec to = triangle[(side + 1) % 3];
    const int axis = from.x == to.x ? 0 : 1;
    if (from[axis] != to[axis]) continue;
    const auto& seams = corners_[static_cast<std::size_t>(axis)];
    const auto seam = seams.find(from[axis]);
    if (seam == seams.end()) continue;
    const auto within = std::ranges::upper_bound(seam->second, std::min(from[1 - axis], to[1 - axis]));
    if (within == seam->second.end() || *within >= std::max(from[1 - axis], to[1 - axis])) continue;
    rest = triangle;
    rest[side][1 - axis] = triangle[(side + 1) % 3][1 - axis] = *within;
    return true;
  }
  return false;
}

std::vector<std::array<Vec, 3>> Seams::sew(std::vector<std::array<Vec, 3>> triangles) {
  if (corners_[0].empty() && corners_[1].empty()) return triangles;
  for (auto& triangle : triangles) {
    for (Vec& corner : triangle) settle(corner);
  }
  std::erase_if(triangles, [](const auto& one) { return one[0] == one[1] || one[1] == one[2] || one[2] == one[0]; });
  for (auto& seams : corners_) {
    for (auto& seam : seams) std::ranges::sort(seam.second);
  }
  std::array<Vec, 3> rest{};
  for (std::size_t index = 0; index < triangles.size(); ++index) {
    while (split(triangles[index], rest)) triangles.push_back(rest);
  }
  return triangles;
}

}  // namespace kite::lab::navigation
