#include "lab/navigation/search.hpp"

namespace kite::lab::navigation {
namespace {

// The point of a portal that makes the way from `from` to `goal` shortest. Midpoints would misjudge large triangles.
Vec best_crossing(const Portal& portal, Vec from, Vec goal) {
  const Vec span = portal.right - portal.left;
  const double before = std::abs(cross(span, from - portal.left));
  const double beyond = std::abs(cross(span, goal - portal.left));
  const double share = before > 0 ? before / (before + beyond) : 0;
  return nearest_on_segment(from + (goal - from) * share, portal.left, portal.right);
}

}  // namespace

Search::Search(const Mesh& mesh, const MeshPoint& start, const MeshPoint& goal)
    : mesh_(&mesh), goal_(goal), crossing_by_side_(mesh.side_count(), kNone), done_(start.triangle == goal.triangle) {
  crossings_.push_back({.position = start.position});
  leave(start.triangle, 0);
}

std::size_t Search::advance(std::size_t steps) {
  std::size_t taken = 0;
  for (; taken < steps && !done_ && !open_.empty(); ++taken) {
    const std::uint32_t crossing = open_.top().second;
    open_.pop();
    if (std::exchange(crossings_[crossing].settled, true)) continue;
    last_ = crossing;
    const std::uint32_t triangle = mesh_->twin(crossings_[crossing].side) / 3;
    done_ = triangle == goal_.triangle;
    leave(triangle, crossing);
  }
  return taken;
}

void Search::leave(std::uint32_t triangle, std::uint32_t crossing) {
  const Crossing from = crossings_[crossing];
  for (std::uint32_t side = 3 * triangle; side < 3 * triangle + 3; ++side) {
    const std::uint32_t twin = mesh_->twin(side);
    if (twin == kNone || twin == from.side) continue;
    if (crossing_by_side_[twin] != kNone && crossings_[crossing_by_side_[twin]].settled) continue;
    std::uint32_t& index = crossing_by_side_[side];
    if (index == kNone) {
      index = static_cast<std::uint32_t>(crossings_.size());
      crossings_.emplace_back();
    }
    if (crossings_[index].settled) continue;
    const Vec position = best_crossing(mesh_->portal(side), from.position, goal_.position);
    const double travelled = from.travelled + glm::distance(from.position, position);
    const double estimate = travelled + glm::distance(position, goal_.position);
    if (estimate >= crossings_[index].estimate) continue;
    crossings_[index] = {position, travelled, estimate, side, crossing, false};
    open_.emplace(estimate, index);
  }
}

std::vector<Portal> Search::corridor() const {
  std::vector<Portal> portals;
  for (std::uint32_t crossing = last_; crossing != 0; crossing = crossings_[crossing].previous) {
    portals.push_back(mesh_->portal(crossings_[crossing].side));
  }
  std::ranges::reverse(portals);
  return portals;
}

}  // namespace kite::lab::navigation
