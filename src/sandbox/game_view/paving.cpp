#include <algorithm>
#include <glm/common.hpp>

#include "sandbox/game_view/paint.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kPatch = 4;        // m; far away, squares would be too small to see, and a patch stands for sixteen
constexpr double kPavedRange = 22;  // m from the player

// Calls `visit(piece, cell)` for each part of a convex outline between grid lines that cross `axis`.
template <typename Visit>
void for_each_strip(const Polygon& outline, int axis, double size, Polygon& piece, Polygon& spare, const Visit& visit) {
  if (outline.size() < 3) return;
  const auto [least, most] = std::ranges::minmax(outline, {}, [&](Vec corner) { return corner[axis]; });
  Vec way{};
  way[axis] = 1;
  for (long cell = std::lround(std::floor(least[axis] / size + 1e-6));
       static_cast<double>(cell) < most[axis] / size - 1e-6; ++cell) {
    clip_outline(outline, way * (static_cast<double>(cell) * size), way, spare);
    clip_outline(spare, way * (static_cast<double>(cell + 1) * size), -way, piece);
    visit(piece, (static_cast<double>(cell) + 0.5) * size);
  }
}

class Grid {
 public:
  // Calls `visit(piece, middle)` for each square that the outline covers any of.
  template <typename Visit>
  void for_each_square(const Polygon& outline, double size, const Visit& visit) {
    for_each_strip(outline, 0, size, column_, spare_, [&](const Polygon& column, double x) {
      for_each_strip(column, 1, size, square_, spare_,
                     [&](const Polygon& square, double y) { visit(square, Vec(x, y)); });
    });
  }

 private:
  Polygon column_;
  Polygon square_;
  Polygon spare_;
};

Polygon part_in_view(const Painter& painter, Polygon outline, const Slope& slope) {
  constexpr double kMargin = 0.05;  // m
  Polygon kept;
  const auto keep = [&](Vec through, Vec normal) {
    clip_outline(outline, through, normal, kept);
    outline.swap(kept);
  };
  const Vec3 eye = painter.lens().eye();
  for (const Vec3 normal : painter.lens().edge_normals()) {
    // The line along which the plane of this edge meets the slope.
    const Vec inward = Vec(normal) + slope.gradient * normal.z;
    const double inside = normal.z * (slope.height_at(eye) - eye.z) + kMargin;
    if (glm::length(inward) > 1e-3) keep(Vec(eye) - inward * (inside / glm::dot(inward, inward)), inward);
  }
  for (const Vec way : {Vec(1, 0), Vec(0, 1), Vec(-1, 0), Vec(0, -1)}) keep(painter.focus() - way * kSightRange, way);
  return outline;
}

}  // namespace

float speckle(Vec place) {
  const auto x = static_cast<std::uint32_t>(std::llround(place.x * 8));
  const auto y = static_cast<std::uint32_t>(std::llround(place.y * 8));
  std::uint32_t hash = x * 0x9E3779B1U ^ y * 0x85EBCA77U;
  hash = (hash ^ hash >> 15U) * 0x2C1B3C6DU;
  return static_cast<float>(hash >> 24U) / 127.5F - 1;
}

void paint_paving(Painter& painter, const Polygon& outline, const Slope& slope, Colour colour, float contrast) {
  if (painter.lens().eye().z <= slope.height_at(painter.lens().eye())) return;
  const Colour lit = colour * light_on(slope.normal());
  thread_local Grid patches;
  thread_local Grid squares;
  patches.for_each_square(part_in_view(painter, outline, slope), kPatch, [&](const Polygon& patch, Vec middle) {
    const double range = glm::distance(middle, painter.focus());
    if (range > kSightRange + kPatch) return;
    if (range > kPavedRange) {
      painter.flat(patch, slope, lit);
      return;
    }
    squares.for_each_square(patch, 1, [&](const Polygon& square, Vec centre) {
      const double strength =
          1 - glm::smoothstep(kPavedRange / 3, kPavedRange - 2, glm::distance(centre, painter.focus()));
      const float check = std::llround(centre.x + centre.y) % 2 == 0 ? 0.6F : -0.6F;
      painter.flat(square, slope,
                   lit * (1 + contrast * static_cast<float>(strength) * (check + 0.7F * speckle(centre))));
    });
  });
}

}  // namespace kite::sandbox
