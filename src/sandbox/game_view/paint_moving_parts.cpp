#include <algorithm>
#include <glm/common.hpp>

#include "lab/level/moving_parts.hpp"
#include "sandbox/game_view/paint.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr Colour kPlanks{170, 128, 86};
constexpr Colour kSpars{104, 74, 52};
constexpr Colour kLinkMark{242, 184, 75};

// Planks run along the deck as it lies at time 0.
void paint_planks(Painter& painter, const Polygon& piece, const DeckPose& pose) {
  constexpr double kMostPlanks = 200;
  const auto [least, most] = std::ranges::minmax(piece, {}, [](Vec corner) { return corner.y; });
  const double width = std::max(0.4, (most.y - least.y) / kMostPlanks);
  Polygon above;
  Polygon plank;
  for (long row = std::lround(std::floor(least.y / width)); static_cast<double>(row) * width < most.y; ++row) {
    const Vec edge{0, static_cast<double>(row) * width};
    clip_outline(piece, edge, {0, 1}, above);
    clip_outline(above, edge + Vec(0, width), {0, -1}, plank);
    for (Vec& corner : plank) corner = pose.moved({corner}).position;
    const float shade = 1 + (row % 2 == 0 ? 0.035F : -0.035F) + 0.04F * speckle(edge);
    painter.flat(plank, Slope{pose.now}.raised(kLayerGap), kPlanks * light_on(kUp) * shade);
  }
}

void paint_disc(Painter& painter, const Place& centre, double radius) {
  Polygon outline;
  for (int degrees = 0; degrees < 360; degrees += 20) outline.push_back(centre.position + direction(degrees) * radius);
  painter.flat(outline, Slope{centre}.raised(3 * kLayerGap), kLinkMark, Layer::kVeil, 0.55F);
}

// It leans on the upper floor's edge, which is a little short of the link's end.
void paint_ladder(Painter& painter, const Place& foot, const Place& head, double ceiling) {
  constexpr double kRungs = 0.3;  // m apart
  const Vec way = navigation::unit_or(head.position - foot.position, {1, 0});
  const Vec3 side{navigation::turned_right(way) * 0.25, 0};
  const Vec3 top{head.position - way * 0.44, head.height + 0.3};
  const Vec3 bottom{Vec(top) - way * 0.2, foot.height};
  const double shown = std::min(1.0, (ceiling - bottom.z) / (top.z - bottom.z));
  if (shown <= 0) return;
  for (const Vec3 rail : {side, -side}) painter.beam(bottom + rail, glm::mix(bottom, top, shown) + rail, 0.06, kSpars);
  const double count = std::min(200.0, (top.z - bottom.z) / kRungs);
  for (int rung = 1; rung < shown * count; ++rung) {
    const Vec3 middle = glm::mix(bottom, top, rung / count);
    painter.beam(middle - side, middle + side, 0.04, kPlanks);
  }
}

}  // namespace

void paint_platforms(Painter& painter, const Level& level, double time, double ceiling) {
  for (const Platform& platform : level.platforms) {
    const DeckPose pose = deck_at(platform, time);
    if (pose.now.height > ceiling) continue;
    for (const Polygon& piece : convex_pieces(platform.deck)) paint_planks(painter, piece, pose);
    // A kerb, low enough to step over.
    const Polygon outline = deck_outline(platform, pose);
    Vec from = outline.back();
    for (const Vec to : outline) {
      painter.beam({from, pose.now.height - 0.04}, {to, pose.now.height - 0.04}, 0.22, kSpars);
      from = to;
    }
  }
}

void paint_links(Painter& painter, const Level& level, double ceiling) {
  for (const Link& link : level.links) {
    if (glm::distance(link.from.position, painter.focus()) > kSightRange) continue;
    for (const Place& end : {link.from, link.to}) {
      if (end.height <= ceiling) paint_disc(painter, end, 0.28);
    }
    const bool rises = link.to.height > link.from.height;
    const double rise = std::abs(link.to.height - link.from.height);
    if ((rises || link.two_way) && rise > std::max(kStorey, glm::distance(link.from.position, link.to.position)))
      paint_ladder(painter, rises ? link.from : link.to, rises ? link.to : link.from, ceiling);
  }
}

}  // namespace kite::sandbox
