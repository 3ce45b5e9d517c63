// What the library predicted at a moment of a take. Takes do not hold that, so the moment is simulated again.
#pragma once

#include <memory>

#include "lab/run/replay.hpp"

namespace kite::sandbox {

class Foresight {
 public:
  // Every tenth of a second, for 1.5 s. Empty where the take cannot be simulated as it was, as with a game's log.
  const std::vector<kite_prediction>& at(const lab::Take& take, std::size_t tick, int follower);

 private:
  bool reaches(const lab::Take& take, std::size_t tick);

  std::unique_ptr<lab::Rerun> rerun_;
  lab::Frame asked_;  // that the last answer is for
  int follower_ = -1;
  std::vector<kite_prediction> path_;
};

}  // namespace kite::sandbox
