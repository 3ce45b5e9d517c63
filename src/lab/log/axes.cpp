#include "lab/log/axes.hpp"

#include <utility>

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "text/words.hpp"

namespace kite::lab {

Axes read_axes(const char* option, const std::string& written) {
  std::vector<Axis> axes;
  double sign = 1;
  for (const char letter : text::lower_case(written)) {
    if (letter == '-') sign = -1;
    if (std::string_view("-+, ").find(letter) == std::string_view::npos)
      axes.push_back({letter, std::exchange(sign, 1)});
  }
  const auto is_axis = [](const Axis& axis) { return axis.letter >= 'x' && axis.letter <= 'z'; };
  if (axes.size() != 2 || !std::ranges::all_of(axes, is_axis) || axes[0].letter == axes[1].letter) {
    throw UserError(tr("{} is \"{}\"; it should be the two that lie on the ground, such as x,z or x,-y", option,
                       text::abridged(written)));
  }
  return {{axes[0], axes[1]}, static_cast<char>('x' + 'y' + 'z' - axes[0].letter - axes[1].letter)};
}

}  // namespace kite::lab
