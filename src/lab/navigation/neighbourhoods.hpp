// What is near each small square of the ground, worked out when first asked for. Followers ask about the same few
// metres many times a tick, and a short list is far quicker to read than the tree.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "lab/navigation/plane.hpp"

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
  static constexpr double kSide = 0.5;  // m

  // Beyond that, or for NaN, squares cannot be numbered.
  static bool reaches(Vec point) { return std::abs(point.x) + std::abs(point.y) < 1e8; }
  static Vec centre_of(const Neighbourhood& square) { return Vec(square.column + 0.5, square.row + 0.5) * kSide; }

  // `survey` fills in a square, given its column and row. The reference lasts until the next call.
  template <typename Survey>
  const Neighbourhood& at(Vec point, const Survey& survey) {
    const std::int32_t column = whole_part(point.x / kSide);
    const std::int32_t row = whole_part(point.y / kSide);
    if (places_.empty()) places_.resize(kAcross * kAcross);
    std::uint32_t& place =
        places_[static_cast<std::size_t>(row) % kAcross * kAcross + static_cast<std::size_t>(column) % kAcross];
    if (place != 0 && squares_[place - 1].column == column && squares_[place - 1].row == row)
      return squares_[place - 1];
    if (place == 0) {
      squares_.emplace_back();
      place = static_cast<std::uint32_t>(squares_.size());
    }
    Neighbourhood& square = squares_[place - 1];
    square.column = column;
    square.row = row;
    survey(square);
    return square;
  }

 private:
  static constexpr std::size_t kAcross = 256;  // squares this far apart share a place, which bounds memory at 8 MB

  static std::int32_t whole_part(double value) {
    const auto toward_zero = static_cast<std::int32_t>(value);
    return toward_zero - (value < toward_zero ? 1 : 0);
  }

  std::vector<std::uint32_t> places_;  // in `squares_`, from 1
  std::vector<Neighbourhood> squares_;
};

}  // namespace kite::lab::navigation
