#include "lab/shapes/face_search.hpp"

#include <set>

#include "lab/shapes/funnel.hpp"

namespace kite::lab::terrain {
namespace {

constexpr double kLinkToll = 1;  // m, so that a link is not taken just to save a step

// The point of an opening that makes the way from `from` to `goal` shortest.
Point best_crossing(const Segment& opening, Point from, Point goal) {
  const Point across = inward(opening.span());
  const double before = std::abs(dot(from - opening.from, across));
  const double after = std::abs(dot(goal - opening.from, across));
  return opening.closest_to(before + after > 0 ? Segment{from, goal}.at(before / (before + after)) : from);
}

}  // namespace

FaceSearch::FaceSearch(FaceMesh& mesh, const std::vector<Link>& links) : mesh_(mesh) {
  const mesh_detail::Floors floors(mesh);
  const auto add = [&](std::size_t number, const Foothold& from, const Foothold& to) {
    hops_by_face_.emplace(from.polygon.face(), hops_.size());
    hops_.push_back({number + 1, floors.spot_of(from), floors.spot_of(to), to.polygon.face()});
  };
  for (std::size_t number = 0; number < links.size(); ++number) {
    const Foothold one = floors.foothold(to_spot(links[number].from), kLinkReach);
    const Foothold other = floors.foothold(to_spot(links[number].to), kLinkReach);
    if (!one || !other) continue;
    add(number, one, other);
    if (links[number].two_way) add(number, other, one);
  }
  visits_.resize(mesh.parts().size() + hops_.size() + 1);
}

const Hop* FaceSearch::hop_at(std::uint32_t node) const {
  return node < mesh_.parts().size() ? nullptr : &hops_[node - mesh_.parts().size()];
}

void FaceSearch::measure_gaps() {
  const auto ends_of = [&](const Part& part) {
    const Segment line = mesh_.segment_of(part);
    return std::array{std::array{line.from.x, line.from.z, mesh_.faces().height_along(part.side, part.begin)},
                      std::array{line.to.x, line.to.z, mesh_.faces().height_along(part.side, part.end)}};
  };
  std::set<std::array<double, 3>> on_walls;
  for (const Part& part : mesh_.parts()) {
    if (part.beyond == kNoFace) on_walls.insert({ends_of(part)[0], ends_of(part)[1]});
  }
  for (const Part& part : mesh_.parts()) {
    const bool is_gap = on_walls.contains(ends_of(part)[0]) && on_walls.contains(ends_of(part)[1]);
    gaps_.push_back(is_gap ? length(mesh_.segment_of(part).span()) : mesh_detail::kEndless);
  }
}

void FaceSearch::open(std::uint32_t node, std::uint32_t before, Point point, double metres, Point goal) {
  constexpr double kWorthwhile = 0.01;  // m
  const double cost = visits_[before].cost + metres;
  if (visits_[node].search == searches_ && visits_[node].cost <= cost + kWorthwhile) return;
  visits_[node] = {searches_, before, cost, point};
  frontier_.emplace_back(cost + length(goal - point), cost, node);
  std::ranges::push_heap(frontier_, std::greater());
}

void FaceSearch::leave(std::uint32_t node, std::uint32_t face, Point goal, double width) {
  const Point here = visits_[node].point;
  const std::vector<Part>& parts = mesh_.parts();
  const std::uint32_t came_from = node < parts.size() ? mesh_.faces().owners[parts[node].side] : kNoFace;
  for (auto [next, end] = mesh_.parts_of(face); next < end; ++next) {
    const Part& part = parts[next];
    if (part.beyond == kNoFace || part.beyond == came_from || (width > 0 && gaps_[next] < width)) continue;
    const Point crossing = best_crossing(mesh_.segment_of(part), here, goal);
    open(next, node, crossing, length(crossing - here), goal);
  }
  for (auto [entry, end] = hops_by_face_.equal_range(face); entry != end; ++entry) {
    const Hop& hop = hops_[entry->second];
    const double metres = length(hop.from.point - here) + length(hop.to.point - hop.from.point) +
                          std::abs(hop.to.height - hop.from.height) + kLinkToll;
    open(static_cast<std::uint32_t>(parts.size()) + entry->second, node, hop.to.point, metres, goal);
  }
}

bool FaceSearch::find(const Foothold& start, const Foothold& end, const Spot& goal, double width) {
  if (width > 0 && gaps_.empty()) measure_gaps();
  const auto spot_of = [&](const Foothold& place) {
    return Spot{place.point, mesh_.height_on(place.polygon, place.point)};
  };
  visits_.back() = {++searches_, start_node(), 0, start.point};
  frontier_.assign(1, {0, 0, start_node()});
  Spot nearest = spot_of(start);
  double least_miss = mesh_detail::kEndless;
  std::uint32_t last = start_node();
  while (!frontier_.empty()) {
    std::ranges::pop_heap(frontier_, std::greater());
    const auto [estimate, cost, node] = frontier_.back();
    frontier_.pop_back();
    if (cost != visits_[node].cost) continue;
    std::uint32_t face = start.polygon.face();
    if (node != start_node()) face = hop_at(node) != nullptr ? hop_at(node)->landing_face : mesh_.parts()[node].beyond;
    if (face == end.polygon.face()) {
      trace_back(node, spot_of(start), spot_of(end));
      return true;
    }
    const Foothold closest = foothold_on(mesh_.polygon(face + 1), goal.point);
    const Spot spot = spot_of(closest);
    if (const double miss = closest.distance + std::abs(spot.height - goal.height); miss < least_miss) {
      least_miss = miss;
      nearest = spot;
      last = node;
    }
    leave(node, face, end.point, width);
  }
  trace_back(last, spot_of(start), nearest);
  return false;
}

void FaceSearch::trace_back(std::uint32_t last, const Spot& start, const Spot& end) {
  std::vector<std::uint32_t> nodes;
  for (std::uint32_t node = last; node != start_node(); node = visits_[node].before) nodes.push_back(node);
  std::ranges::reverse(nodes);
  corners_.assign(1, {start, 0});
  auto first = nodes.begin();
  for (auto next = first; next != nodes.end(); ++next) {
    const Hop* hop = hop_at(*next);
    if (hop == nullptr) continue;
    pull_taut_to(hop->from, {first, next});
    corners_.push_back({hop->to, hop->id});
    first = next + 1;
  }
  pull_taut_to(end, {first, nodes.end()});
}

void FaceSearch::pull_taut_to(const Spot& end, std::span<const std::uint32_t> crossed) {
  std::vector<navigation::Portal> portals;
  for (const std::uint32_t node : crossed) {
    const Segment opening = mesh_.segment_of(mesh_.parts()[node]);
    portals.push_back({.left = from_point(opening.to), .right = from_point(opening.from)});
  }
  const std::vector<Vec> line =
      navigation::pull_taut(from_point(corners_.back().spot.point), portals, from_point(end.point));
  std::size_t portal = 0;
  for (const Vec bend : std::span(line).subspan(1, line.size() - 2)) {
    while (portal < portals.size() && portals[portal].left != bend && portals[portal].right != bend) ++portal;
    if (portal == portals.size()) break;
    const Part& part = mesh_.parts()[crossed[portal]];
    const double share = portals[portal].left == bend ? part.end : part.begin;
    corners_.push_back({{to_point(bend), mesh_.faces().height_along(part.side, share)}, 0});
  }
  corners_.push_back({end, 0});
}

}  // namespace kite::lab::terrain
