// The parameter values of one follower, and their validation.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "follow/preset/parameter_table.hpp"
#include "kite/kite.h"

namespace kite::follow {

struct Parameters {
#define KITE_NUMBER(group, name, label, unit, initial, ...) double group##_##name = initial;
#define KITE_CHOICE(group, name, ...) double group##_##name = 0;
#define KITE_SWITCH(group, name, label, initial, ...) double group##_##name = initial;
  KITE_PARAMETERS(KITE_NUMBER, KITE_CHOICE, KITE_SWITCH)
#undef KITE_NUMBER
#undef KITE_CHOICE
#undef KITE_SWITCH

  bool operator==(const Parameters&) const = default;
};

struct Parameter {
  kite_param_info info;
  double Parameters::* field;
};

// A refusal, with the message for the user.
struct Refusal {
  kite_status status;
  std::string message;
};

std::span<const Parameter> all_parameters();
const Parameter* find_parameter(std::string_view key);
std::string unknown_key_message(std::string_view key);

// "key is `given`; it should be ..."
Refusal wrong_value(const Parameter& parameter, std::string_view given);
// These two throw Refusal.
void assign(Parameters& values, const Parameter& parameter, double value);
void check_together(const Parameters& values);

}  // namespace kite::follow
