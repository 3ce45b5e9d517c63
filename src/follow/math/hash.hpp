#pragma once

#include <cstdint>
#include <initializer_list>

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

// From 0 to 1, and the same for the same three numbers: all the randomness that a follower has.
inline double chance(std::uint64_t who, std::uint64_t turn, std::uint64_t topic) {
  Hash hash;
  for (const std::uint64_t word : {who, turn, topic, who}) hash.add(word);
  return static_cast<double>(hash.value() >> 11U) * 0x1p-53;
}

}  // namespace kite::follow
