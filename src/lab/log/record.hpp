// One line of a CSV file as its fields, and what a field of the header says.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kite::lab {

using Fields = std::vector<std::string>;

// Takes one record off the front of `text`, counting the lines that it spans. Quotes are as in RFC 4180.
void take_record(std::string_view& text, char separator, Fields& fields, std::size_t& line);

struct Heading {
  std::string name;
  std::string unit;
};

// "Player X (cm)" and "player_x_cm" both give "playerx" and "cm".
Heading read_heading(const std::string& field);

}  // namespace kite::lab
