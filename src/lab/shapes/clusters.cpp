#include "lab/shapes/clusters.hpp"

#include "lab/shapes/box_tree.hpp"

namespace kite::lab::navigation {

std::vector<std::vector<std::uint32_t>> clusters_of(const std::vector<Box>& boxes) {
  const BoxTree tree(boxes);
  std::vector<bool> is_placed(boxes.size());
  std::vector<std::vector<std::uint32_t>> clusters;
  for (std::uint32_t first = 0; first < boxes.size(); ++first) {
    if (is_placed[first]) continue;
    is_placed[first] = true;
    std::vector<std::uint32_t>& cluster = clusters.emplace_back(1, first);
    for (std::size_t next = 0; next < cluster.size(); ++next) {
      const Box& own = boxes[cluster[next]];
      tree.visit([&](const Box& box) { return box.meets(own) ? 0 : kEndless; }, 0,
                 [&](std::uint32_t other) {
                   if (!is_placed[other]) cluster.push_back(other);
                   is_placed[other] = true;
                 });
    }
  }
  return clusters;
}

}  // namespace kite::lab::navigation
