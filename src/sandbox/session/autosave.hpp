// A running copy of the designer's work, for the next launch to offer back after a crash.
#pragma once

#include <cstdio>

#include "lab/take/journal.hpp"
#include "sandbox/session/session.hpp"

namespace kite::sandbox {

// Each running sandbox holds a lock on a folder of its own, so a folder that can be locked was left behind.
class Autosave {
 public:
  // An empty path saves nothing.
  explicit Autosave(lab::Path root) : root_(std::move(root)) {}
  // Removes its folder: a sandbox that closes properly has asked about unsaved work.
  ~Autosave();
  Autosave(const Autosave&) = delete;
  Autosave& operator=(const Autosave&) = delete;

  // Gives whether all is written. After a UserError, the next call carries on from what was written.
  bool save(const Session& session);

  // Claims the latest folder that was left behind, and gives whether there is one.
  bool find_left_behind();
  // What cannot be read is left out, with a warning.
  void restore(Session& session, const lab::Warn& warn);
  void discard_left_behind();

 private:
  struct Close {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
  };
  struct Claim {
    lab::Path folder;
    std::unique_ptr<std::FILE, Close> lock;

    static std::optional<Claim> on(const lab::Path& folder);
    void remove();
  };

  bool write(const Session& session, const lab::Path& folder);

  lab::Path root_;
  std::optional<Claim> own_;
  std::optional<Claim> left_behind_;
  bool is_restored_ = false;
  std::map<int, lab::Journal> journals_;  // by take number
  std::string written_work_;
  SharedLevel written_level_;
};

}  // namespace kite::sandbox
