// One follower in a run whose party, presets and level do not change: what every gauge reads.
#pragma once

#include <algorithm>

#include "lab/camera/camera.hpp"
#include "lab/grade/motion.hpp"
#include "lab/navigation/level_at.hpp"

namespace kite::lab {

// A number for every tick.
using Series = std::vector<double>;

struct Watched {
  const Take& take;
  int number;
  const Preset& preset;
  const Navigator* navigator;  // null on open ground
  Motion motion;
  CameraRig camera{};

  LevelAt level(std::size_t tick) const { return LevelAt(navigator, take.time_of(tick)); }
  const FollowerFrame& at(std::size_t tick) const { return *take.frame(tick).find(number); }
  const PlayerFrame& player(std::size_t tick) const { return take.frame(tick).player; }
  std::size_t party_size() const { return take.frame(0).followers.size(); }
  double radius() const { return preset.get("distance.body_radius"); }
  // The gap between centres at which it touches the player.
  double contact() const { return radius() + preset.get("distance.player_radius"); }
  // The furthest that its Max can be: the back rows of a party have up to twice the preset's.
  double reach() const { return preset.get("distance.max") * (party_size() > 1 ? 2 : 1); }
  std::size_t earlier(std::size_t tick, double seconds) const { return tick - std::min(tick, take.ticks_in(seconds)); }

  bool has_event(int type, std::size_t tick) const {
    return std::ranges::any_of(take.events_in(tick, tick + 1),
                               [&](const Event& event) { return event.type == type && event.follower == number; });
  }

  // It did not walk there.
  bool is_carried(std::size_t tick) const { return at(tick).is_crossing || has_event(KITE_EVENT_WARP, tick); }

  template <typename Read>
  Series each_tick(const Read& read) const {
    Series series(take.size());
    for (std::size_t tick = 0; tick < series.size(); ++tick) series[tick] = static_cast<double>(read(tick));
    return series;
  }

  // How long `holds` has been true without a break.
  template <typename Holds>
  Series seconds_that(const Holds& holds) const {
    double seconds = 0;
    return each_tick([&](std::size_t tick) { return seconds = holds(tick) ? seconds + 1 / take.hz : 0; });
  }
};

}  // namespace kite::lab
