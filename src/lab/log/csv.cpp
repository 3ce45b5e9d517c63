#include "lab/log/csv.hpp"

#include <array>
#include <limits>
#include <map>
#include <utility>

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "lab/log/clock.hpp"
#include "lab/log/encoding.hpp"
#include "lab/log/record.hpp"
#include "text/decode.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

constexpr std::size_t kLongestTitle = 100;       // lines above the header
constexpr std::size_t kLongestHead = 1U << 16U;  // bytes, with the header
constexpr std::size_t kAbsent = std::string::npos;

// Of "t" and "t (ms)", the one whose unit is as asked wins.
std::vector<std::size_t> fields_named(const std::vector<Heading>& header, const std::vector<Heading>& names) {
  std::vector<std::size_t> found;
  for (const Heading& wanted : names) {
    for (std::size_t index = 0; index < header.size(); ++index) {
      if (header[index].name == wanted.name) found.push_back(index);
    }
    const auto has_other_unit = [&](std::size_t index) { return header[index].unit != wanted.unit; };
    if (!std::ranges::all_of(found, has_other_unit)) std::erase_if(found, has_other_unit);
    if (!found.empty()) break;
  }
  return found;
}

bool is_utf8(std::string_view text) { return text::find_invalid_utf8(text) == std::string_view::npos; }

std::optional<double> scale_of(const std::string& unit, const CsvColumn& column, std::size_t line) {
  if (unit.empty() || column.quantity == Quantity::kLabel) return column.scale;
  if (!column.scale && !is_utf8(unit)) refuse_encoding(line);
  if (column.quantity == Quantity::kTime && means_frames(unit)) {
    if (column.scale) return column.scale;
    throw UserError(tr("line {}: the time is in frames; give their rate, such as --fps 60", line));
  }
  const std::optional<double> scale = unit_scale(column.quantity, unit);
  if (scale && column.scale && scale != column.scale) {
    throw UserError(tr("line {}: the header says that {} is in {}, and an option says otherwise; leave out the option",
                       line, column.name, unit));
  }
  if (scale || column.scale) return scale ? scale : column.scale;
  throw UserError(tr("line {}: the unit \"{}\" of {} is not one of {}", line, text::abridged(unit), column.name,
                     unit_names(column.quantity)));
}

// A spreadsheet's "#DIV/0!" is no remark, and must not drop its row in silence.
bool is_remark(const Fields& fields) {
  const std::string& first = fields[0];
  return first.starts_with("# ") || first.starts_with("```") || (first.starts_with('#') && fields.size() == 1);
}

class CsvReader {
 public:
  CsvReader(std::string_view text, const std::vector<CsvColumn>& columns) : rest_(text), columns_(columns) {
    for (const CsvColumn& column : columns)
      std::ranges::transform(column.headings, std::back_inserter(names_[&column]), read_heading);
    find_header();
  }

  std::vector<bool> read_rows(const CsvRowReader& read_row, const Warn& warn) {
    find_columns();
    Fields fields;
    std::vector<double> values(columns_.size());
    for (bool is_first = true; !rest_.empty();) {
      const std::size_t line = line_;
      take_row(fields);
      if (fields == header_) continue;  // logs that were joined repeat it
      const bool is_whole = fields.size() >= header_.size();
      while (!fields.empty() && trimmed(fields.back()).empty()) fields.pop_back();
      if (fields.empty() || is_remark(fields)) continue;
      if (fields.size() > header_.size()) {
        throw UserError(tr("line {}: {} values under {} headings; with decimal commas, separate values by semicolons",
                           line, fields.size(), header_.size()));
      }
      fields.resize(header_.size());
      if (std::exchange(is_first, false)) {
        const bool names_units = take_units(fields, line);
        review_units(Quantity::kLength, "--length-unit", warn);
        review_units(Quantity::kAngle, "--angle-unit", warn);
        if (names_units) continue;
      }
      if (is_whole && is_gap(fields)) continue;
      for (std::size_t index = 0; index < columns_.size(); ++index) values[index] = value(fields, index, line);
      read_row(line, values);
    }
    std::vector<bool> stated;
    stated.reserve(scales_.size());
    for (const std::optional<double>& scale : scales_) stated.push_back(scale.has_value());
    return stated;
  }

 private:
  // Full-width separators count only in a row that is short without them, since a note may have them as punctuation.
  void take_row(Fields& fields) {
    const std::string_view before = rest_;
    std::size_t line = line_;
    take_record(rest_, separator_, fields, line_);
    if (fields.size() >= header_.size()) return;
    const std::string plain = narrowed(before.substr(0, before.size() - rest_.size()));
    std::string_view row = plain;
    take_record(row, separator_, fields, line);
  }

  // Whether a heading starts with the column's name, and goes on in another encoding: with its unit, most likely.
  bool is_garbled(const CsvColumn& column) const {
    std::vector<Heading> starts;
    for (const std::string& field : header_) {
      const auto end = std::ranges::find_if(field, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
      if (!is_utf8(field)) starts.push_back(read_heading({field.begin(), end}));
    }
    return !fields_named(starts, names_.at(&column)).empty();
  }

  // A unit beside some columns is probably meant for the others too. Two bodies might differ, but not one's x and y.
  void review_units(Quantity quantity, const char* option, const Warn& warn) const {
    Fields with_unit;
    Fields without;
    bool splits_a_position = false;
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      if (places_[index] == kAbsent || columns_[index].quantity != quantity || scales_[index] == 1.0) continue;
      const std::string_view heading = trimmed(header_[places_[index]]);
      (scales_[index] ? with_unit : without).push_back('"' + text::abridged(heading) + '"');
      if (columns_[index].required && columns_[index].name.ends_with('y') && scales_[index - 1] != 1.0)
        splits_a_position = splits_a_position || scales_[index].has_value() != scales_[index - 1].has_value();
    }
    if (with_unit.empty() || without.empty()) return;
    const std::string message = tr("line {}: there is a unit for {} but none for {}; give each its unit, or give {}",
                                   header_line_, text::join(with_unit, ", "), text::join(without, ", "), option);
    if (splits_a_position) throw UserError(message);
    warn(message);
  }

  void find_columns() {
    for (const CsvColumn& column : columns_) {
      const std::vector<std::size_t> found = fields_named(headings_, names_.at(&column));
      if (found.size() > 1)
        throw UserError(tr("line {}: two columns are named {}; keep one", header_line_, column.name));
      if (found.empty() && is_garbled(column)) refuse_encoding(header_line_);
      places_.push_back(found.empty() ? kAbsent : found[0]);
      scales_.push_back(scale_of(found.empty() ? "" : headings_[found[0]].unit, column, header_line_));
    }
  }

  std::string_view cell(const Fields& fields, std::size_t column) const {
    return places_[column] == kAbsent ? "" : trimmed(fields[places_[column]]);
  }

  // Gives whether this is a row of units under the header, such as "ms,cm,cm". A dash names none.
  bool take_units(const Fields& fields, std::size_t line) {
    Fields units;
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      const Heading written = read_heading(std::string(cell(fields, index)));
      units.push_back(written.name.empty() ? written.unit : written.name);
      if (columns_[index].required && !is_unit(units.back()) && cell(fields, index) != "-") return false;
    }
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      if (!units[index].empty()) scales_[index] = scale_of(units[index], columns_[index], line);
    }
    return true;
  }

  // A logger that has lost sight of a body leaves both of its coordinates empty.
  bool is_gap(const Fields& fields) const {
    bool is_first_missing = false;
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      const CsvColumn& column = columns_[index];
      const bool is_missing = column.required && column.quantity == Quantity::kLength && cell(fields, index).empty();
      if (is_missing && is_first_missing) return read_number(cell(fields, 0)) || read_clock(cell(fields, 0));
      is_first_missing = is_missing && column.name.ends_with('x');
    }
    return false;
  }

  double value(const Fields& fields, std::size_t index, std::size_t line) {
    const CsvColumn& column = columns_[index];
    const std::string_view written = cell(fields, index);
    if (written.empty() && !column.required) return std::numeric_limits<double>::quiet_NaN();
    if (column.read_label) return column.read_label(written);
    const double scale = column.sign * scales_[index].value_or(1);
    if (column.is_lenient) return scale * read_number(written).value_or(WrittenNumber{NAN, 0, false}).value;
    const bool is_time = column.quantity == Quantity::kTime;
    if (const std::ptrdiff_t colons = is_time ? std::ranges::count(narrowed(written), ':') : 0; colons > 0) {
      if (const std::optional<double> seconds = read_clock(written)) return clock_.next(*seconds, colons);
    }
    const double scaled = scale * number(fields[places_[index]], column.name, line) + 0.0;
    return is_time ? clock_.next(scaled, 0) : scaled;
  }

  // The header is the first line that names every required column, with whichever separator makes it do so.
  void find_header() {
    Fields required;
    for (const CsvColumn& column : columns_) {
      if (column.required || column.must_exist) required.push_back(column.name);
    }
    std::string nearest_miss;
    std::size_t garbled_line = 0;
    for (std::size_t fewest = required.size(); !rest_.empty() && line_ <= kLongestTitle; ++line_) {
      const std::string_view candidate = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(std::min(candidate.size() + 1, rest_.size()));
      if (nearest_miss.empty() && garbled_line == 0 && !is_utf8(candidate)) garbled_line = line_;
      for (const std::string& spelling : {std::string(candidate), narrowed(candidate)}) {
        for (const char separator : {',', ';', '\t', '|', ' '}) {
          const Fields missing = try_header(spelling, separator);
          if (missing.empty()) {
            header_line_ = line_++;
            return;
          }
          if (missing.size() >= fewest) continue;
          fewest = missing.size();
          garbled_line = is_utf8(candidate) ? 0 : line_;
          nearest_miss = tr("line {}: the header \"{}\" has no column {}", line_, text::abridged(candidate),
                            text::join(missing, tr(" or ")));
        }
      }
    }
    if (garbled_line > 0) refuse_encoding(garbled_line);
    throw UserError(
        tr("{}; the columns needed are {}, and --columns says what else they are called, as in --columns {}=PosX",
           nearest_miss.empty() ? tr("line 1: there is no header") : nearest_miss, text::join(required, ","),
           required.at(1)));
  }

  // Gives the required columns that the line lacks.
  Fields try_header(std::string_view candidate, char separator) {
    std::size_t line = line_;
    take_record(candidate, separator, header_, line);
    separator_ = separator;
    headings_.resize(header_.size());
    std::ranges::transform(header_, headings_.begin(), read_heading);
    Fields missing;
    for (const CsvColumn& column : columns_) {
      if ((column.required || column.must_exist) && fields_named(headings_, names_.at(&column)).empty())
        missing.push_back(column.must_exist ? text::abridged(column.headings.front()) : column.name);
    }
    return missing;
  }

  double number(const std::string& field, const std::string& name, std::size_t line) {
    const std::optional<WrittenNumber> number = read_number(field);
    if (!number && !is_utf8(field)) refuse_encoding(line);
    if (!number)
      throw UserError(
          tr("line {}: {} is \"{}\"; it should be a number such as 1.5", line, name, text::abridged(field)));
    if (number->decimal_mark == 0) return number->value;
    if (decimal_mark_ == 0) decimal_mark_ = number->decimal_mark;
    if (number->decimal_mark != decimal_mark_) {
      throw UserError(
          tr("line {}: {} is \"{}\", but earlier numbers use '{}' as the decimal mark; use one mark, and no "
             "thousands separator",
             line, name, text::abridged(field), decimal_mark_));
    }
    mark_is_certain_ = mark_is_certain_ || !number->may_be_grouped;
    if (separator_ == ',' && decimal_mark_ == ',' && !mark_is_certain_) {
      throw UserError(
          tr("line {}: {} is \"{}\", where the comma may mark decimals or thousands; write it with a point or "
             "without the comma",
             line, name, field));
    }
    return number->value;
  }

  std::string_view rest_;
  const std::vector<CsvColumn>& columns_;
  std::map<const CsvColumn*, std::vector<Heading>> names_;  // what each may be called
  std::size_t line_ = 1;
  std::size_t header_line_ = 0;
  RunningClock clock_;
  char separator_ = ',';
  char decimal_mark_ = 0;
  bool mark_is_certain_ = false;
  Fields header_;
  std::vector<Heading> headings_;
  std::vector<std::size_t> places_;
  std::vector<std::optional<double>> scales_;
};

}  // namespace

bool has_columns(std::string_view bytes, const std::vector<CsvColumn>& columns) {
  try {
    const std::string text = text::decode(bytes.substr(0, kLongestHead));
    const CsvReader reader(text, columns);
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

std::vector<bool> read_csv(std::string_view bytes, const std::vector<CsvColumn>& columns, const CsvRowReader& read_row,
                           const Warn& warn) {
  std::string text;
  try {
    text = text::decode(bytes);
  } catch (const text::TextError& error) {
    throw UserError(message_of(error));
  }
  return CsvReader(text, columns).read_rows(read_row, warn);
}

}  // namespace kite::lab
