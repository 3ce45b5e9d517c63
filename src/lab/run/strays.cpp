#include "lab/run/strays.hpp"

#include <algorithm>

#include "lab/io/language.hpp"

namespace kite::lab {

std::vector<Stray> strays_of(const Take& game, const Take& redraw) {
  constexpr double kShortestReturn = 2;  // s back on the game's path that end a stray
  std::vector<Stray> strays;
  for (std::size_t tick = 0; tick < std::min(game.size(), redraw.size()); ++tick) {
    for (const FollowerFrame& was : game.frame(tick).followers) {
      const FollowerFrame* again = redraw.frame(tick).find(was.follower);
      const double gap = again != nullptr ? gap_between(was.place(), again->place()) : 0;
      if (gap <= kStray) continue;
      auto stray = std::ranges::find_if(strays, [&](const Stray& earlier) {
        return earlier.follower == was.follower && tick <= earlier.ticks.last + game.ticks_in(kShortestReturn);
      });
      if (stray == strays.end()) stray = strays.insert(stray, {was.follower, {tick, tick}, gap, was.position()});
      stray->ticks.last = tick;
      stray->furthest = std::max(stray->furthest, gap);
    }
  }
  return strays;
}

std::string stray_text(const Stray& stray, const Take& game) {
  return tr(
      "the redraw of follower {} strays up to {:.2f} m from the game, from {:.1f} s to {:.1f} s, starting at ({:.1f}, "
      "{:.1f})",
      stray.follower, stray.furthest, game.time_of(stray.ticks.first), game.time_of(stray.ticks.last), stray.from.x,
      stray.from.y);
}

}  // namespace kite::lab
