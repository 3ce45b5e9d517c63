#pragma once

#include <cstdint>

namespace kite::follow {

// Tells runs of words apart: any one changed word changes it. It is no defence against tampering.
class Hash {
 public:
  void add(std::uint64_t word) {
    value_ = (value_ ^ word) * 0x9E3779B97F4A7C15U;
    value_ ^= value_ >> 32U;
  }
  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 1;
};

}  // namespace kite::follow
