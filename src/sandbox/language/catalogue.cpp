#include "sandbox/language/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <optional>

#include "lab/io/json.hpp"
#include "text/relaxed_json.hpp"

namespace kite::sandbox {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Numbers and their units read the same in every language.
bool has_words(std::string_view text) {
  return std::ranges::adjacent_find(text, [](char a, char b) { return is_letter(a) && is_letter(b); }) != text.end();
}

bool is_number(std::string_view text) {
  return text.find_first_not_of("0123456789+-.,:e") == kNowhere && std::ranges::any_of(text, is_digit);
}

// Such as "set" or "levels/town.json" in front of an error.
bool is_key_or_path(std::string_view text) {
  return text.find(' ') == kNowhere && (text.empty() || text.front() < 'A' || text.front() > 'Z');
}

struct Pieces {
  std::vector<std::string> text{""};
  std::vector<std::string> holes;
};

// Other braces are plain text.
Pieces cut_at_holes(std::string_view text) {
  Pieces pieces;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t end = text[at] == '{' ? text.find('}', at) : kNowhere;
    const std::string_view name = end == kNowhere ? "none" : text.substr(at + 1, end - at - 1);
    if (name.empty() || name == "raw" || name == "n" || (name.size() == 1 && is_digit(name[0]))) {
      pieces.holes.emplace_back(name);
      pieces.text.emplace_back();
      at = end;
    } else {
      pieces.text.back() += text[at];
    }
  }
  return pieces;
}

}  // namespace

// The translation of one text.
class Catalogue::Search {
 public:
  explicit Search(const Catalogue& catalogue) : catalogue_(catalogue) {}

  std::string translate(std::string_view text) {
    if (!has_words(text) || --steps_left_ < 0) return std::string(text);
    if (std::optional<std::string> found = entry_for(text)) return *found;
    for (const std::string_view between : {"\n", " · "}) {
      const std::size_t at = text.find(between);
      if (at == kNowhere) continue;
      const std::string head = translate(text.substr(0, at));
      return head + std::string(between) + translate(text.substr(at + between.size()));
    }
    const std::size_t first = text.find_first_not_of(' ');
    const std::size_t end = text.find_last_not_of(' ') + 1;
    if (end - first < text.size())
      return std::string(first, ' ') + translate(text.substr(first, end - first)) + std::string(text.substr(end));
    if (std::optional<std::string> found = by_sentence(text)) return *found;
    if (std::optional<std::string> found = after_prefix(text)) return *found;
    missing.emplace_back(text);
    return std::string(text);
  }

  std::vector<std::string> missing;

 private:
  using Fillings = std::vector<std::string_view>;

  std::optional<std::string> entry_for(std::string_view text) {
    const auto exact = catalogue_.entries_.find(text);
    if (exact != catalogue_.entries_.end() && cut_at_holes(text).holes.empty()) return exact->second;
    for (const Pattern& pattern : catalogue_.patterns_) {
      if (!text.starts_with(pattern.english.front()) || !text.ends_with(pattern.english.back())) continue;
      Fillings fillings;
      if (!match(pattern, text.substr(pattern.english.front().size()), fillings)) continue;
      std::string result = pattern.translated.front();
      for (std::size_t place = 0; place < pattern.order.size(); ++place) {
        const std::size_t hole = pattern.order[place];
        result += pattern.holes[hole] == Hole::kText ? translate(fillings[hole]) : std::string(fillings[hole]);
        result += pattern.translated[place + 1];
      }
      return result;
    }
    return std::nullopt;
  }

  // `rest` starts at the first hole that is not filled yet.
  bool match(const Pattern& pattern, std::string_view rest, Fillings& fillings) {
    const std::size_t hole = fillings.size();
    if (hole == pattern.holes.size()) return rest.empty();
    const std::string& after = pattern.english[hole + 1];
    const bool leads = hole == 0 && pattern.english.front().empty();
    const bool is_last = hole + 1 == pattern.holes.size();
    const std::size_t earliest = is_last && rest.size() >= after.size() ? rest.size() - after.size() : 0;
    for (std::size_t end = rest.find(after, earliest); end != kNowhere; end = rest.find(after, end + 1)) {
      const std::string_view filling = rest.substr(0, end);
      if (--steps_left_ < 0 || filling.find('\n') != kNowhere) return false;
      if (pattern.holes[hole] == Hole::kNumber && !is_number(filling)) continue;
      // What comes before a sentence is no part of it.
      if (leads && pattern.holes[hole] == Hole::kRaw &&
          (filling.find(": ") != kNowhere || filling.find(". ") != kNowhere))
        return false;
      fillings.push_back(filling);
      if (match(pattern, rest.substr(end + after.size()), fillings)) return true;
      fillings.pop_back();
    }
    return false;
  }

  // An entry may hold several sentences, so the longest known beginning is taken.
  std::optional<std::string> by_sentence(std::string_view text) {
    for (std::size_t at = text.rfind(". "); at != kNowhere && at > 0 && --steps_left_ > 0;
         at = text.rfind(". ", at - 1)) {
      const std::optional<std::string> head = entry_for(text.substr(0, at + 1));
      if (head) return *head + (head->ends_with("。") ? "" : " ") + translate(text.substr(at + 2));
    }
    return std::nullopt;
  }

  // "file: key: message". Without a message that is known, it may be anything, and is left alone.
  std::optional<std::string> after_prefix(std::string_view text) {
    const std::size_t at = text.find(": ");
    if (at == kNowhere) return std::nullopt;
    const std::string_view head = text.substr(0, at);
    const std::string_view tail = text.substr(at + 2);
    const std::size_t missed = missing.size();
    const std::string message = translate(tail);
    const bool is_known = message != tail || missing.size() == missed;
    const std::optional<std::string> prefix = is_known && !is_key_or_path(head) ? entry_for(head) : std::nullopt;
    if (!prefix && message == tail) {
      missing.resize(missed);
      return std::nullopt;
    }
    if (!prefix) return std::string(head) + ": " + message;  // the colon may be part of a path
    const auto colon = catalogue_.entries_.find(": ");
    return *prefix + (colon == catalogue_.entries_.end() ? ": " : colon->second) + message;
  }

  const Catalogue& catalogue_;
  int steps_left_ = 1000;  // far more than any real text takes, so that one from a file cannot stall a frame
};

Catalogue::Catalogue(std::string_view json) {
  const lab::Json document = text::parse_json(json);
  const lab::JsonObject object(document);
  name_ = object.text("language");
  if (name_.empty()) object.refuse("language", "the language's name");
  for (const auto& section : document.items()) {
    if (section.key() == "language") continue;
    lab::within(section.key(), [&] {
      const lab::JsonObject entries(section.value());
      for (const auto& entry : section.value().items()) {
        if (!entry.value().is_string()) entries.refuse(entry.key(), "text in quotes");
        add(entry.key(), entry.value().get<std::string>());
      }
    });
  }
  std::ranges::stable_sort(patterns_, std::greater(), &Pattern::letters);
}

void Catalogue::add(const std::string& english, const std::string& translated) {
  if (translated.empty()) return;  // not translated yet
  if (!entries_.emplace(english, translated).second)
    throw lab::UserError(fmt::format("\"{}\" is given twice; keep one", english));
  const Pieces from = cut_at_holes(english);
  const Pieces to = cut_at_holes(translated);
  Pattern pattern{from.text, {}, to.text, {}};
  for (const std::string& name : from.holes)
    pattern.holes.push_back(name == "raw" ? Hole::kRaw : (name == "n" ? Hole::kNumber : Hole::kText));
  for (const std::string& name : to.holes) {
    const bool numbered = !name.empty() && is_digit(name[0]);
    pattern.order.push_back(numbered ? static_cast<std::size_t>(name[0] - '0') : pattern.order.size());
  }
  for (const std::string& piece : from.text) pattern.letters += piece.size();
  std::vector<std::size_t> each_once(pattern.holes.size());
  std::iota(each_once.begin(), each_once.end(), 0);
  if (!std::ranges::is_permutation(pattern.order, each_once))
    throw lab::UserError(fmt::format("the translation of \"{}\" should use each of its holes once", english));
  if (!pattern.holes.empty() && pattern.letters > 0) patterns_.push_back(std::move(pattern));
}

std::string Catalogue::translate(std::string_view english, std::vector<std::string>* missing) const {
  Search search(*this);
  std::string result = search.translate(english);
  if (missing != nullptr) missing->insert(missing->end(), search.missing.begin(), search.missing.end());
  return result;
}

}  // namespace kite::sandbox
