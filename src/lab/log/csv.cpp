#include "lab/log/csv.hpp"

#include <array>
#include <limits>
#include <utility>

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "text/decode.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

using Fields = std::vector<std::string>;

constexpr std::size_t kLongestTitle = 100;       // lines above the header
constexpr std::size_t kLongestHead = 1U << 16U;  // bytes, with the header
constexpr std::size_t kMostFields = 20000;
constexpr std::size_t kAbsent = std::string::npos;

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
      if (fields.size() == kMostFields) throw UserError(tr("line {}: over {} columns", line, kMostFields));
      fields.emplace_back();
    }
  }
  if (quoted && at == text.size() && line > first_line)
    throw UserError(tr("line {}: a quote is never closed", first_line));
  text.remove_prefix(std::min(at + 1, text.size()));
  ++line;
}

struct Heading {
  std::string name;
  std::string unit;
};

// "Player X (cm)" and "player_x_cm" both give "playerx" and "cm".
Heading read_heading(const std::string& field) {
  constexpr const char* kJoins = " _-./";
  std::string lower = text::lower_case(trimmed(std::string_view(field).substr(field.starts_with('#') ? 1 : 0)));
  for (const auto& [wide, plain] : {std::pair{"（", "("}, {"）", ")"}}) {
    if (const std::size_t at = lower.find(wide); at != std::string::npos) lower.replace(at, 3, plain);
  }
  const std::size_t open = lower.find_first_of("([");
  Heading heading{std::string(trimmed(std::string_view(lower).substr(0, open))), ""};
  if (open != std::string::npos) {
    const std::string_view rest = std::string_view(lower).substr(open + 1);
    heading.unit = trimmed(rest.substr(0, rest.find_first_of(")]")));
  } else if (const std::size_t join = lower.find_last_of(kJoins);
             join != std::string::npos && is_unit(lower.substr(join + 1))) {
    heading = {lower.substr(0, join), lower.substr(join + 1)};
  }
  std::erase_if(heading.name, [](char letter) { return std::string_view(kJoins).find(letter) != std::string::npos; });
  if (heading.unit.empty() && (heading.name.starts_with("frame") || means_frames(heading.name)))
    heading.unit = "frames";
  return heading;
}

// Of "t" and "t (ms)", the one whose unit is as asked wins.
std::vector<std::size_t> fields_named(const std::vector<Heading>& header, const CsvColumn& column) {
  std::vector<std::size_t> found;
  for (const std::string& wanted : column.headings) {
    const std::string name = read_heading(wanted).name;
    for (std::size_t index = 0; index < header.size(); ++index) {
      if (header[index].name == name) found.push_back(index);
    }
    const auto has_other_unit = [&](std::size_t index) { return header[index].unit != read_heading(wanted).unit; };
    if (!std::ranges::all_of(found, has_other_unit)) std::erase_if(found, has_other_unit);
    if (!found.empty()) break;
  }
  return found;
}

std::optional<double> scale_of(const std::string& unit, const CsvColumn& column, std::size_t line) {
  if (unit.empty() || column.quantity == Quantity::kLabel) return column.scale;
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
    find_header();
  }

  std::vector<bool> read_rows(const CsvRowReader& read_row) {
    find_columns();
    Fields fields;
    std::vector<double> values(columns_.size());
    for (bool is_first = true; !rest_.empty();) {
      const std::size_t line = line_;
      take_record(rest_, separator_, fields, line_);
      if (fields == header_) continue;  // logs that were joined repeat it
      const bool is_whole = fields.size() >= header_.size();
      while (!fields.empty() && trimmed(fields.back()).empty()) fields.pop_back();
      if (fields.empty() || is_remark(fields)) continue;
      if (fields.size() > header_.size()) {
        throw UserError(tr("line {}: {} values under {} headings; with decimal commas, separate values by semicolons",
                           line, fields.size(), header_.size()));
      }
      fields.resize(header_.size());
      if (std::exchange(is_first, false) && take_units(fields, line)) continue;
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
  void find_columns() {
    for (const CsvColumn& column : columns_) {
      const std::vector<std::size_t> found = fields_named(headings_, column);
      if (found.size() > 1) throw UserError(tr("line {}: two columns are named {}; keep one", line_ - 1, column.name));
      places_.push_back(found.empty() ? kAbsent : found[0]);
      scales_.push_back(scale_of(found.empty() ? "" : headings_[found[0]].unit, column, line_ - 1));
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
    if (column.quantity == Quantity::kTime && written.find(':') != std::string_view::npos) {
      if (const std::optional<double> seconds = read_clock(written)) return *seconds;
    }
    return column.sign * scales_[index].value_or(1) * number(fields[places_[index]], column.name, line) + 0.0;
  }

  // The header is the first line that names every required column, with whichever separator makes it do so.
  void find_header() {
    Fields required;
    for (const CsvColumn& column : columns_) {
      if (column.required || column.must_exist) required.push_back(column.name);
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
        nearest_miss = tr("line {}: the header \"{}\" has no column {}", line_, text::abridged(candidate),
                          text::join(missing, tr(" or ")));
      }
    }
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
      if ((column.required || column.must_exist) && fields_named(headings_, column).empty())
        missing.push_back(column.must_exist ? text::abridged(column.headings.front()) : column.name);
    }
    return missing;
  }

  double number(const std::string& field, const std::string& name, std::size_t line) {
    const std::optional<WrittenNumber> number = read_number(field);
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
  std::size_t line_ = 1;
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

std::vector<bool> read_csv(std::string_view bytes, const std::vector<CsvColumn>& columns,
                           const CsvRowReader& read_row) {
  std::string text;
  try {
    text = text::decode(bytes);
  } catch (const text::TextError& error) {
    throw UserError(message_of(error));
  }
  return CsvReader(text, columns).read_rows(read_row);
}

}  // namespace kite::lab
