// Reads levels and readies them for routes, which for a large map takes long enough to need a bar and a Cancel button.
#pragma once

#include "lab/navigation/navigator.hpp"
#include "sandbox/project/level_document.hpp"
#include "sandbox/studies/task.hpp"

namespace kite::sandbox {

class Workspace;

class LevelLoader {
 public:
  struct Loaded {
    std::optional<lab::OpenedLevel> opened;
    std::vector<std::string> warnings;
    std::vector<lab::WallSource> choices;       // in place of a level, if its walls could not be guessed
    std::shared_ptr<lab::Navigator> navigator;  // of a large one
  };
  using Then = std::function<void(Loaded&)>;

  explicit LevelLoader(Workspace& workspace) : work_(workspace) {}

  // If it is quick, `then` is called or its error thrown before this returns. Otherwise that is left to collect().
  void load(const lab::Path& path, const lab::ImportOptions& options, Then then);
  // Whether the stage can play without a long halt, which a new wall or body size in a large level would cause. If it
  // cannot, and `may_begin`, this begins the work.
  bool keep_ready(bool may_begin);
  void collect();
  // The take pauses, so that it does not ask for the same work again.
  void cancel();

  bool is_busy() const { return task_.is_running(); }
  const char* stage() const { return status_->stage; }  // a key
  double share() const { return status_->share; }

 private:
  struct Status {
    std::atomic<const char*> stage = "";
    std::atomic<double> share = 0;
  };

  std::vector<double> radii() const;
  void start(std::function<Loaded()> work, Then then);

  Workspace& work_;
  Task<Loaded> task_;
  Then then_;
  std::shared_ptr<Status> status_ = std::make_shared<Status>();
};

}  // namespace kite::sandbox
