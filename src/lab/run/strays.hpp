// Where the lab's redraw of a capture, with nothing changed, parts from what happened in the game.
#pragma once

#include "lab/take/take.hpp"

namespace kite::lab {

inline constexpr double kStray = 0.25;  // m

struct Stray {
  int follower = 0;
  TickRange ticks;
  double furthest = 0;  // m
  Vec from{};           // where the game's follower was as it began
};

// In the order that they begin.
std::vector<Stray> strays_of(const Take& game, const Take& redraw);
std::string stray_text(const Stray& stray, const Take& game);

}  // namespace kite::lab
