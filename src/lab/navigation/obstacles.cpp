#include "lab/navigation/obstacles.hpp"

#include <span>

namespace kite::lab::navigation {
namespace {

// m. A line of sight is given this much width, so that it cannot slip between two walls that meet at a corner.
constexpr double kThinnest = 1e-6;

// The share of a move at which a point enters the box, or kEndless.
double entry_share(const Box& box, Vec from, Vec share_per_metre) {
  const Vec at_low = (box.low - from) * share_per_metre;
  const Vec at_high = (box.high - from) * share_per_metre;
  const double enters = std::max(std::max(std::min(at_low.x, at_high.x), std::min(at_low.y, at_high.y)), 0.0);
  const double leaves = std::min(std::max(at_low.x, at_high.x), std::max(at_low.y, at_high.y));
  if (enters > leaves) return kEndless;
  return enters;
}

// Never infinite, since zero times that is not a number.
double inverse(double value) { return 1 / (std::abs(value) < 1e-100 ? 1e-100 : value); }

}  // namespace

Obstacles::Obstacles(const std::vector<Polygon>& rings, const std::vector<Bystander>& bystanders) {
  for (const Polygon& ring : rings) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Vec corner = ring[(i + 1) % ring.size()];
      edges_.push_back({ring[i], corner, ring[(i + 2) % ring.size()], unit_or(turned_right(corner - ring[i]), {}), 0});
    }
  }
  for (const Bystander& body : bystanders) {
    edges_.push_back({body.position, body.position, body.position, {}, body.radius});
  }
  std::vector<Box> boxes;
  boxes.reserve(edges_.size());
  for (const Edge& edge : edges_) {
    boxes.push_back(edge.box);
    bounds_.include(boxes.back());
  }
  tree_ = BoxTree(boxes);
}

inline Obstacles::Near Obstacles::around(Vec point) const {
  static constexpr Neighbourhood kUnknown{};
  if (!Neighbourhoods::reaches(point)) return {&kUnknown, kEndless};
  const double off_centre = glm::distance(point, Neighbourhoods::centre_near(point));
  const Neighbourhood* square = neighbourhoods_.find(point);
  return {square != nullptr ? square : &survey(point), off_centre};
}

const Neighbourhood& Obstacles::survey(Vec point) const {
  constexpr double kFurthest = 8;  // m; few questions reach further
  Neighbourhood& square = neighbourhoods_.add(point);
  const Vec centre = Neighbourhoods::centre_near(point);
  std::array<std::pair<double, std::uint32_t>, Neighbourhood::kMostEdges + 1> nearest;
  nearest.fill({kFurthest, 0});
  tree_.visit_near(centre, nearest.back().first, [&](std::uint32_t edge) {
    const std::pair found(edges_[edge].distance_to(centre), edge);
    if (found >= nearest.back()) return;
    const auto place = std::ranges::upper_bound(nearest, found);
    std::shift_right(place, nearest.end(), 1);
    *place = found;
  });
  const auto rounded_down = [](double distance) { return static_cast<float>(distance - 1e-5); };
  for (std::size_t index = 0; index < square.edges.size(); ++index)
    square.edges[index] = {rounded_down(nearest[index].first), nearest[index].second};
  square.covers = rounded_down(nearest.back().first);
  square.is_in_solid = is_behind_a_face(centre);
  return square;
}

template <typename Test>
bool Obstacles::any_near(const Near& near, double reach, const Test& holds) const {
  for (const auto& [distance, index] : near.square->edges) {
    if (distance > reach + near.off_centre) break;
    if (holds(edges_[index])) return true;
  }
  return false;
}

Hit Obstacles::sweep(Vec from, Vec to, double radius) const {
  radius = std::max(radius, kThinnest);
  const Vec move = to - from;
  const double distance = glm::length(move);
  const double reach = 0.5 * distance + radius + kTouch;
  const Vec middle = from + 0.5 * move;
  const Near near = around(middle);
  if (near.is_plainly_free(reach)) return {};

  Hit hit;
  if (near.lists_all_within(reach)) {
    const Box swept = Box{glm::min(from, to), glm::max(from, to)}.grown(radius + kTouch);
    const Vec across = turned_right(move) * inverse(distance);
    bool is_alone = true;
    any_near(near, reach, [&](const Edge& edge) {
      if (!edge.box.meets(swept) || edge.is_beside(from, across, radius + kTouch)) return false;
      is_alone = false;
      stop_at(edge, from, move, radius, hit);
      return false;
    });
    if (is_alone && !is_in_solid(middle, near)) return hit;
  } else {
    hit = sweep_by_tree(from, to, radius);
  }
  if (!is_in_solid(from, around(from))) return hit;
  const Vec way_out = nearest_on_faces(from) - from;
  return glm::length(way_out) > kTouch ? Hit{0, glm::normalize(way_out)} : hit;
}

Hit Obstacles::sweep_by_tree(Vec from, Vec to, double radius) const {
  const Vec move = to - from;
  Hit hit;
  const Vec share_per_metre{inverse(move.x), inverse(move.y)};
  tree_.visit([&](const Box& box) { return entry_share(box.grown(radius + kTouch), from, share_per_metre); }, hit.share,
              [&](std::uint32_t edge) { stop_at(edges_[edge], from, move, radius, hit); });
  return hit;
}

// The nearest free place rests against one edge or is wedged between two, so only those places are tried.
std::optional<Vec> Obstacles::nearest_free(Vec point, double radius, double reach) const {
  if (fits(point, radius)) return point;
  if (reach <= 0) return std::nullopt;
  std::optional<Vec> best;
  double limit = reach + kTouch;
  const auto consider = [&](const Rests& rests) {
    for (const Vec place : rests) {
      const double distance = glm::distance(point, place);
      if (distance >= limit || !fits(place, radius)) continue;
      best = place;
      limit = distance;
    }
  };
  if (const Near near = around(point); near.lists_all_within(limit + radius + kTouch)) {
    // Copied, since fits() may reuse the square.
    std::array<const Edge*, Neighbourhood::kMostEdges> listed{};
    std::size_t count = 0;
    any_near(near, limit + radius + kTouch, [&](const Edge& edge) {
      listed[count++] = &edge;
      return false;
    });
    for (std::size_t one = 0; one < count; ++one) consider(Rests(*listed[one], point, radius));
    const auto is_far = [&](const Edge* edge) { return !edge->is_within(limit + radius + kTouch, point); };
    const std::span close(listed.begin(), std::remove_if(listed.begin(), listed.begin() + count, is_far));
    for (std::size_t one = 0; one < close.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) consider(Rests(*close[other], *close[one], radius));
    }
    return best;
  }
  const auto least_distance = [&](const Box& box) { return box.distance_to(point) - radius - kTouch; };
  tree_.visit(least_distance, limit, [&](std::uint32_t one) { consider(Rests(edges_[one], point, radius)); });
  tree_.visit(least_distance, limit, [&](std::uint32_t one) {
    const Box around = edges_[one].box.grown(2 * radius + kTouch);
    tree_.visit([&](const Box& box) { return box.meets(around) ? least_distance(box) : kEndless; }, limit,
                [&](std::uint32_t other) {
                  if (other > one) consider(Rests(edges_[one], edges_[other], radius));
                });
  });
  return best;
}

// A point is on the same side as the centre of its square, but for each face between them.
bool Obstacles::is_in_solid(Vec point, const Near& near) const {
  const double apart = near.off_centre + kTouch;
  bool inside = near.square->is_in_solid;
  if (near.square->clearance() > apart) return inside;
  if (!near.lists_all_within(apart)) return is_behind_a_face(point);
  const Vec centre = Neighbourhoods::centre_near(point);
  const bool is_in_doubt = any_near(near, kTouch, [&](const Edge& edge) {
    const std::optional<bool> crosses = edge.is_crossed(centre, point);
    inside = inside != crosses.value_or(false);
    return !crosses;
  });
  return is_in_doubt ? is_behind_a_face(point) : inside;
}

// Looks towards +x, from a hair above the point, and sees whether the first face there is seen from behind.
bool Obstacles::is_behind_a_face(Vec point) const {
  double nearest = kEndless;
  double nearest_slope = 0;
  bool inside = false;
  const auto gap = [&](const Box& box) {
    return box.low.y <= point.y && point.y < box.high.y && point.x <= box.high.x ? box.low.x - point.x : kEndless;
  };
  tree_.visit(gap, nearest, [&](std::uint32_t index) {
    const Edge& edge = edges_[index];
    if (!edge.has_face()) return;
    const bool rises = edge.corner.y > edge.start.y;
    const Vec low = rises ? edge.start : edge.corner;
    const Vec high = rises ? edge.corner : edge.start;
    const double slope = (high.x - low.x) / (high.y - low.y);
    const double distance = low.x + slope * (point.y - low.y) - point.x;
    if (distance < 0 || std::pair(distance, slope) >= std::pair(nearest, nearest_slope)) return;
    nearest = distance;
    nearest_slope = slope;
    inside = rises;
  });
  return inside;
}

bool Obstacles::fits(Vec point, double radius) const {
  const Near near = around(point);
  if (near.is_plainly_free(radius)) return true;
  const auto overlaps = [&](const Edge& edge) { return edge.is_within(radius - kTouch, point); };
  if (near.lists_all_within(radius)) return !any_near(near, radius, overlaps) && !is_in_solid(point, near);
  double limit = radius;
  tree_.visit_near(point, limit, [&](std::uint32_t edge) {
    if (overlaps(edges_[edge])) limit = -1;
  });
  return limit >= 0 && !is_in_solid(point, near);
}

Vec Obstacles::nearest_on_faces(Vec point) const {
  Vec best = point;
  double limit = kEndless;
  tree_.visit_near(point, limit, [&](std::uint32_t index) {
    const Edge& edge = edges_[index];
    const Vec place = nearest_on_segment(point, edge.start, edge.corner);
    if (!edge.has_face() || glm::distance(point, place) >= limit) return;
    best = place;
    limit = glm::distance(point, place);
  });
  return best;
}

}  // namespace kite::lab::navigation
