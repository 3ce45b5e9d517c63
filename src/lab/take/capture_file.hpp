// Reading a .kitecap file, which a game makes with kite_player_capture.
#pragma once

#include "lab/io/files.hpp"
#include "lab/limits.hpp"
#include "lab/take/capture.hpp"

namespace kite::lab {

inline constexpr std::uintmax_t kLargestCapture = 512 * kMegabyte;  // the longest history, of the largest party

// One that is cut short or damaged opens up to its last sound reel, with a warning, or is refused if it has none.
std::shared_ptr<const Capture> read_capture(std::string bytes, const Warn& warn);
std::shared_ptr<const Capture> open_capture(const Path& path, const Warn& warn);
bool is_capture(const Path& path);

}  // namespace kite::lab
