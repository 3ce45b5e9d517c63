// Numbers as people and spreadsheets write them, whatever this machine's locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kite::lab {

// Drops spaces, no-break ones too, from both ends.
std::string_view trimmed(std::string_view text);

// With the full-width digits and punctuation that a Chinese or Japanese keyboard types made plain: "１，５" gives
// "1,5".
std::string narrowed(std::string_view text);

struct WrittenNumber {
  double value;
  char decimal_mark;    // '.', ',' or 0 for none
  bool may_be_grouped;  // such as 1,234, which is 1234 where the decimal mark is the other one
};

// A finite number, or nothing. A lone comma or point is taken as the decimal mark.
std::optional<WrittenNumber> read_number(std::string_view text);

}  // namespace kite::lab
