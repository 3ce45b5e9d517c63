// Finds the few items of many that a query needs to look at. Unlike a grid, it does not mind how far apart they lie.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "lab/shapes/plane.hpp"

namespace kite::lab::navigation {

class BoxTree {
 public:
  BoxTree() = default;
  explicit BoxTree(const std::vector<Box>& boxes);

  // Calls `look(item)` for items whose `rank(box)` is at most `limit`, low ranks roughly first. `look` may lower the
  // limit as it goes. A box must rank no higher than those inside it, and kEndless leaves it out whatever the limit.
  template <typename Rank, typename Look>
  void visit(const Rank& rank, const double& limit, const Look& look) const {
    if (!nodes_.empty()) descend(0, rank(nodes_.front().box), rank, limit, look);
  }

  template <typename Look>
  void visit_near(Vec point, const double& limit, const Look& look) const {
    visit([point](const Box& box) { return box.distance_to(point); }, limit, look);
  }

 private:
  struct Node {
    Box box;
    std::uint32_t children = 0;  // the first of two neighbours; 0 in a leaf
    std::uint32_t item = 0;
  };

  void fill(std::size_t node, std::span<std::uint32_t> items, const std::vector<Box>& boxes);

  template <typename Rank, typename Look>
  void descend(std::uint32_t index, double own_rank, const Rank& rank, const double& limit, const Look& look) const {
    if (own_rank > limit || own_rank == kEndless) return;
    const Node& node = nodes_[index];
    if (node.children == 0) {
      look(node.item);
      return;
    }
    const double first = rank(nodes_[node.children].box);
    const double second = rank(nodes_[node.children + 1].box);
    const bool swapped = second < first;
    descend(node.children + (swapped ? 1 : 0), swapped ? second : first, rank, limit, look);
    descend(node.children + (swapped ? 0 : 1), swapped ? first : second, rank, limit, look);
  }

  std::vector<Node> nodes_;
};

}  // namespace kite::lab::navigation
