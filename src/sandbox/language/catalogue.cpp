#include "sandbox/language/catalogue.hpp"

#include <functional>
#include <map>
#include <set>

#include "lab/io/json.hpp"
#include "text/relaxed_json.hpp"

namespace kite::sandbox {
namespace {

struct Hole {
  std::string name;    // "0" or "time"
  std::string format;  // ":.1f", or empty
};

// Gives the message with each hole replaced by what `fill` makes of it. A lone brace is a hole with no name.
std::string with_holes(std::string_view message, const std::function<std::string(const Hole&)>& fill) {
  std::string result;
  int unnamed = 0;
  for (std::size_t at = 0; at < message.size(); ++at) {
    const std::string_view rest = message.substr(at);
    const std::size_t end = rest[0] == '{' ? rest.find_first_of("{} ", 1) : std::string_view::npos;
    if (rest.starts_with("{{") || rest.starts_with("}}")) {
      result += message.substr(at++, 2);
    } else if (end != std::string_view::npos && rest[end] == '}') {
      const std::string_view inside = rest.substr(1, end - 1);
      const std::string_view name = inside.substr(0, inside.find(':'));
      result +=
          fill({name.empty() ? std::to_string(unnamed++) : std::string(name), std::string(inside.substr(name.size()))});
      at += end;
    } else {
      result += rest[0] == '{' || rest[0] == '}' ? fill({"", std::string(1, rest[0])}) : std::string(1, rest[0]);
    }
  }
  return result;
}

// Whatever values fit the key fit what this gives, so formatting it cannot fail.
std::string fitted_to(const std::string& key, const std::string& translation) {
  std::map<std::string, std::string> formats;
  with_holes(key, [&](const Hole& hole) { return formats[hole.name] = hole.format; });
  const bool is_plain = formats.erase("") > 0;  // it has lone braces, so it is never formatted
  std::set<std::string> used;
  bool fits = true;
  std::string fitted = with_holes(translation, [&](const Hole& hole) {
    if (hole.name.empty() && is_plain) return hole.format;
    const auto own = formats.find(hole.name);
    fits = fits && own != formats.end() && (hole.format.empty() || hole.format == own->second);
    used.insert(hole.name);
    return fits ? '{' + hole.name + own->second + '}' : std::string();
  });
  if (!fits || used.size() != formats.size())
    throw lab::UserError(fmt::format("the translation of \"{}\" should use each of its holes, and no other", key));
  return fitted;
}

}  // namespace

Catalogue::Catalogue(std::string_view json) {
  const lab::Json document = text::parse_json(json);
  const lab::JsonObject object(document);
  name = object.text("language");
  if (name.empty()) object.refuse("language", "the language's name");
  for (const auto& section : document.items()) {
    if (section.key() == "language") continue;
    lab::within(section.key(), [&] {
      const lab::JsonObject listed(section.value());
      for (const auto& entry : section.value().items()) {
        const std::string translation = listed.text(entry.key());
        if (translation.empty()) continue;  // not translated yet
        if (!entries.emplace(entry.key(), fitted_to(entry.key(), translation)).second)
          throw lab::UserError(fmt::format("\"{}\" is given twice; keep one", entry.key()));
      }
    });
  }
}

}  // namespace kite::sandbox
