#include "sandbox/game_view/painter.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <utility>

namespace kite::sandbox {
namespace {

using lab::Vec;
using lab::Vec3;

constexpr Colour kZenith{104, 158, 214};

}  // namespace

Painter::Painter(SceneMesh& mesh, const Lens& lens, Vec focus, double pixels)
    : mesh_(mesh), lens_(lens), focus_(focus), pixels_(pixels) {
  mesh.backdrop = hazed_vertex({}, kHaze, 0, 1).colour;
}

float Painter::haze_at(Vec place) const {
  constexpr double kClear = 8;  // m
  const double share = std::clamp((glm::distance(place, focus_) - kClear) / (kSightRange - kClear), 0.0, 1.0);
  return static_cast<float>(share * share * (2 - share));
}

std::vector<std::uint32_t>& Painter::triangles(Layer layer) {
  if (layer == Layer::kSolid) return mesh_.solids;
  return layer == Layer::kShadow ? mesh_.shadows : mesh_.veils;
}

std::span<SceneVertex> Painter::mesh(std::size_t vertices, std::span<const std::uint32_t> corners, Layer layer) {
  const std::uint32_t first = vertex_count();
  std::vector<std::uint32_t>& numbers = triangles(layer);
  const auto added = numbers.insert(numbers.end(), corners.begin(), corners.end());
  std::for_each(added, numbers.end(), [first](std::uint32_t& number) { number += first; });
  mesh_.vertices.resize(first + vertices);
  return std::span(mesh_.vertices).subspan(first);
}

void Painter::vertex(glm::vec3 seen, Colour colour, float haze, float opacity) {
  mesh_.vertices.push_back(hazed_vertex(seen, colour, haze, opacity));
}

void Painter::close_fan(std::uint32_t first, Layer layer) {
  std::vector<std::uint32_t>& numbers = triangles(layer);
  for (std::uint32_t last = first + 2; last < vertex_count(); ++last) {
    for (const std::uint32_t number : {first, last - 1, last}) numbers.push_back(number);
  }
}

// Strips across the picture, from its top down to the horizon.
void Painter::sky() {
  constexpr int kStrips = 8;
  constexpr float kDepth = 400;  // m
  const Vec3 horizon = lens_.along({Vec(lens_.ray({0, 0})), 0});
  const double bottom = std::min(horizon.y / horizon.z, 1.0);
  for (int strip = 0; strip < kStrips && bottom > -1; ++strip) {
    const std::uint32_t first = vertex_count();
    for (const auto& [x, edge] : {std::pair{-1.0F, strip}, {-1.0F, strip + 1}, {1.0F, strip + 1}, {1.0F, strip}}) {
      const double y = std::lerp(-1.0, bottom, static_cast<double>(edge) / kStrips);
      const double haze = std::exp(-6 * std::max(0.0, lens_.ray({0, y}).z));
      vertex(glm::vec3(x, y, 1) * kDepth, kZenith, static_cast<float>(haze), 1);
    }
    close_fan(first, Layer::kSolid);
  }
}

void Painter::polygon(std::span<const PaintedPoint> corners, Layer layer) {
  const std::uint32_t first = vertex_count();
  for (const PaintedPoint& corner : corners)
    vertex(lens_(corner.place), corner.colour, haze_at(corner.place), corner.opacity);
  close_fan(first, layer);
}

void Painter::flat(const lab::Polygon& outline, const lab::Slope& slope, Colour colour, Layer layer, float opacity) {
  const std::uint32_t first = vertex_count();
  for (const Vec corner : outline) vertex(lens_({corner, slope.height_at(corner)}), colour, haze_at(corner), opacity);
  close_fan(first, layer);
}

void Painter::beam(Vec3 from, Vec3 to, double thickness, Colour colour) {
  if (from == to) return;
  const Vec3 way = glm::normalize(to - from);
  Vec3 out = glm::normalize(glm::cross(way, std::abs(way.z) < 0.9 ? kUp : Vec3(1, 0, 0))) * (thickness / 2);
  Vec3 round = glm::cross(way, out);
  const Colour end = colour * light_on(way);
  polygon({{to + out + round, end}, {to - out + round, end}, {to - out - round, end}, {to + out - round, end}});
  for (int side = 0; side < 4; ++side) {
    const Colour lit = colour * light_on(glm::normalize(out));
    polygon({{from + out - round, lit}, {from + out + round, lit}, {to + out + round, lit}, {to + out - round, lit}});
    out = std::exchange(round, -out);
  }
}

}  // namespace kite::sandbox
