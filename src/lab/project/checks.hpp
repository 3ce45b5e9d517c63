// Checks that a designer adds with no formula.
#pragma once

#include <span>

#include "lab/expect/expectation.hpp"

namespace kite::lab {

struct CheckKind {
  const char* key;
  const char* label;  // "Stays within"; the amount and its unit follow it
  const char* help;
  const char* unit;  // null if it takes no amount
  double usual, lowest, highest;
  const char* wording;  // of check_text(), with {:g} for the amount
  const char* gauge;
  std::string Expectation::* bound;  // that the amount sets; `usual` does, if it takes none
};

std::span<const CheckKind> check_kinds();
// Throws a UserError that lists the real keys.
const CheckKind& check_kind(std::string_view key);

struct DesignerCheck {
  std::string kind;
  std::optional<int> member{};  // its index in the party; else all
  std::string context{};        // empty for all
  double amount = 0;
  std::string unknown_keys{};
  bool operator==(const DesignerCheck&) const = default;
};

// Such as "Stays within 4 m".
std::string check_text(const DesignerCheck& check);
// Its follower is the check's member.
Expectation to_expectation(const DesignerCheck& check, const CameraRig& rig);

}  // namespace kite::lab
