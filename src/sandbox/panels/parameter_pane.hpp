#pragma once

#include <string>

namespace kite::sandbox {

// What the parameter pane and the handles in the world remember between frames.
struct ParameterPane {
  std::string search;
};

}  // namespace kite::sandbox
