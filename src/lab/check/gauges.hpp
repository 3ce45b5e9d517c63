// What a scenario's expectations can be about: a number for every tick.
#pragma once

#include "lab/grade/motion.hpp"
#include "lab/navigation/navigator.hpp"

namespace kite::lab {

// One follower in a run whose party, presets and level do not change.
struct Watched {
  const Take& take;
  int number;
  const Preset& preset;
  const Navigator* level;  // null on open ground
  Motion motion;

  const FollowerFrame& at(std::size_t tick) const { return *take.frame(tick).find(number); }
  const PlayerFrame& player(std::size_t tick) const { return take.frame(tick).player; }
  bool has_event(int type, std::size_t tick) const;
};

struct Gauge {
  enum class Kind {
    kReading,  // holds on every tick of the range. NaN is no reading
    kTotal,    // adds up from the start of the range
    kSpread,   // the highest less the lowest reading since then
  };
  const char* key;
  const char* unit;
  Kind kind;
  std::vector<double> (*read)(const Watched&);
};

std::span<const Gauge> gauges();

}  // namespace kite::lab
