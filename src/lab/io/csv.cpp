#include "lab/io/csv.hpp"

#include <fmt/format.h>

#include <array>
#include <limits>
#include <numbers>

#include "lab/io/error.hpp"
#include "lab/io/numbers.hpp"
#include "text/decode.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

using Fields = std::vector<std::string>;

constexpr std::size_t kLongestTitle = 100;  // lines above the header
constexpr std::size_t kMostFields = 20000;
constexpr std::size_t kAbsent = std::string::npos;

struct Unit {
  Quantity quantity;
  std::string_view names;
  double scale;
};
constexpr std::array kUnits{Unit{Quantity::kTime, "s|sec|secs|second|seconds|秒", 1},
                            Unit{Quantity::kTime, "ms|millisecond|milliseconds|毫秒", 0.001},
                            Unit{Quantity::kLength, "m|metre|metres|meter|meters|米", 1},
                            Unit{Quantity::kLength, "cm|厘米", 0.01},
                            Unit{Quantity::kLength, "mm|毫米", 0.001},
                            Unit{Quantity::kAngle, "deg|degree|degrees|°|度", 1},
                            Unit{Quantity::kAngle, "rad|radian|radians|弧度", 180 / std::numbers::pi}};

// Takes one record off the front of `text`, counting the lines that it spans. Quotes are as in RFC 4180.
void take_record(std::string_view& text, char separator, Fields& fields, std::size_t& line) {
  const std::size_t first_line = line;
  fields.assign(1, {});
  bool quoted = false;
  std::size_t at = 0;
  for (; at < text.size() && (quoted || text[at] != '\n'); ++at) {
    const char letter = text[at];
    if (letter == '\n') ++line;
    if (quoted && text.substr(at).starts_with("\"\"")) {
      fields.back() += text[++at];
    } else if (letter == '"' && (quoted || trimmed(fields.back()).empty())) {
      quoted = !quoted;
    } else if (letter != separator || quoted) {
      fields.back() += letter;
    } else if (separator != ' ' || !fields.back().empty()) {
      if (fields.size() == kMostFields) throw UserError(fmt::format("line {}: over {} columns", line, kMostFields));
      fields.emplace_back();
    }
  }
  if (quoted && at == text.size() && line > first_line)
    throw UserError(fmt::format("line {}: a quote is never closed", first_line));
  text.remove_prefix(std::min(at + 1, text.size()));
  ++line;
}

// "Player X (cm)" gives "player_x" and "cm".
std::pair<std::string, std::string> name_and_unit(const std::string& field) {
  const std::string lower = text::lower_case(trimmed(std::string_view(field).substr(field.starts_with('#') ? 1 : 0)));
  const std::size_t open = lower.find_first_of("([");
  std::string name(trimmed(std::string_view(lower).substr(0, open)));
  std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '-' || letter == '.'; }, '_');
  if (open == std::string::npos) return {name, ""};
  const std::string_view rest = std::string_view(lower).substr(open + 1);
  return {name, std::string(trimmed(rest.substr(0, rest.find_first_of(")]"))))};
}

std::vector<std::size_t> fields_named(const Fields& header, const CsvColumn& column) {
  std::vector<std::size_t> found;
  for (const std::string& name : column.headings) {
    for (std::size_t index = 0; index < header.size(); ++index) {
      if (name_and_unit(header[index]).first == name) found.push_back(index);
    }
    if (!found.empty()) break;
  }
  return found;
}

double unit_scale(const std::string& field, Quantity quantity, std::size_t line) {
  const std::string unit = name_and_unit(field).second;
  if (unit.empty() || quantity == Quantity::kLabel) return 1;
  Fields known;
  for (const Unit& candidate : kUnits) {
    if (candidate.quantity != quantity) continue;
    const Fields names = text::split(candidate.names, '|');
    if (std::ranges::count(names, unit) > 0) return candidate.scale;
    known.push_back(names.front());
  }
  throw UserError(fmt::format("line {}: the unit in \"{}\" is not one of {}", line, text::abridged(field),
                              text::join(known, ", ")));
}

// A spreadsheet's "#DIV/0!" is no remark, and must not drop its row in silence.
bool is_remark(const Fields& fields) {
  const std::string& first = fields[0];
  return first.starts_with("# ") || first.starts_with("```") || (first.starts_with('#') && fields.size() == 1);
}

class CsvReader {
 public:
  CsvReader(std::string_view text, const std::vector<CsvColumn>& columns) : rest_(text), columns_(columns) {
    find_header();
    for (const CsvColumn& column : columns_) {
      const std::vector<std::size_t> found = fields_named(header_, column);
      if (found.size() > 1)
        throw UserError(fmt::format("line {}: two columns are named {}; keep one", line_ - 1, column.name));
      places_.push_back(found.empty() ? kAbsent : found[0]);
      scales_.push_back(found.empty() ? 1 : unit_scale(header_[found[0]], column.quantity, line_ - 1));
    }
  }

  void read_rows(const CsvRowReader& read_row) {
    Fields fields;
    std::vector<double> values(columns_.size());
    while (!rest_.empty()) {
      const std::size_t line = line_;
      take_record(rest_, separator_, fields, line_);
      if (fields == header_) continue;  // logs that were joined repeat it
      while (!fields.empty() && trimmed(fields.back()).empty()) fields.pop_back();
      if (fields.empty() || is_remark(fields)) continue;
      if (fields.size() > header_.size()) {
        throw UserError(
            fmt::format("line {}: {} values under {} headings; with decimal commas, separate values by semicolons",
                        line, fields.size(), header_.size()));
      }
      fields.resize(header_.size());
      for (std::size_t index = 0; index < columns_.size(); ++index) {
        const CsvColumn& column = columns_[index];
        const bool absent = places_[index] == kAbsent || (!column.required && trimmed(fields[places_[index]]).empty());
        if (absent) {
          values[index] = std::numeric_limits<double>::quiet_NaN();
        } else {
          const std::string& field = fields[places_[index]];
          values[index] =
              column.read_label ? column.read_label(trimmed(field)) : scales_[index] * number(field, column.name, line);
        }
      }
      read_row(line, values);
    }
  }

 private:
  // The header is the first line that names every required column, with whichever separator makes it do so.
  void find_header() {
    Fields required;
    for (const CsvColumn& column : columns_) {
      if (column.required) required.push_back(column.name);
    }
    std::string nearest_miss;
    for (std::size_t fewest = required.size(); !rest_.empty() && line_ <= kLongestTitle; ++line_) {
      const std::string_view candidate = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(std::min(candidate.size() + 1, rest_.size()));
      for (const char separator : {',', ';', '\t', '|', ' '}) {
        const Fields missing = try_header(candidate, separator);
        if (missing.empty()) {
          ++line_;
          return;
        }
        if (missing.size() >= fewest) continue;
        fewest = missing.size();
        nearest_miss = fmt::format("line {}: the header \"{}\" has no column {}", line_, text::abridged(candidate),
                                   text::join(missing, " or "));
      }
    }
    throw UserError(fmt::format("{}; the columns needed are {}",
                                nearest_miss.empty() ? "line 1: there is no header" : nearest_miss,
                                text::join(required, ",")));
  }

  // Gives the required columns that the line lacks.
  Fields try_header(std::string_view candidate, char separator) {
    std::size_t line = line_;
    take_record(candidate, separator, header_, line);
    separator_ = separator;
    Fields missing;
    for (const CsvColumn& column : columns_) {
      if (column.required && fields_named(header_, column).empty()) missing.push_back(column.name);
    }
    return missing;
  }

  double number(const std::string& field, const std::string& name, std::size_t line) {
    const std::optional<WrittenNumber> number = read_number(field);
    if (!number)
      throw UserError(
          fmt::format("line {}: {} is \"{}\"; it should be a number such as 1.5", line, name, text::abridged(field)));
    if (number->decimal_mark == 0) return number->value;
    if (decimal_mark_ == 0) decimal_mark_ = number->decimal_mark;
    if (number->decimal_mark != decimal_mark_) {
      throw UserError(
          fmt::format("line {}: {} is \"{}\", but earlier numbers use '{}' as the decimal mark; use one mark, and no "
                      "thousands separator",
                      line, name, text::abridged(field), decimal_mark_));
    }
    mark_is_certain_ = mark_is_certain_ || !number->may_be_grouped;
    if (separator_ == ',' && decimal_mark_ == ',' && !mark_is_certain_) {
      throw UserError(
          fmt::format("line {}: {} is \"{}\", where the comma may mark decimals or thousands; write it with a point or "
                      "without the comma",
                      line, name, field));
    }
    return number->value;
  }

  std::string_view rest_;
  const std::vector<CsvColumn>& columns_;
  std::size_t line_ = 1;
  char separator_ = ',';
  char decimal_mark_ = 0;
  bool mark_is_certain_ = false;
  Fields header_;
  std::vector<std::size_t> places_;
  std::vector<double> scales_;
};

}  // namespace

bool has_columns(std::string_view bytes, const std::vector<CsvColumn>& columns) {
  try {
    const std::string text = text::decode(bytes);
    const CsvReader reader(text, columns);
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

void read_csv(std::string_view bytes, const std::vector<CsvColumn>& columns, const CsvRowReader& read_row) {
  const std::string text = text::decode(bytes);
  CsvReader(text, columns).read_rows(read_row);
}

}  // namespace kite::lab
