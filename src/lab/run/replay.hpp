// Running a take's player path again.
#pragma once

#include <optional>

#include "lab/take/take.hpp"

namespace kite::lab {

// What to hold for the whole take, in place of what was recorded.
struct Pins {
  std::optional<Preset> preset;  // pins every key
  std::vector<Setting> settings;

  bool empty() const { return !preset && settings.empty(); }
};

Take simulate_again(const Take& take, const Pins& pins = {});

struct Difference {
  std::size_t tick;
  std::string what;
};

// The first tick on which two takes of the same player path differ in any bit.
std::optional<Difference> first_difference(const Take& recorded, const Take& again);

}  // namespace kite::lab
