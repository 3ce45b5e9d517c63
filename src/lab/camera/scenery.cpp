#include "lab/camera/scenery.hpp"

#include <algorithm>
#include <list>

#include "lab/camera/mesh_blocks.hpp"

namespace kite::lab {
namespace {

std::vector<navigation::Box> bounds_of(const std::vector<Block>& blocks) {
  std::vector<navigation::Box> boxes(blocks.size());
  std::ranges::transform(blocks, boxes.begin(), &Block::bounds);
  return boxes;
}

std::vector<Block> level_blocks(const Level& level) {
  if (level.has_mesh()) return mesh_blocks(level);
  std::vector<Block> blocks;
  const auto add = [&](const std::vector<Polygon>& polygons, Block::Kind kind, double height) {
    for (const Polygon& polygon : polygons) {
      for (Polygon& piece : convex_pieces(polygon)) blocks.push_back({kind, std::move(piece), {{{}, height}}, height});
    }
  };
  add(level.walls, Block::Kind::kWall, kWallHeight);
  add(level.hazards, Block::Kind::kHazard, 0);
  return blocks;
}

}  // namespace

Scenery::Scenery(std::vector<Block> blocks) : blocks_(std::move(blocks)), tree_(bounds_of(blocks_)) {
  for (const Block& block : blocks_) {
    if (block.is_walked_on()) lowest_floor_ = std::min(lowest_floor_, block.top.height_at(block.outline.front()));
  }
}

double Scenery::sweep(Vec3 from, Vec3 to, double radius, double ceiling) const {
  navigation::Box way;
  way.include(Vec(from));
  way.include(Vec(to));
  way = way.grown(2 * radius);
  double share = 1;
  tree_.visit([&](const navigation::Box& box) { return box.meets(way) ? 0 : navigation::kEndless; }, 0,
              [&](std::uint32_t index) {
                if (blocks_[index].is_opaque())
                  share = std::min(share, blocks_[index].sweep(from, to, radius, ceiling));
              });
  return share;
}

bool Scenery::has_opaque_near(Vec point, double reach) const {
  bool found = false;
  tree_.visit_near(point, reach, [&](std::uint32_t index) {
    if (!blocks_[index].is_opaque()) return;
    found = true;
    reach = -1;
  });
  return found;
}

std::optional<double> Scenery::floor_below(const Place& place) const {
  std::optional<double> highest;
  for_each_near(place.position, 0, [&](const Block& block) {
    if (!block.is_walked_on() || !block.covers(place.position)) return;
    const double height = block.top.height_at(place.position);
    if (height <= place.height) highest = std::max(height, highest.value_or(height));
  });
  return highest;
}

std::shared_ptr<const Scenery> scenery_of(const std::shared_ptr<const Level>& level) {
  constexpr std::size_t kRemembered = 4;
  using Entry = std::pair<std::shared_ptr<const Level>, std::shared_ptr<const Scenery>>;
  thread_local std::list<Entry> recent;
  const auto found = std::ranges::find(recent, level, &Entry::first);
  if (found != recent.end()) {
    recent.splice(recent.begin(), recent, found);
  } else {
    recent.emplace_front(level, std::make_shared<Scenery>(level_blocks(*level)));
    if (recent.size() > kRemembered) recent.pop_back();
  }
  return recent.front().second;
}

}  // namespace kite::lab
