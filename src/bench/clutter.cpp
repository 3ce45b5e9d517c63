#include "bench/clutter.hpp"

#include <fmt/format.h>

#include <ctime>
#include <random>

#include "lab/level/moving_ai.hpp"
#include "lab/navigation/navigator.hpp"

namespace kite::bench {
namespace {

// The corners where the route starts and ends are left open.
std::string cluttered_map(int side) {
  std::mt19937 random(static_cast<unsigned>(side));
  std::string map = fmt::format("type octile\nheight {0}\nwidth {0}\nmap\n", side);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const bool is_an_end = std::max(row, column) < 4 || std::min(row, column) >= side - 4;
      map += random() % 10 == 0 && !is_an_end ? '@' : '.';
    }
    map += '\n';
  }
  return map;
}

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// The mean of several, so that each size is timed for long enough.
double time_clutter(int side, int repeats) {
  const std::string map = cluttered_map(side);
  std::array<double, 3> spent{};
  std::size_t walls = 0;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    const double start = processor_seconds();
    const lab::Level level = lab::read_moving_ai(map, 1);
    const double imported = processor_seconds();
    const lab::Navigator navigator(level);
    navigator.prepare(0.3);
    const double prepared = processor_seconds();
    if (navigator.route_now({1.5, side - 1.5}, {side - 1.5, 1.5}, 0.3).status != lab::Route::Status::kFound)
      throw std::runtime_error("no route was found across the cluttered map");
    spent[0] += (imported - start) / repeats;
    spent[1] += (prepared - imported) / repeats;
    spent[2] += (processor_seconds() - prepared) / repeats;
    walls = level.walls.size();
  }
  const double all = spent[0] + spent[1] + spent[2];
  fmt::print("  {0:>4} x {0:<4} {1:>8} {2:>9.3f} {3:>9.3f} {4:>9.3f} {5:>9.3f}\n", side, walls, spent[0], spent[1],
             spent[2], all);
  return all;
}

}  // namespace

double clutter_tenfold() {
  fmt::print("Cluttered maps, in seconds of processor time\n  {:<11} {:>8} {:>9} {:>9} {:>9} {:>9}\n", "cells", "walls",
             "import", "ground", "route", "all");
  const double small = time_clutter(200, 10);
  const double middle = time_clutter(632, 2);
  const double large = time_clutter(1265, 1);
  const double first = middle / small;
  const double second = std::pow(large / middle, 1 / std::log10(4.0));  // the last has four times the walls
  fmt::print(
      "  Ten times the walls cost {:.1f} times as much from 200 to 632, and at that rate {:.1f} from 632 to 1265\n",
      first, second);
  return std::max(first, second);
}

}  // namespace kite::bench
