// What is near each small square of the ground, worked out when first asked for. Followers ask about the same few
// metres many times a tick, and a short list is far quicker to read than the tree.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <vector>

#include "lab/shapes/plane.hpp"

namespace kite::lab::navigation {

struct Neighbourhood {
  static constexpr std::size_t kMostEdges = 14;

  struct NearEdge {
    float distance;  // from the centre, rounded down
    std::uint32_t index;
  };

  std::int32_t column;
  std::int32_t row;
  float covers;  // m: every edge nearer than this is listed
  bool is_in_solid;
  std::array<NearEdge, kMostEdges> edges;  // the nearest first; unused ones are as far as it covers

  float clearance() const { return edges.front().distance; }
};

class Neighbourhoods {
 public:
  static constexpr double kSide = 1;  // m

  // Beyond that, or for NaN, squares cannot be numbered.
  static bool reaches(Vec point) { return std::abs(point.x) + std::abs(point.y) < 1e8; }
  // Of the point's square.
  static Vec centre_near(Vec point) {
    return Vec(whole_part(point.x / kSide) + 0.5, whole_part(point.y / kSide) + 0.5) * kSide;
  }

  // Null if it is not known.
  const Neighbourhood* find(Vec point) const {
    const std::int32_t column = whole_part(point.x / kSide);
    const std::int32_t row = whole_part(point.y / kSide);
    const Neighbourhood* square = places_[place_of(column, row)];
    return square != nullptr && square->column == column && square->row == row ? square : nullptr;
  }

  // For the caller to fill in. It may take the place of another.
  Neighbourhood& add(Vec point) {
    const std::int32_t column = whole_part(point.x / kSide);
    const std::int32_t row = whole_part(point.y / kSide);
    Neighbourhood*& square = places_[place_of(column, row)];
    if (square == nullptr) square = &squares_.emplace_back();
    square->column = column;
    square->row = row;
    return *square;
  }

 private:
  static constexpr std::size_t kAcross = 256;  // squares this far apart share a place, which bounds memory at 9 MB

  static std::size_t place_of(std::int32_t column, std::int32_t row) {
    return static_cast<std::size_t>(row) % kAcross * kAcross + static_cast<std::size_t>(column) % kAcross;
  }
  // Quicker than floor(). Rounding may give the next square up, whose centre is as near.
  static std::int32_t whole_part(double value) {
    constexpr std::int32_t kShift = 1 << 27;
    return static_cast<std::int32_t>(value + kShift) - kShift;
  }

  std::vector<Neighbourhood*> places_ = std::vector<Neighbourhood*>(kAcross * kAcross);
  std::deque<Neighbourhood> squares_;
};

}  // namespace kite::lab::navigation
