// A level's navmesh as a Surface (see kite/mesh/polygons.hpp), so that the lab walks it as the Detour adapter would.
#pragma once

#include "lab/shapes/adjacency.hpp"
#include "lab/shapes/box_tree.hpp"

namespace kite::lab::terrain {

class FaceMesh {
 public:
  struct Polygon {
    std::uint32_t ref = 0;  // the face's number, plus 1
    const FaceMesh* mesh = nullptr;

    std::uint32_t face() const { return ref - 1; }
    std::uint32_t side_number(int side) const { return mesh->faces_.firsts[face()] + static_cast<std::uint32_t>(side); }
    int sides() const { return static_cast<int>(mesh->faces_.corners_of(face()).size()); }
    Segment edge(int side) const { return mesh->faces_.edge(side_number(side)); }
    bool is_seam(int side) const { return mesh->adjacency_.is_seam[side_number(side)]; }
  };
  using Foothold = mesh_detail::Foothold<Polygon>;

  explicit FaceMesh(const NavMesh& mesh);

  const Faces& faces() const { return faces_; }
  const std::vector<Part>& parts() const { return adjacency_.parts; }
  // The numbers of a face's parts: its first, and one past its last.
  std::pair<std::uint32_t, std::uint32_t> parts_of(std::uint32_t face) const {
    return {adjacency_.firsts[faces_.firsts[face]], adjacency_.firsts[faces_.firsts[face + 1]]};
  }
  Segment segment_of(const Part& part) const {
    const Segment edge = faces_.edge(part.side);
    return {part.begin == 0 ? edge.from : edge.at(part.begin), part.end == 1 ? edge.to : edge.at(part.end)};
  }
  // The middle of the largest face of the largest island.
  Place roomiest_place() const;

  static double metre() { return 1; }
  static double skin() { return 0.001; }
  // No wider than this mesh needs, or bodies would cut corners that the game's cannot.
  double crack() const { return std::min(kCrack, skin() + 2 * adjacency_.widest_crack); }
  Polygon polygon(std::uint32_t ref) const { return {ref, this}; }
  double height_on(const Polygon& polygon, Point point) const { return faces_.height_on(polygon.face(), point); }
  void look_at(double height, double range) {
    height_ = height;
    range_ = range;
  }
  Foothold foothold(Point point, double reach) const;

  // `visit` may lower the reach as it goes.
  template <typename Visit>
  void for_each_polygon(Point point, const double& reach, const Visit& visit) const {
    tree_.visit_near(from_point(point), reach, [&](std::uint32_t face) {
      if (heights_[face].first <= height_ + range_ && heights_[face].second >= height_ - range_)
        visit(polygon(face + 1));
    });
  }

  template <typename Visit>
  void for_each_part(const Polygon& polygon, int side, const Visit& visit) const {
    const std::uint32_t number = polygon.side_number(side);
    for (std::uint32_t index = adjacency_.firsts[number]; index < adjacency_.firsts[number + 1]; ++index) {
      const Part& part = adjacency_.parts[index];
      visit(segment_of(part), part.beyond == kNoFace ? 0 : part.beyond + 1);
    }
  }

 private:
  Faces faces_;
  Adjacency adjacency_;
  navigation::BoxTree tree_;
  std::vector<std::pair<double, double>> heights_;  // by face: the least and the greatest
  double height_ = 0;
  double range_ = mesh_detail::kEndless;
};

}  // namespace kite::lab::terrain
