// A history as the bytes of a capture file.
#pragma once

#include <string>

#include "follow/capture/history.hpp"

namespace kite::follow {

// Empty if no step has been kept.
std::string capture_bytes(const History& history, const World& world, const Party& party);

}  // namespace kite::follow
