#include "sandbox/world/labels.hpp"

#include <algorithm>

namespace kite::sandbox {

bool Labels::is_free(const Box& box) const {
  const auto overlaps = [&](const Box& other) {
    return box.low.x < other.high.x && other.low.x < box.high.x && box.low.y < other.high.y && other.low.y < box.high.y;
  };
  return box.low.x >= low_.x && box.low.y >= low_.y && box.high.x <= high_.x && box.high.y <= high_.y &&
         std::ranges::none_of(taken_, overlaps);
}

std::optional<ImVec2> Labels::place(ImVec2 anchor, float gap, ImVec2 size, int tries_further) {
  for (int further = 0; further <= tries_further; ++further) {
    const float distance = gap + (size.y + 2) * static_cast<float>(further);
    for (const ImVec2 way : {ImVec2(0, -1), {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}) {
      const ImVec2 corner = anchor + way * distance + (way - ImVec2(1, 1)) * size / 2;
      if (!is_free({corner, corner + size})) continue;
      keep_clear(corner, corner + size);
      return corner;
    }
  }
  return std::nullopt;
}

}  // namespace kite::sandbox
