// Which faces meet which. Exporters share neither vertices nor whole sides, so it is found from where the sides lie.
#pragma once

#include "lab/shapes/faces.hpp"

namespace kite::lab::terrain {

inline constexpr double kCrack = 0.012;  // m: the widest gap between faces, which rounding to centimetres can leave
inline constexpr std::uint32_t kNoFace = UINT32_MAX;

// A stretch of a side, in shares of it.
struct Part {
  std::uint32_t side;
  std::uint32_t beyond;  // kNoFace at a wall
  double begin;
  double end;
};

struct Adjacency {
  explicit Adjacency(const Faces& faces);

  std::vector<Part> parts;            // by side, and along it
  std::vector<std::uint32_t> firsts;  // by side, and one over
  std::vector<bool> is_seam;          // by side: whether it may have a crack along it
  double widest_crack = 0;            // m
};

}  // namespace kite::lab::terrain
