#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

namespace kite::lab {

// The standard's distributions differ between libraries, and a seed must give the same search everywhere.
class Dice {
 public:
  Dice(std::uint64_t seed, std::uint64_t stream) : engine_(seed * 0x9E3779B97F4A7C15U + stream) {}

  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
  }
  bool one_in(std::uint64_t count) { return engine_() % count == 0; }
  template <typename Item>
  Item among(std::initializer_list<Item> items) {
    return items.begin()[engine_() % items.size()];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace kite::lab
