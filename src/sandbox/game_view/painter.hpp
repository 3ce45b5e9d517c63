// Lights shapes, fades them into the distance, and adds them to a mesh.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/ext/vector_float3.hpp>
#include <span>

#include "sandbox/game_view/lens.hpp"
#include "sandbox/platform/renderer.hpp"

namespace kite::sandbox {

using Colour = glm::vec3;  // each from 0 to 255

inline Colour to_colour(std::uint32_t rgb) { return {rgb >> 16U & 0xFFU, rgb >> 8U & 0xFFU, rgb & 0xFFU}; }

inline constexpr Colour kHaze{206, 220, 228};
inline constexpr lab::Vec3 kToSun{-0.28, -0.5, 0.82};
inline constexpr lab::Vec3 kUp{0, 0, 1};
inline constexpr double kSightRange = 55;  // m from the player, where the haze is complete

// What a surface's colour is multiplied by.
inline Colour light_on(glm::vec3 normal) {
  const float facing = glm::dot(normal, glm::vec3(kToSun)) + 0.15F;
  const float sun = (facing + std::abs(facing)) * (0.5F / 1.15F);  // no less than 0, and with no branch
  return Colour(0.73F, 0.72F, 0.75F) + Colour(0.05F, 0.07F, 0.1F) * normal.z + Colour(0.045F) * normal.x +
         Colour(0.33F, 0.29F, 0.19F) * sun;
}

// `seen` is from the lens.
inline SceneVertex hazed_vertex(glm::vec3 seen, Colour colour, float haze, float opacity) {
  const auto byte = [](float value) { return static_cast<ImU32>(std::min(static_cast<int>(value), 255)); };
  const Colour hazed = colour + (kHaze - colour) * haze;
  return {seen.x, seen.y, seen.z, IM_COL32(byte(hazed.x), byte(hazed.y), byte(hazed.z), byte(255 * opacity))};
}

enum class Layer : std::uint8_t { kSolid, kShadow, kVeil };

struct PaintedPoint {
  lab::Vec3 place;
  Colour colour;
  float opacity = 1;
};

class Painter {
 public:
  // The haze is measured from `focus`. `pixels` is the picture's width.
  Painter(SceneMesh& mesh, const Lens& lens, lab::Vec focus, double pixels);

  const Lens& lens() const { return lens_; }
  lab::Vec focus() const { return focus_; }
  double pixels_per_metre(lab::Vec3 place) const { return pixels_ * lens_.scale_at(place); }
  // From 0 near the player to 1 at the end of sight.
  float haze_at(lab::Vec place) const;

  void sky();
  // These are convex, and show from the side on which they run anticlockwise. Colours are already lit.
  void polygon(std::span<const PaintedPoint> corners, Layer layer = Layer::kSolid);
  void polygon(std::initializer_list<PaintedPoint> corners, Layer layer = Layer::kSolid) {
    polygon(std::span(corners.begin(), corners.end()), layer);
  }
  void flat(const lab::Polygon& outline, const lab::Slope& slope, Colour colour, Layer layer = Layer::kSolid,
            float opacity = 1);
  // A square bar, which it lights.
  void beam(lab::Vec3 from, lab::Vec3 to, double thickness, Colour colour);

  // Adds triangles that share their corners, which count from 0, and gives the vertices to fill in.
  std::span<SceneVertex> mesh(std::size_t vertices, std::span<const std::uint32_t> corners, Layer layer);

 private:
  std::uint32_t vertex_count() const { return static_cast<std::uint32_t>(mesh_.vertices.size()); }
  void vertex(glm::vec3 seen, Colour colour, float haze, float opacity);
  std::vector<std::uint32_t>& triangles(Layer layer);
  void close_fan(std::uint32_t first, Layer layer);

  SceneMesh& mesh_;
  const Lens& lens_;
  lab::Vec focus_;
  double pixels_;
};

}  // namespace kite::sandbox
