// The level, and the overlays that show how a follower finds its way through it.
#include <algorithm>
#include <glm/common.hpp>
#include <span>

#include "sandbox/editor/polygons.hpp"
#include "sandbox/language/language.hpp"
#include "sandbox/project/level_document.hpp"
#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

struct Bounds {
  Vec low;
  Vec high;

  bool meets(const Bounds& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
  }
};

Bounds bounds_of(std::span<const Vec> points) {
  Bounds bounds{points.front(), points.front()};
  for (const Vec point : points) bounds = {glm::min(bounds.low, point), glm::max(bounds.high, point)};
  return bounds;
}

bool is_upright_rectangle(const Polygon& p) {
  const auto in_line = [](Vec a, Vec b) { return a.x == b.x || a.y == b.y; };
  return p.size() == 4 && in_line(p[0], p[1]) && in_line(p[1], p[2]) && in_line(p[2], p[3]) && in_line(p[3], p[0]);
}

}  // namespace

void fill_polygons(const Canvas& canvas, const std::vector<Polygon>& polygons, ImU32 ink) {
  const Bounds view{canvas.low(), canvas.high()};
  std::vector<ImVec2> pixels;
  for (const Polygon& polygon : polygons) {
    const Bounds bounds = bounds_of(polygon);
    if (!bounds.meets(view)) continue;
    // Most of a tile map is these. They are cut to the view, and never thinner than a pixel.
    if (is_upright_rectangle(polygon)) {
      const Vec low = glm::max(bounds.low, view.low);
      const Vec high = glm::min(bounds.high, view.high);
      const ImVec2 from = canvas.at({low.x, high.y});
      const ImVec2 to = canvas.at({high.x, low.y});
      canvas.list.AddRectFilled(from, {std::max(to.x, from.x + 1), std::max(to.y, from.y + 1)}, ink);
      continue;
    }
    pixels.clear();
    for (const Vec point : polygon) pixels.push_back(canvas.at(point));
    if (signed_area(polygon) > 0) std::ranges::reverse(pixels);  // ImGui fills clockwise outlines
    canvas.list.AddConcavePolyFilled(pixels.data(), static_cast<int>(pixels.size()), ink);
  }
}

void draw_level(const Canvas& canvas, const Scene& scene) {
  const Level& level = *scene.level;
  if (level.has_mesh()) draw_mesh(canvas, scene, scene.level);
  // Soft edges would show as seams between walls that touch.
  const ImDrawListFlags flags = canvas.list.Flags;
  canvas.list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
  fill_polygons(canvas, level.hazards, colour::kHazard);
  fill_polygons(canvas, level.walls, colour::kWall);
  canvas.list.Flags = flags;
  const Bounds view{canvas.low(), canvas.high()};
  for (const Bystander& bystander : level.bystanders) {
    const Vec position = bystander.position;
    const double radius = bystander.radius;
    if (view.meets({position - radius, position + radius}))
      canvas.list.AddCircleFilled(canvas.at(position), std::max(px(2), canvas.length(radius)), colour::kBystander);
  }
  draw_moving_parts(canvas, scene, level);
  if (level != Level())
    draw_spawn(canvas, level.spawn, level.spawn_facing,
               faded(colour::kWalkable, 0.7F * visibility(scene, level.spawn_height)));
}

void draw_spawn(const Canvas& canvas, Vec position, double facing, ImU32 ink) {
  constexpr double kRadius = 0.42;  // m; it shows round a player who stands on it
  canvas.ring(position, kRadius, ink, 1.5F);
  draw_arrow(canvas.list, canvas.at(position + direction(facing) * kRadius), canvas.at(position + direction(facing)),
             ink, px(1.5F));
}

void draw_walkable_ground(const Canvas& canvas, const Scene& scene) {
  const Navigator* navigator = scene.moment.navigator();
  if (navigator == nullptr) return;
  const double radius = scene.moment.body_radius(scene.moment.selected());
  if (is_slow_to_prepare(*scene.level) && !navigator->is_prepared(radius)) return;
  const Bounds view{canvas.low(), canvas.high()};
  const double shortest = px(2) / canvas.pixels_per_metre();  // finer detail is skipped, for whole maps seen from afar
  for (const Polygon& ring : navigator->walkable_outlines(radius)) {
    if (ring.empty()) continue;
    Vec from = ring.back();
    for (const Vec to : ring) {
      if (glm::length(to - from) < shortest) continue;
      if (view.meets({glm::min(from, to), glm::max(from, to)}))
        canvas.line(from, to, faded(colour::kWalkable, 0.6F), 1);
      from = to;
    }
  }
}

void draw_route(const Canvas& canvas, const FollowerFrame& follower) {
  Vec from = follower.position();
  const auto count = static_cast<std::size_t>(std::clamp(follower.why.corner_count, 0, int{KITE_SHOWN_CORNERS}));
  for (const kite_vec2 corner : std::span(follower.why.corners, count)) {
    canvas.line(from, to_vec(corner), colour::kAccent, 1.5F);
    from = to_vec(corner);
    canvas.list.AddCircleFilled(canvas.at(from), px(3), colour::kAccent);
  }
}

void draw_spots(const Canvas& canvas, const kite_explanation& why) {
  std::vector<kite_spot> spots(std::begin(why.spots), std::end(why.spots));
  std::erase_if(spots, [](const kite_spot& spot) { return spot.verdict == KITE_SPOT_UNUSED; });
  std::ranges::stable_sort(spots, {}, [](const kite_spot& spot) { return -spot.position.y; });
  // Spots lie close together and among bodies, so their labels stand in a column to the left.
  ImVec2 pen{FLT_MAX, -FLT_MAX};
  for (const kite_spot& spot : spots) pen.x = std::min(pen.x, canvas.at(to_vec(spot.position)).x - px(30));
  for (const kite_spot& spot : spots) {
    const ImU32 ink = spot.verdict == KITE_SPOT_CHOSEN ? colour::kWalkable : colour::kError;
    const ImVec2 at = canvas.at(to_vec(spot.position));
    const std::string verdict = tr(verdict_text(spot.verdict));
    const ImVec2 size = ImGui::CalcTextSize(verdict.c_str()) + ImVec2(px(6), 0);
    pen.y = std::max(at.y - size.y, pen.y + size.y);
    const ImVec2 corner = pen - ImVec2(size.x, size.y / 2);
    canvas.list.AddCircle(at, px(4), ink, 12, px(1.5F));
    canvas.list.AddLine(at, pen, faded(ink, 0.5F));
    canvas.list.AddRectFilled(corner, corner + size, faded(colour::kGround, 0.85F));
    canvas.list.AddText(corner + ImVec2(px(3), 0), ink, verdict.c_str());
  }
}

}  // namespace kite::sandbox
