// The sidebar's tabs, which other parts of the window may bring forward.
#pragma once

#include <optional>
#include <string>

namespace kite::sandbox {

struct Tabs {
  std::string shown = "Why";
  std::optional<std::size_t> mark_to_note;  // its note is about to be typed
};

}  // namespace kite::sandbox
