// Bytes put aside: the first few megabytes in memory, and the rest in a temporary file that ends with its last reader.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace kite::lab {

// Gives the bytes back. It is cheap to copy, and outlives the stash.
using Stashed = std::function<std::string()>;

class Stash {
 public:
  // Where no file can be written, the bytes stay in memory.
  Stashed keep(std::string bytes);
  std::size_t bytes_in_memory() const { return in_memory_; }

 private:
  class File;
  std::shared_ptr<File> file_;
  std::size_t in_memory_ = 0;
};

}  // namespace kite::lab
