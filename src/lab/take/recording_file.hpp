// A take on disk, as a .kite file. docs/formats.md gives the layout.
#pragma once

#include "lab/io/atomic_file.hpp"
#include "lab/take/take.hpp"

namespace kite::lab {

Json mark_to_json(const Mark& mark);
Mark mark_from_json(const Json& json);
// The bytes that start the file, and those of each block after them.
std::string recording_head(const Take& take);
std::string recording_block(const Take& take, std::size_t index);

// `wrote` is told the share of the whole that each block was.
void write_recording(const Take& take, AtomicFile& file, const std::function<void(double)>& wrote = nullptr);
void save_recording(const Take& take, const Path& path);

struct Recording {
  Take take;
  bool whole = false;
};

// A file that was cut short opens up to its last whole block, with a warning. A damaged one is refused.
Recording open_recording(const Path& path, const Warn& warn);
bool is_recording(const Path& path);

}  // namespace kite::lab
