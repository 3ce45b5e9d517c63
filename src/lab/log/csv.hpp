// Columns of numbers from CSV as people save it: any usual encoding, separator, decimal mark and header.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "lab/io/error.hpp"
#include "lab/log/units.hpp"

namespace kite::lab {

struct CsvColumn {
  std::string name;
  std::vector<std::string> headings;  // the first that the file has is used; case and punctuation do not matter
  Quantity quantity;                  // a unit in the header, such as "t (ms)", is converted to s, m or degrees
  bool required;
  std::function<double(std::string_view)> read_label{};  // for kLabel, whose cells are any text
  std::optional<double> scale{};                         // the unit that the user gave
  double sign = 1;
  bool must_exist = false;  // the user named it, though its cells may be empty
  bool is_lenient = false;  // a cell that is no number counts as empty
};

// Gets a row's line number and its values in the columns' order, NaN where an optional one is absent or empty.
using CsvRowReader = std::function<void(std::size_t line, std::span<const double> values)>;

// Whether the start of a file has a header with every required column.
bool has_columns(std::string_view bytes, const std::vector<CsvColumn>& columns);
// A row that has a time and no position is skipped. Gives, by column, whether its unit was stated anywhere.
std::vector<bool> read_csv(std::string_view bytes, const std::vector<CsvColumn>& columns, const CsvRowReader& read_row,
                           const Warn& warn = ignore_warning);

}  // namespace kite::lab
