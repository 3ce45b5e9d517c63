#pragma once

namespace kite::sandbox {

struct Sharing {
  bool is_busy() const { return false; }
};

}  // namespace kite::sandbox
