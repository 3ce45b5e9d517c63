// Finds room for labels, so that none covers another, or a body.
#pragma once

#include <imgui.h>

#include <optional>
#include <vector>

namespace kite::sandbox {

class Labels {
 public:
  // Of the view, in pixels.
  Labels(ImVec2 corner, ImVec2 size) : low_(corner), high_(corner + size) {}

  void keep_clear(ImVec2 low, ImVec2 high) { taken_.push_back({low, high}); }
  // The corner for a label of that size, `gap` from `anchor` or a little further. Above is tried first. Nothing, if
  // there is no room so near.
  std::optional<ImVec2> place(ImVec2 anchor, float gap, ImVec2 size, int tries_further = 0);

 private:
  struct Box {
    ImVec2 low;
    ImVec2 high;
  };

  bool is_free(const Box& box) const;

  ImVec2 low_;
  ImVec2 high_;
  std::vector<Box> taken_;
};

}  // namespace kite::sandbox
