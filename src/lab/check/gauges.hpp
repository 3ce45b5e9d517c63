// What a scenario's expectations can be about: a number for every tick.
#pragma once

#include "lab/check/watched.hpp"

namespace kite::lab {

struct Gauge {
  enum class Kind {
    kReading,  // holds on every tick of the range. NaN is no reading
    kTotal,    // adds up from the start of the range
    kSpread,   // the highest less the lowest reading since then
  };
  const char* key;
  const char* unit;
  Kind kind;
  Series (*read)(const Watched&);
};

std::span<const Gauge> gauges();

}  // namespace kite::lab
