#include "sandbox/game_view/floors.hpp"

#include <algorithm>

#include "lab/level/moving_parts.hpp"

namespace kite::sandbox {

using lab::Block;
using lab::Place;
using lab::Vec;
using lab::Vec3;

Floors::Floors(const std::shared_ptr<const lab::Level>& level, double time, Vec focus)
    : scenery_(lab::scenery_of(level)) {
  const Vec low = focus - kSightRange;
  const Vec high = focus + kSightRange;
  if (!level->has_mesh()) ground_ = Block{Block::Kind::kFloor, {low, {high.x, low.y}, high, {low.x, high.y}}, {}, 1};
  for (const lab::Platform& platform : level->platforms) {
    const lab::DeckPose pose = lab::deck_at(platform, time);
    for (lab::Polygon& piece : lab::convex_pieces(lab::deck_outline(platform, pose)))
      decks_.push_back({Block::Kind::kFloor, std::move(piece), {pose.now}, 0.3});
  }
}

std::vector<const Block*> Floors::around(const Place& place, double reach, double below, double above) const {
  std::vector<const Block*> found;
  const auto consider = [&](const Block& block) {
    const double rise = block.top.height_at(place.position) - place.height;
    if (block.is_walked_on() && rise >= -below && rise <= above) found.push_back(&block);
  };
  for (const Block& deck : decks_) {
    if (deck.bounds().distance_to(place.position) <= reach) consider(deck);
  }
  if (ground_) {
    consider(*ground_);
  } else {
    scenery_->for_each_near(place.position, reach, consider);
  }
  return found;
}

std::optional<Place> Floors::first_along(Vec3 from, Vec3 to, double ceiling) const {
  constexpr double kShort = 0.02;  // m
  double share = scenery_->sweep(from, to, 0, ceiling);
  if (ground_) share = std::min(share, ground_->sweep(from, to, 0, ceiling));
  for (const Block& deck : decks_) share = std::min(share, deck.sweep(from, to, 0, ceiling));
  if (share >= 1) return std::nullopt;
  const Vec3 hit = from + (to - from) * share - glm::normalize(to - from) * kShort;
  std::optional<Place> highest;
  for (const Block* floor : around({hit, hit.z}, 0, lab::navigation::kEndless, kShort)) {
    const Place there{hit, floor->top.height_at(hit)};
    if (floor->covers(hit) && (!highest || there.height > highest->height)) highest = there;
  }
  return highest;
}

Vec shadow_of(Vec3 point, const Block& floor) {
  const double clearance = std::max(0.0, point.z - floor.top.height_at(point));
  return Vec(point) - Vec(kToSun) * (clearance / std::max(0.3, kToSun.z - glm::dot(Vec(kToSun), floor.top.gradient)));
}

void paint_shadow(Painter& painter, lab::Polygon& outline, const Block& floor) {
  constexpr Colour kShade{24, 34, 66};
  thread_local lab::Polygon kept;
  Vec before = floor.outline.back();
  for (const Vec corner : floor.outline) {
    const Vec inward = lab::navigation::turned_right(before - corner);
    before = corner;
    if (std::ranges::all_of(outline, [&](Vec point) { return glm::dot(point - corner, inward) >= 0; })) continue;
    lab::clip_outline(outline, corner, inward, kept);
    outline.swap(kept);
  }
  if (outline.size() >= 3) painter.flat(outline, floor.top.raised(2 * kLayerGap), kShade, Layer::kShadow, 0.3F);
}

}  // namespace kite::sandbox
