// The ground where the centre of a disc of one size can be, as triangles that know their neighbours.
#pragma once

#include <array>
#include <functional>

#include "lab/shapes/box_tree.hpp"
#include "lab/shapes/funnel.hpp"
#include "lab/shapes/region.hpp"

namespace kite::lab::navigation {

constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

struct MeshPoint {
  Vec position{};
  std::uint32_t triangle = kNone;
};

// Triangle t has the sides 3t, 3t + 1 and 3t + 2.
class Mesh {
 public:
  // `bounds` hold all the solids and bystanders. The mesh reaches well beyond them.
  Mesh(const Region& solids, const std::vector<Bystander>& bystanders, const Box& bounds, double radius);

  std::size_t side_count() const { return 3 * triangles_.size(); }
  Portal portal(std::uint32_t side) const {
    return {triangles_[side / 3][(side + 1) % 3], triangles_[side / 3][side % 3]};
  }
  // The same side in the neighbouring triangle, or kNone at the edge of the ground.
  std::uint32_t twin(std::uint32_t side) const { return twins_[side]; }
  bool are_connected(const MeshPoint& a, const MeshPoint& b) const {
    return islands_[a.triangle] == islands_[b.triangle];
  }

  // Each triangle within `reach` offers its point nearest to `point`; this is the nearest that `accept` takes.
  std::optional<MeshPoint> nearest(Vec point, double reach, const std::function<bool(const MeshPoint&)>& accept) const;

  const Box& field() const { return field_; }
  const std::vector<Polygon>& outlines() const { return outlines_; }

 private:
  void pair_sides();
  void number_islands();
  void trace_outlines();

  Box field_;
  std::vector<Polygon> outlines_;
  std::vector<std::array<Vec, 3>> triangles_;
  std::vector<std::uint32_t> twins_;
  std::vector<std::uint32_t> islands_;  // by triangle
  BoxTree tree_;
};

}  // namespace kite::lab::navigation
