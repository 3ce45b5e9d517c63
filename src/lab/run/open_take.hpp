// Opening anything that says what followers did: a recording, a game's capture or a CSV trace.
#pragma once

#include "lab/level/level_file.hpp"
#include "lab/log/log_options.hpp"
#include "lab/take/take.hpp"

namespace kite::lab {

struct TakeOptions {
  Preset preset{};  // for a trace's followers
  LogOptions log{};
  std::string level{};  // a name or a file, for a capture or a trace
  ImportOptions import{};
  std::shared_ptr<const Level> usual_level{};  // for a capture among walls that has no other
};

// The navmesh that goes with a capture: NAME.obj beside NAME.kitecap.
Path level_beside(const Path& capture);
Take open_take(const Path& path, const TakeOptions& options, const Warn& warn);

}  // namespace kite::lab
