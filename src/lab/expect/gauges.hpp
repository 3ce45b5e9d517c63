// What a scenario's expectations can be about: a number for every tick.
#pragma once

#include "lab/expect/watched.hpp"

namespace kite::lab {

struct Gauge {
  enum class Kind {
    kReading,  // holds on every tick of the range. NaN is no reading
    kTotal,    // adds up from the start of the range
    kSpread,   // the highest less the lowest reading since then
    // These three are judged once, over the whole range.
    kPerMinute,
    kMean,
    kPercentile95,
  };
  const char* key;
  const char* unit;
  Kind kind;
  Series (*read)(const Watched&);
  // In place of `read`, for one that counts what passes a threshold; and the threshold, unless "over" gives another.
  Series (*read_over)(const Watched&, double) = nullptr;
  double over = 0;
};

std::span<const Gauge> gauges();
// For the lab's own use, with a key that exists.
const Gauge& gauge_named(std::string_view key);

}  // namespace kite::lab
