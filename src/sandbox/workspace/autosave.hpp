// A running copy of the designer's work, for a later launch to offer back after a crash.
#pragma once

#include "lab/take/journal.hpp"
#include "sandbox/session/session.hpp"
#include "sandbox/workspace/claim.hpp"
#include "sandbox/workspace/notices.hpp"

namespace kite::sandbox {

class Autosave {
 public:
  // An empty path saves nothing.
  explicit Autosave(lab::Path root) : root_(std::move(root)) {}
  // Removes its folder: a sandbox that closes properly has asked about unsaved work.
  ~Autosave();
  Autosave(const Autosave&) = delete;
  Autosave& operator=(const Autosave&) = delete;

  // Gives whether all is written. It says once that it cannot write, and carries on when it can again.
  bool save(const ProjectDocument& project, const Session& session, Notices& notices);
  // It has more of a long take to write.
  bool is_behind() const { return is_behind_; }

 private:
  const lab::Path& own_folder();
  bool write(const ProjectDocument& project, const Session& session, const lab::Path& folder);
  void write_design(const Design& design, const lab::Path& folder);

  lab::Path root_;
  std::optional<Claim> own_;
  bool is_behind_ = false;
  bool fails_ = false;
  std::map<int, lab::Journal> journals_;  // by take number
  std::string written_work_;
  std::optional<Design> written_design_;
};

}  // namespace kite::sandbox
