// The work that killed sandboxes left behind, and taking it back.
#pragma once

#include <vector>

#include "sandbox/workspace/claim.hpp"

namespace kite::sandbox {

class Workspace;

struct LeftBehind {
  Claim claim;
  std::filesystem::file_time_type written;
  std::string name;  // of its project, or else of its members, or of its first character
  std::size_t takes = 0;
};

class Recovery {
 public:
  explicit Recovery(lab::Path root) : root_(std::move(root)) {}
  ~Recovery();
  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;

  bool is_offered = false;  // its dialog is open

  // Claims every folder that no running sandbox holds, and offers them if there are any.
  void look();
  // The latest first.
  const std::vector<LeftBehind>& list() const { return list_; }
  // It asks first if that would replace unsaved work. What cannot be read is left out, with a warning.
  void restore(std::size_t index, Workspace& work);
  void discard(std::size_t index);
  // Once this sandbox has a copy of its own.
  void discard_restored();

 private:
  lab::Path root_;
  std::vector<LeftBehind> list_;
  std::vector<Claim> restored_;
};

}  // namespace kite::sandbox
