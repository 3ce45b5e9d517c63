#include "lab/log/record.hpp"

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "lab/log/units.hpp"
#include "text/words.hpp"

namespace kite::lab {

void take_record(std::string_view& text, char separator, Fields& fields, std::size_t& line) {
  constexpr std::size_t kMostFields = 20000;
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

Heading read_heading(const std::string& field) {
  constexpr const char* kJoins = " _-./";
  const std::string lower =
      text::lower_case(narrowed(trimmed(std::string_view(field).substr(field.starts_with('#') ? 1 : 0))));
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

}  // namespace kite::lab
