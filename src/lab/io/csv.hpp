// Columns of numbers from CSV as people save it: any usual encoding, separator, decimal mark and header.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace kite::lab {

enum class Quantity { kTime, kLength, kAngle, kLabel };

struct CsvColumn {
  std::string name;
  std::vector<std::string> headings;  // lower case; the first that the file has is used
  Quantity quantity;                  // a unit in the header, such as "t (ms)", is converted to s, m or degrees
  bool required;
  std::function<double(std::string_view)> read_label{};  // for kLabel, whose cells are any text
};

// Gets a row's line number and its values in the columns' order, NaN where an optional one is absent or empty.
using CsvRowReader = std::function<void(std::size_t line, std::span<const double> values)>;

// Whether the start of a file has a header with every required column.
bool has_columns(std::string_view bytes, const std::vector<CsvColumn>& columns);
void read_csv(std::string_view bytes, const std::vector<CsvColumn>& columns, const CsvRowReader& read_row);

}  // namespace kite::lab
