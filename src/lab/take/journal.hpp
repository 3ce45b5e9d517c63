// A recording that is written while its take grows, so that it outlives a crash.
#pragma once

#include "lab/io/files.hpp"
#include "lab/take/take.hpp"

namespace kite::lab {

// The file has no end, and so opens as a recording that was cut short.
class Journal {
 public:
  explicit Journal(Path path) : path_(std::move(path)) {}

  const Path& path() const { return path_; }
  // Writes a few more blocks, and gives whether the file now holds the whole take. Throws a UserError if it cannot.
  bool catch_up(const Take& take);

 private:
  Path path_;
  std::size_t ticks_ = 0;
  std::uintmax_t settled_bytes_ = 0;  // up to the end of the last full block
};

}  // namespace kite::lab
