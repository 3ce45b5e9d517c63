// Where a disc meets one or two pieces of an obstacle's outline.
#pragma once

#include <array>
#include <optional>

#include "lab/navigation/navigator.hpp"
#include "lab/shapes/plane.hpp"

namespace kite::lab::navigation {

constexpr double kTouch = 1e-7;  // m; an overlap no deeper than this is rounding, and counts as touching

// A straight face from `start` to `corner` with the solid on its left, and that corner. A bystander is a corner alone,
// with a thickness.
struct Edge {
  Vec start{};
  Vec corner{};
  Vec next_corner{};
  Vec normal{};  // out of the face; zero if there is none
  double thickness = 0;
  Box box = Box{glm::min(start, corner), glm::max(start, corner)}.grown(thickness);

  bool has_face() const { return start != corner; }
  double distance_to(Vec point) const { return distance_to_segment(point, start, corner) - thickness; }
  bool is_within(double distance, Vec point) const {
    const Vec offset = point - nearest_on_segment(point, start, corner);
    const double reach = std::max(0.0, distance + thickness);
    return glm::dot(offset, offset) < reach * reach;
  }
  // Whether a line between the two passes through its face; nothing if rounding could decide that.
  std::optional<bool> is_crossed(Vec from, Vec to) const;
  // Whether all of it lies over `distance` to one side of the line through `point` whose normal is `across`.
  bool is_beside(Vec point, Vec across, double distance) const {
    const double one = glm::dot(start - point, across);
    const double other = glm::dot(corner - point, across);
    return std::max(std::min(one, other), -std::max(one, other)) > distance + thickness;
  }
};

// Replaces `hit` if the edge stops the disc sooner.
void stop_at(const Edge& edge, Vec from, Vec move, double radius, Hit& hit);

// Centres at which a disc might rest against edges. Faces count as endless here, so each place needs checking.
class Rests {
 public:
  // Against one edge, as near to `point` as can be.
  Rests(const Edge& edge, Vec point, double radius);
  // Against both.
  Rests(const Edge& one, const Edge& other, double radius);

  const Vec* begin() const { return places_.data(); }
  const Vec* end() const { return places_.data() + count_; }

 private:
  void add(Vec place) { places_[count_++] = place; }
  void add_between_faces(const Edge& one, const Edge& other, double radius);
  void add_between_face_and_corner(const Edge& face, const Edge& corner, double radius);
  void add_between_corners(const Edge& one, const Edge& other, double radius);

  std::array<Vec, 7> places_{};
  std::size_t count_ = 0;
};

}  // namespace kite::lab::navigation
