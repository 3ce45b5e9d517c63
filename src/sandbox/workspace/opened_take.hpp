// A recording, capture or trace as it was read, with what the designer should be told of it.
#pragma once

#include "lab/run/open_take.hpp"

namespace kite::sandbox {

struct OpenedTake {
  lab::Path path;
  lab::Take take;
  std::vector<std::string> warnings;
  std::string assurance;  // that a capture's redraw keeps to the game
};

// It redraws a capture once, and marks where that strays. It needs no workspace, so any thread may call it.
OpenedTake read_take(const lab::Path& path, const lab::TakeOptions& options);

}  // namespace kite::sandbox
