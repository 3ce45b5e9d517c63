// Levels for navigation tests, and slow, plain measurements to check the navigator against.
#pragma once

#include <random>

#include "lab/navigation/navigator.hpp"

namespace kite::lab {

// The standard distributions differ between libraries, so this does without them.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  double between(double low, double high) { return low + (high - low) * static_cast<double>(engine_()) / 0x1p32; }
  Vec point(double size) { return {between(0, size), between(0, size)}; }

 private:
  std::mt19937 engine_;
};

Polygon rectangle(double left, double bottom, double right, double top);
Level level_of(std::vector<Polygon> walls);
// Overlapping cells, spiky walls, hazards and bystanders in a square of this size.
Level cluttered_level(Dice& dice, double size);

// From the nearest blocker; negative inside one.
double clearance(const Level& level, Vec point, Blockers blockers);
double route_length(Vec from, const Route& route);
bool legs_are_free(const Navigator& navigator, Vec from, const Route& route, double radius);

}  // namespace kite::lab
