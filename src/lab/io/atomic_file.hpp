#pragma once

#include <cstdio>
#include <optional>
#include <string_view>

#include "lab/io/unfinished.hpp"

namespace kite::lab {

// Writes beside the target, and takes its place only on commit(). Until then, and after any failure, the old file is
// intact. Failures throw a UserError that names the file.
class AtomicFile {
 public:
  explicit AtomicFile(const Path& path);
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void write(std::string_view bytes);
  // Gets every byte to the disk. To save several files as one, finish them all, and then commit them all under
  // hold_off_interruption().
  void finish();
  void commit();

 private:
  [[noreturn]] void fail(const std::string& cause) const;

  Path named_;
  Path target_;
  std::optional<Unfinished> temporary_;  // none for a device or pipe, which is written directly
  std::FILE* file_ = nullptr;
};

void save_file(const Path& path, std::string_view bytes);
// Whether saving those bytes would change nothing.
bool file_holds(const Path& path, std::string_view bytes);

}  // namespace kite::lab
