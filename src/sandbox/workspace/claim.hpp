// A folder of work that is kept against a crash, and the lock that says that a running sandbox has it.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>

#include "lab/io/files.hpp"

namespace kite::sandbox {

class Claim {
 public:
  static constexpr const char* kWorkFile = "work.json";
  static constexpr const char* kLevelFile = "level.json";
  static constexpr const char* kProjectFile = "project.json";

  // Nothing, if another process holds it. The system lets go when a process dies, however it dies.
  static std::optional<Claim> on(const lab::Path& folder);

  const lab::Path& folder() const { return folder_; }
  void remove();

 private:
  struct Close {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
  };

  lab::Path folder_;
  std::unique_ptr<std::FILE, Close> lock_;
};

}  // namespace kite::sandbox
