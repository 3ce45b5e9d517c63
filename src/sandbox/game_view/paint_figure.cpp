#include <algorithm>
#include <array>
#include <glm/common.hpp>
#include <glm/ext/matrix_float3x3.hpp>
#include <glm/ext/vector_float2.hpp>

#include "sandbox/game_view/paint.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr std::uint32_t kMostSides = 24;

// Unit vectors evenly round a circle.
const std::vector<glm::vec2>& circle_of(std::uint32_t sides) {
  static const auto circles = [] {
    std::array<std::vector<glm::vec2>, kMostSides + 1> made;
    for (std::uint32_t count = 1; count <= kMostSides; ++count) {
      for (std::uint32_t side = 0; side < count; ++side) made[count].emplace_back(direction(360.0 * side / count));
    }
    return made;
  }();
  return circles.at(sides);
}

// A multiple of 4, and enough that the outline is within about half a pixel of round.
std::uint32_t sides_for(double pixels) {
  return 4 * static_cast<std::uint32_t>(std::clamp(std::round(0.75 * std::sqrt(pixels) + 0.3), 1.0, kMostSides / 4.0));
}

// One of a part's own directions, in each of the forms that a vertex needs.
struct PartAxis {
  PartAxis(const Lens& lens, const BodyPart& part, Vec3 way)
      : seen(lens.along(way + part.across * (glm::dot(way, part.across) * (part.width - 1)))),
        normal(way + part.across * (glm::dot(way, part.across) * (1 / part.width - 1))) {}
  glm::vec3 seen;
  glm::vec3 normal;
};

// A unit ball in rings from pole to pole, with its equator there twice so that its halves can be drawn apart.
struct Capsule {
  explicit Capsule(std::uint32_t sides) {
    const std::vector<glm::vec2>& circle = circle_of(sides);
    const std::uint32_t rings = sides / 2;
    for (std::uint32_t ring = 0; ring < rings + 2; ++ring) {
      const bool is_far = ring > rings / 2;
      const glm::vec2 latitude = circle[is_far ? ring - 1 : ring];
      for (std::uint32_t side = 0; side < (ring == 0 || ring > rings ? 1 : sides); ++side) {
        x.push_back(circle[side].x * latitude.y);
        y.push_back(circle[side].y * latitude.y);
        z.push_back(-latitude.x);
      }
    }
    const auto number = [&](std::uint32_t ring, std::uint32_t side) {
      return ring == 0 ? 0 : 1 + (ring - 1) * sides + (ring > rings ? 0 : side % sides);
    };
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
      for (std::uint32_t side = 0; side < sides; ++side) {
        if (ring > 0)
          corners.insert(corners.end(), {number(ring, side), number(ring, side + 1), number(ring + 1, side + 1)});
        if (ring < rings)
          corners.insert(corners.end(), {number(ring, side), number(ring + 1, side + 1), number(ring + 1, side)});
      }
    }
  }

  std::vector<float> x, y, z;  // apart, for vector code
  std::vector<std::uint32_t> corners;
};

const Capsule& capsule_of(std::uint32_t sides) {
  static const auto capsules = [] {
    std::vector<Capsule> made;
    for (std::uint32_t count = 4; count <= kMostSides; count += 4) made.emplace_back(count);
    return made;
  }();
  return capsules.at(sides / 4 - 1);
}

void paint_part(Painter& painter, const BodyPart& part, Colour colour, float opacity) {
  const Lens& lens = painter.lens();
  const double length = glm::distance(part.from, part.to);
  const double radius = std::max(part.from_radius, part.to_radius) * std::max(part.width, 1.0);
  const double pixels = radius * painter.pixels_per_metre(part.from);
  if ((part.is_detail && pixels < 0.6) || !lens.sees(part.from, length + radius)) return;
  const Vec3 way = length > 1e-9 ? (part.to - part.from) / length : kUp;
  const Vec3 square = glm::normalize(glm::cross(way, std::abs(way.z) < 0.99 ? kUp : Vec3(1, 0, 0)));
  const std::array axes{PartAxis(lens, part, square), PartAxis(lens, part, glm::cross(way, square)),
                        PartAxis(lens, part, way)};
  const Capsule& capsule = capsule_of(sides_for(pixels));
  const float haze = painter.haze_at(part.from);
  const std::size_t half = capsule.x.size() / 2;
  const std::span<SceneVertex> vertices =
      painter.mesh(2 * half, capsule.corners, opacity < 1 ? Layer::kVeil : Layer::kSolid);
  for (const std::size_t first : {std::size_t{0}, half}) {
    const glm::vec3 centre = lens(first == 0 ? part.from : part.to);
    const auto size = static_cast<float>(first == 0 ? part.from_radius : part.to_radius);
    const glm::mat3 shape(axes[0].seen * size, axes[1].seen * size,
                          axes[2].seen * (size * static_cast<float>(part.dome)));
    const glm::mat3 normals(axes[0].normal, axes[1].normal, axes[2].normal);
    for (std::size_t index = first; index < first + half; ++index) {
      const glm::vec3 unit{capsule.x[index], capsule.y[index], capsule.z[index]};
      const glm::vec3 normal = normals * unit;
      // One step of Newton's method makes it near enough a unit vector.
      const Colour lit = colour * light_on(normal * (2 / (1 + glm::dot(normal, normal))));
      vertices[index] = hazed_vertex(centre + shape * unit, lit, haze, opacity);
    }
  }
}

// Two half circles and the lines that join them.
void outline_shadow(const BodyPart& part, const Block& floor, std::uint32_t sides, Polygon& outline) {
  const Vec from = shadow_of(part.from, floor);
  const Vec to = shadow_of(part.to, floor);
  const Vec way = navigation::unit_or(to - from, {1, 0});
  const Vec right = navigation::turned_right(way);
  const Vec across(part.across);
  outline.clear();
  for (const double end : {1.0, -1.0}) {
    for (std::uint32_t side = 0; side <= sides / 2; ++side) {
      const Vec round(circle_of(sides)[side]);
      const Vec out = (right * round.x + way * round.y) * (end > 0 ? part.to_radius : -part.from_radius);
      outline.push_back((end > 0 ? to : from) + out + across * (glm::dot(out, across) * (part.width - 1)));
    }
  }
}

// The dimness right under a body, which grounds it even in the shade of a wall.
void paint_contact(Painter& painter, const PosedFigure& figure, const BodyState& body, const Slope& floor) {
  constexpr Colour kDark{16, 20, 36};
  const Vec centre = body.place.position;
  const auto strength =
      static_cast<float>(0.3 * (1 - glm::smoothstep(0.2, 1.5, body.place.height - floor.height_at(centre))));
  const auto point = [&](Vec place, float opacity) {
    return PaintedPoint{{place, floor.height_at(place) + 3 * kLayerGap}, kDark, opacity};
  };
  const Vec ahead = direction(body.facing);
  const auto rim = [&](Vec round) {
    return point(
        centre +
            (ahead * (round.x * figure.extent.x) - navigation::turned_right(ahead) * (round.y * figure.extent.y)) * 1.5,
        0);
  };
  const std::vector<glm::vec2>& circle = circle_of(12);
  for (std::size_t side = 0; side < circle.size(); ++side)
    painter.polygon({point(centre, strength), rim(circle[side]), rim(circle[(side + 1) % circle.size()])},
                    Layer::kVeil);
}

}  // namespace

void paint_figure(Painter& painter, const PosedFigure& figure, float opacity) {
  for (const BodyPart& part : figure.parts) {
    if (opacity >= 1 || !part.is_detail) paint_part(painter, part, to_colour(part.colour), opacity);
  }
}

// It is a little thinner, so that it is hidden where it does just as the solid figure does.
void paint_ghost(Painter& painter, const PosedFigure& figure, Colour colour) {
  for (BodyPart part : figure.parts) {
    part.from_radius *= 0.88;
    part.to_radius *= 0.88;
    if (!part.is_detail) paint_part(painter, part, colour, 0.42F);
  }
}

void paint_figure_shadow(Painter& painter, const PosedFigure& figure, const BodyState& body, const Floors& floors) {
  constexpr double kDeepest = 2;  // m below a body in the air that its shadow falls
  const double tall = figure.crown.z - body.place.height;
  const Vec middle = body.place.position - Vec(kToSun) * (tall / 2);
  const double pixels = painter.pixels_per_metre(figure.hips);
  Polygon outline;
  const Block* underfoot = nullptr;
  const auto height_of = [&](const Block* floor) { return floor->top.height_at(body.place.position); };
  for (const Block* floor : floors.around({middle, body.place.height}, tall / 2 + figure.extent.x, kDeepest, 0.6)) {
    if (floor->covers(body.place.position) && (underfoot == nullptr || height_of(floor) > height_of(underfoot)))
      underfoot = floor;
    for (const BodyPart& part : figure.parts) {
      if (part.is_detail || std::max(part.from.z, part.to.z) < height_of(floor)) continue;
      outline_shadow(part, *floor, sides_for(pixels * part.from_radius), outline);
      paint_shadow(painter, outline, *floor);
    }
  }
  if (underfoot != nullptr) paint_contact(painter, figure, body, underfoot->top);
}

}  // namespace kite::sandbox
