// Arithmetic over a preset's values, such as "distance.min - 0.1" or "max(timing.reaction_delay, 0.2)".
#pragma once

#include "lab/preset/preset.hpp"

namespace kite::lab {

struct FormulaScope {
  const Preset& preset;
  double end;   // s: the length of the run
  double tick;  // s
};

// Throws a UserError that says what is wrong with it. A comparison gives 0 or 1.
double evaluate(const std::string& formula, const FormulaScope& scope);

}  // namespace kite::lab
