// Files and folders that must not outlast a failure, or an interruption of the program.
#pragma once

#include <mutex>

#include "lab/io/files.hpp"

namespace kite::lab {

// It is removed at the end of its scope or by remove_unfinished(), unless it is kept. A folder must be empty by then.
class Unfinished {
 public:
  explicit Unfinished(Path path);
  ~Unfinished();
  Unfinished(const Unfinished&) = delete;
  Unfinished& operator=(const Unfinished&) = delete;

  const Path& path() const { return path_; }
  void keep();

 private:
  Path path_;
};

// An interruption waits while this is held, so that a few quick steps on the disk happen together or not at all.
[[nodiscard]] std::unique_lock<std::recursive_mutex> hold_off_interruption();
// For a program that is about to end, from any thread. Other threads can start or finish no file afterwards.
void remove_unfinished();

}  // namespace kite::lab
