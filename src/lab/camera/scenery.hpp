// A level given heights: what the game view draws is also what stops the camera and hides a follower.
#pragma once

#include <memory>
#include <optional>

#include "lab/camera/block.hpp"
#include "lab/shapes/box_tree.hpp"

namespace kite::lab {

inline constexpr double kWallHeight = 2.6;  // m

class Scenery {
 public:
  explicit Scenery(std::vector<Block> blocks);

  const std::vector<Block>& blocks() const { return blocks_; }
  // Calls `visit(block)` for those that may be within `reach`, the nearest roughly first.
  template <typename Visit>
  void for_each_near(Vec point, double reach, const Visit& visit) const {
    tree_.visit_near(point, reach, [&](std::uint32_t index) { visit(blocks_[index]); });
  }
  // As Block's, for all that is opaque.
  double sweep(Vec3 from, Vec3 to, double radius, double ceiling) const;
  bool has_opaque_near(Vec point, double reach) const;
  // The highest floor or step there that is no higher than `place`.
  std::optional<double> floor_below(const Place& place) const;
  double lowest_floor() const { return lowest_floor_; }

 private:
  std::vector<Block> blocks_;
  navigation::BoxTree tree_;
  double lowest_floor_ = navigation::kEndless;
};

// It is built once for each of the levels that this thread used last.
std::shared_ptr<const Scenery> scenery_of(const std::shared_ptr<const Level>& level);

}  // namespace kite::lab
