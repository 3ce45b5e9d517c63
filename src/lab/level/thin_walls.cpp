#include "lab/level/thin_walls.hpp"

#include "lab/level/cell_grid.hpp"
#include "lab/shapes/box_tree.hpp"

namespace kite::lab {
namespace {

constexpr double kNoWidth = 1e-5;  // m

bool is_convex(const Polygon& outline) {
  std::size_t lefts = 0;
  std::size_t rights = 0;
  for (std::size_t at = 0; at < outline.size(); ++at) {
    const Vec corner = outline[(at + 1) % outline.size()];
    const Vec in = corner - outline[at];
    const Vec out = outline[(at + 2) % outline.size()] - corner;
    const double turn = navigation::cross(in, out);
    const double least = 4 * kNoWidth * std::max(glm::length(in), glm::length(out));
    lefts += turn > least ? 1 : 0;
    rights += turn < -least ? 1 : 0;
  }
  return std::max(lefts, rights) == outline.size();
}

// Tells what an outline goes round, without reading all of a long one.
class Winding {
 public:
  explicit Winding(const Polygon& outline) : outline_(outline) {
    std::vector<navigation::Box> boxes(outline.size());
    for (std::size_t at = 0; at < outline.size(); ++at) {
      boxes[at].include(outline[at]);
      boxes[at].include(outline[(at + 1) % outline.size()]);
    }
    tree_ = navigation::BoxTree(boxes);
  }

  bool goes_round(Vec point) const {
    const navigation::Box ray{point, {navigation::kEndless, point.y}};
    int turns = 0;
    tree_.visit([&](const navigation::Box& box) { return box.meets(ray) ? 0 : navigation::kEndless; }, 0,
                [&](std::uint32_t at) {
                  const Vec from = outline_[at];
                  const Vec to = outline_[(at + 1) % outline_.size()];
                  const double side = navigation::cross(to - from, point - from);
                  if (from.y <= point.y && to.y > point.y && side > 0) ++turns;
                  if (from.y > point.y && to.y <= point.y && side < 0) --turns;
                });
    return turns != 0;
  }

 private:
  const Polygon& outline_;
  navigation::BoxTree tree_;
};

}  // namespace

std::vector<Polygon> thickened(const Polygon& line, double thickness) {
  std::vector<Polygon> shapes;
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at - 1] == line[at]) continue;
    const Vec along = glm::normalize(line[at] - line[at - 1]) * (thickness / 2);
    const Vec across{-along.y, along.x};
    const Vec from = line[at - 1] - along;
    const Vec to = line[at] + along;
    shapes.push_back({from - across, to - across, to + across, from + across});
  }
  return shapes;
}

std::optional<std::vector<Polygon>> with_width(const Polygon& outline, double thickness) {
  if (outline.size() < 2 || is_convex(outline)) return std::nullopt;
  const Winding winding(outline);
  std::vector<std::pair<Vec, Vec>> bare;  // sides with nothing solid on either hand
  bool has_area = false;
  for (std::size_t at = 0; at < outline.size(); ++at) {
    const Vec from = outline[at];
    const Vec to = outline[(at + 1) % outline.size()];
    if (glm::distance(from, to) < 100 * kNoWidth) continue;
    const Vec middle = (from + to) / 2.0;
    const Vec aside = navigation::turned_right(glm::normalize(to - from)) * kNoWidth;
    if (winding.goes_round(middle + aside) || winding.goes_round(middle - aside)) {
      has_area = true;
    } else {
      bare.emplace_back(from, to);
    }
  }
  if (bare.empty()) return std::nullopt;

  std::ranges::stable_sort(bare, {}, [](const auto& side) { return -glm::distance(side.first, side.second); });
  std::vector<Polygon> mended;
  if (has_area) mended.push_back(outline);
  constexpr std::size_t kMostCompared = 64;
  for (std::size_t at = 0; at < bare.size(); ++at) {
    const auto covers = [&side = bare[at]](const auto& longer) {
      return navigation::distance_to_segment(side.first, longer.first, longer.second) < kNoWidth &&
             navigation::distance_to_segment(side.second, longer.first, longer.second) < kNoWidth;
    };
    if (std::ranges::any_of(std::span(bare).first(std::min(at, kMostCompared)), covers)) continue;
    Polygon& wall = mended.emplace_back(thickened({bare[at].first, bare[at].second}, thickness).front());
    for (Vec& point : wall) point = rounded(point);
  }
  return mended;
}

}  // namespace kite::lab
