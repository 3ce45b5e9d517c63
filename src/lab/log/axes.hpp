// Which of another program's axes lie on the ground.
#pragma once

#include <array>
#include <string>

namespace kite::lab {

struct Axis {
  char letter;
  double sign;
};

struct Axes {
  std::array<Axis, 2> ground;  // Kite's x and y
  char up;                     // the one that is left over
};

// From text such as "x,-z". `option` names it in a UserError.
Axes read_axes(const char* option, const std::string& written);

}  // namespace kite::lab
