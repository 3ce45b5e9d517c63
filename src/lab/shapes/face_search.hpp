// The shortest way over a FaceMesh and its links.
#pragma once

#include <map>

#include "kite/mesh/fitted_route.hpp"
#include "lab/shapes/face_mesh.hpp"

namespace kite::lab::terrain {

inline constexpr double kLinkReach = 1.5;  // m from the mesh within which a link's end counts

// One way over a link.
struct Hop {
  std::uint64_t id;  // the link's number, plus 1
  Spot from;
  Spot to;
  std::uint32_t landing_face;
};

class FaceSearch {
 public:
  using Foothold = FaceMesh::Foothold;

  // A link with an end that is not by the mesh is left out.
  FaceSearch(FaceMesh& mesh, const std::vector<Link>& links);

  // False if it could only get as near to `goal` as it can. It passes no gap between walls that is under `width`.
  bool find(const Foothold& start, const Foothold& end, const Spot& goal, double width);
  // From the start on.
  const std::vector<mesh_detail::Corner>& corners() const { return corners_; }
  const std::vector<Hop>& hops() const { return hops_; }

 private:
  // The search's nodes are the parts of sides, then the hops, and then the start.
  struct Visit {
    std::uint64_t search = 0;
    std::uint32_t before = 0;
    double cost = 0;
    Point point{};
  };

  std::uint32_t start_node() const { return static_cast<std::uint32_t>(visits_.size() - 1); }
  const Hop* hop_at(std::uint32_t node) const;
  void measure_gaps();
  void open(std::uint32_t node, std::uint32_t before, Point point, double metres, Point goal);
  void leave(std::uint32_t node, std::uint32_t face, Point goal, double width);
  void trace_back(std::uint32_t last, const Spot& start, const Spot& end);
  void pull_taut_to(const Spot& end, std::span<const std::uint32_t> crossed);

  const FaceMesh& mesh_;
  std::vector<Hop> hops_;
  std::multimap<std::uint32_t, std::uint32_t> hops_by_face_;
  std::vector<double> gaps_;  // by part: its length if it has a wall at both ends
  std::vector<Visit> visits_;
  std::vector<std::tuple<double, double, std::uint32_t>> frontier_;  // a heap of estimate, cost and node
  std::uint64_t searches_ = 0;
  std::vector<mesh_detail::Corner> corners_;
};

}  // namespace kite::lab::terrain
