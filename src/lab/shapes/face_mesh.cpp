#include "lab/shapes/face_mesh.hpp"

namespace kite::lab::terrain {

FaceMesh::FaceMesh(const NavMesh& mesh) : faces_(mesh), adjacency_(faces_) {
  std::vector<navigation::Box> boxes(faces_.count());
  for (std::uint32_t face = 0; face < faces_.count(); ++face) {
    for (const Spot& corner : faces_.corners_of(face)) boxes[face].include(from_point(corner.point));
    const auto [lowest, highest] = std::ranges::minmax(faces_.corners_of(face), {}, &Spot::height);
    heights_.emplace_back(lowest.height, highest.height);
  }
  tree_ = navigation::BoxTree(boxes);
}

FaceMesh::Foothold FaceMesh::foothold(Point point, double reach) const {
  constexpr double kOtherFloor = 0.5;  // m
  Foothold best;
  double best_gap = 0;
  for_each_polygon(point, reach, [&](const Polygon& polygon) {
    const Foothold next = foothold_on(polygon, point);
    if (!(next.distance <= reach)) return;
    const double gap = std::abs(height_on(polygon, next.point) - height_);
    const bool goes_by_height = next.distance > best.distance - skin() && std::abs(gap - best_gap) > kOtherFloor;
    if (gap > range_ || (goes_by_height ? gap > best_gap : next.distance >= best.distance)) return;
    best = next;
    best_gap = gap;
    reach = std::min(reach, best.distance + skin());
  });
  return best;
}

Place FaceMesh::roomiest_place() const {
  std::vector<bool> seen(faces_.count());
  double most_area = 0;
  std::uint32_t best = 0;
  for (std::uint32_t first = 0; first < faces_.count(); ++first) {
    double area = 0;
    std::uint32_t largest = first;
    for (std::vector waiting{first}; !waiting.empty();) {
      const std::uint32_t face = waiting.back();
      waiting.pop_back();
      if (face == kNoFace || seen[face]) continue;
      seen[face] = true;
      area += faces_.area(face);
      if (faces_.area(face) > faces_.area(largest)) largest = face;
      for (auto [part, end] = parts_of(face); part < end; ++part) waiting.push_back(parts()[part].beyond);
    }
    if (area > most_area) best = largest;
    most_area = std::max(most_area, area);
  }
  const std::span<const Spot> corners = faces_.corners_of(best);
  Point middle{};
  for (const Spot& corner : corners) middle = middle + corner.point * (1 / static_cast<double>(corners.size()));
  return {from_point(middle), faces_.height_on(best, middle)};
}

}  // namespace kite::lab::terrain
