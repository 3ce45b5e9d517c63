// Searching plausible player moves for one that breaks a preset.
#pragma once

#include "lab/check/check.hpp"

namespace kite::lab {

struct HuntRequest {
  Preset preset;
  PlayerTuning tuning;
  std::vector<std::shared_ptr<const Level>> levels;  // taken in turn; none for the usual mix
  int followers = 1;
  std::uint64_t seed = 1;
  int tries = 400;
  std::vector<Preset> party{};        // by follower, in place of `preset`
  std::vector<Expectation> checks{};  // that must hold as well as the basics
};

struct Find {
  Failure failure;       // of a basic expectation, or of a check
  std::string scenario;  // the file's text
  Take take;
  int tries = 0;             // that it took
  double found_seconds = 0;  // before it was shrunk
};

// The first try that breaks it, shrunk to the shortest clip that still breaks it in the same way.
std::optional<Find> hunt(const HuntRequest& request, Job& job);

}  // namespace kite::lab
