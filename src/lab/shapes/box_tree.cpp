#include "lab/shapes/box_tree.hpp"

#include <numeric>

namespace kite::lab::navigation {

BoxTree::BoxTree(const std::vector<Box>& boxes) {
  if (boxes.empty()) return;
  std::vector<std::uint32_t> items(boxes.size());
  std::iota(items.begin(), items.end(), 0U);
  nodes_.reserve(2 * boxes.size());
  nodes_.emplace_back();
  fill(0, items, boxes);
}

void BoxTree::fill(std::size_t node, std::span<std::uint32_t> items, const std::vector<Box>& boxes) {
  const auto centre = [&](std::uint32_t item) { return (boxes[item].low + boxes[item].high) / 2.0; };
  Box centres;
  for (const std::uint32_t item : items) {
    nodes_[node].box.include(boxes[item]);
    centres.include(centre(item));
  }
  if (items.size() == 1) {
    nodes_[node].item = items.front();
    return;
  }
  const Vec spread = centres.high - centres.low;
  const int axis = spread.x >= spread.y ? 0 : 1;
  const std::size_t half = items.size() / 2;
  // Ties go by number, so that every standard library builds the same tree.
  std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                           [&](std::uint32_t item) { return std::pair(centre(item)[axis], item); });
  const std::size_t children = nodes_.size();
  nodes_[node].children = static_cast<std::uint32_t>(children);
  nodes_.resize(children + 2);
  fill(children, items.first(half), boxes);
  fill(children + 1, items.subspan(half), boxes);
}

}  // namespace kite::lab::navigation
