// Keeps each shipped catalogue in step with the window's text.
#include "sandbox/language/catalogue.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "lab/expect/formula.hpp"
#include "lab/limits.hpp"
#include "lab/preset/parameter.hpp"
#include "lab/take/frame.hpp"
#include "sandbox/language/language.hpp"
#include "support/scratch.hpp"
#include "text/words.hpp"

namespace kite::test {
namespace {

using sandbox::Catalogue;
constexpr std::size_t kNowhere = std::string::npos;

struct Literal {
  std::string text;
  std::string before;  // the code from the start of its statement
};

// From just after an opening quote to just after the closing one.
std::string read_quoted(const std::string& source, std::size_t& at, char quote) {
  std::string text;
  for (; source.at(at) != quote; ++at) {
    const bool escaped = source[at] == '\\';
    if (escaped) ++at;
    text += escaped && source[at] == 'n' ? '\n' : source[at];
  }
  ++at;
  return text;
}

// Of C++ or JSON, with neighbours joined as the compiler joins them.
std::vector<Literal> literals_in(const lab::Path& file) {
  const std::string source = lab::read_file(file, lab::kMaxDocumentBytes);
  std::vector<Literal> literals;
  std::string code;
  bool joins = false;
  for (std::size_t at = 0; at < source.size();) {
    const std::string_view rest = std::string_view(source).substr(at);
    const char letter = source[at++];
    if (rest.starts_with("//") || rest.starts_with("#include")) {
      at = source.find('\n', at);
    } else if (rest.starts_with("R\"(")) {
      at = source.find(")\"", at) + 2;
    } else if (letter == '\'' && std::isxdigit(static_cast<unsigned char>(source[at - 2])) == 0) {
      read_quoted(source, at, '\'');
    } else if (letter == '"') {
      if (!std::exchange(joins, true)) literals.push_back({"", code});
      literals.back().text += read_quoted(source, at, '"');
    } else if (letter != ' ' && letter != '\n') {
      joins = false;
      code = letter == ';' ? "" : code + letter;
    }
  }
  return literals;
}

std::vector<lab::Path> files_under(const std::string& name) {
  const lab::Path root = source_folder() / name;
  if (!std::filesystem::is_directory(root)) return {root};
  std::vector<lab::Path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (entry.path().extension() == ".json" || lab::to_text(entry.path()).ends_with("pp"))
      files.push_back(entry.path());
  }
  return files;
}

// The text round the holes of a format or a pattern.
std::vector<std::string> pieces_of(const std::string& format) {
  std::vector<std::string> pieces{""};
  int depth = 0;
  for (std::size_t at = 0; at < format.size(); ++at) {
    const bool opens = format[at] == '{' && format[at + 1] != ' ';
    if (opens && depth == 0) pieces.emplace_back();
    if (!opens && depth == 0) pieces.back() += format[at];
    depth += opens ? 1 : (depth > 0 && format[at] == '}' ? -1 : 0);
  }
  return pieces;
}

// Ids, keys and file names are told from text by having no space and no capital in front.
bool is_shown(const Literal& literal) {
  const auto follows = [&](const char* call) { return literal.before.find(call) != kNowhere; };
  if (std::ranges::any_of(std::array{"mark_item(", "static_assert(", "verbatim(", "PushID(", "getenv(", "set_title(",
                                     "InvisibleButton(", "BeginPopupContextItem(", "landmark"},
                          follows))
    return false;
  const std::string words = text::join(pieces_of(literal.text), "");
  if (words.size() < 2 || words.starts_with('#') || words.starts_with('%')) return false;
  const bool is_chord =
      words.starts_with("Ctrl+") &&
      std::ranges::all_of(text::split(words, ' '), [](const std::string& word) { return word.starts_with("Ctrl+"); });
  const bool is_capitalized = words[0] >= 'A' && words[0] <= 'Z' && words[1] >= 'a' && words[1] <= 'z';
  const bool is_drawn = literal.before.ends_with("tr(");
  return !is_chord && (is_drawn || is_capitalized || words.find(' ') != kNowhere);
}

std::vector<std::string> missing_from(const Catalogue& catalogue, const std::string& english) {
  std::vector<std::string> missing;
  catalogue.translate(english, &missing);
  return missing;
}

// The parts of a literal that have no translation. Its holes may hold a number, or nothing.
std::vector<std::string> missing_of_literal(const Catalogue& catalogue, const std::string& literal) {
  constexpr const char* kFilling = "7531";
  const std::vector<std::string> pieces = pieces_of(literal.substr(0, literal.find("##")));
  std::vector<std::string> missing = missing_from(catalogue, text::join(pieces, kFilling));
  if (missing.empty() || missing_from(catalogue, text::join(pieces, "")).empty()) return {};
  // A piece of a sentence that the code joins needs only to be part of an entry.
  const bool is_piece = pieces.size() == 1 && (std::string_view(" ,.:;\"").find(literal.front()) != kNowhere ||
                                               literal.ends_with(' ') || literal.ends_with('"'));
  for (const auto& [english, translated] : catalogue.entries()) {
    if (is_piece && (": " + english).find(literal) != kNowhere) return {};
    if (pieces.size() > 1 && pieces_of(english) == pieces) return {};
  }
  for (std::string& part : missing) {
    for (std::size_t at = part.find(kFilling); at != kNowhere; at = part.find(kFilling)) part.replace(at, 4, "{}");
  }
  return missing;
}

// What the library and lab give the window, and is not found by its capital or its spaces.
std::vector<std::string> listed_texts() {
  std::vector<std::string> texts;
  for (const lab::Parameter& which : lab::parameters()) {
    texts.insert(texts.end(), {which.info.label, which.info.help, lab::group_title(which.group)});
    texts.insert(texts.end(), which.choices.begin(), which.choices.end());
  }
  for (kite_state state = 0; state < lab::kStateCount; ++state) texts.emplace_back(kite_state_name(state));
  for (int kind = 0; kind <= lab::kCutscene; ++kind) texts.push_back(lab::action_text(lab::GiveOrder{0, kind}));
  for (int verdict = 0; verdict <= KITE_SPOT_OUT_OF_REACH; ++verdict) texts.emplace_back(lab::verdict_text(verdict));
  for (kite_reason reason{0, 1.25, -3}; lab::reason_text(reason) != "unknown"; ++reason.code) {
    for (const auto type : {KITE_EVENT_STATE, KITE_EVENT_SIDE, KITE_EVENT_WARP, KITE_EVENT_CONTACT, KITE_EVENT_ARRIVED,
                            KITE_EVENT_BECKON, KITE_EVENT_NO_ROUTE}) {
      lab::Event event{};
      event.type = type;
      event.reason = reason;
      texts.push_back(lab::event_text(event));
    }
  }
  return texts;
}

bool is_formula(const std::string& text) {
  return error_of([&] { lab::evaluate(text, {lab::Preset(), 1, 1}); }) == "no error";
}

class Catalogues : public testing::Test {
 protected:
  Catalogues() {
    for (const lab::Path& file : files_under("assets/translations"))
      catalogues.emplace(lab::to_text(file.filename()), lab::read_file(file, lab::kMaxDocumentBytes));
  }

  std::map<std::string, Catalogue> catalogues;
};

TEST_F(Catalogues, HoldAllThatTheWindowShows) {
  ASSERT_TRUE(catalogues.contains("zh-CN.json"));
  std::map<std::string, std::string> sources;  // by text
  for (const char* name : {"src/sandbox", "src/lab/camera", "src/lab/grade", "src/lab/preset/advice.cpp",
                           "src/lab/player/player_model.hpp", "src/lab/take/frame.cpp", "src/lab/take/command.cpp",
                           "presets", "assets/levels", "assets/scenarios"}) {
    for (const lab::Path& file : files_under(name)) {
      // These speak to the terminal, or to a translator.
      if (file.filename() == "main.cpp" || file.stem() == "window" || file.stem() == "catalogue" ||
          file.stem() == "language")
        continue;
      for (const Literal& literal : literals_in(file)) {
        if (is_shown(literal) && !is_formula(literal.text)) sources[literal.text] = lab::to_text(file.filename());
      }
    }
  }
  ASSERT_GT(sources.size(), 400U);
  for (const auto& [name, catalogue] : catalogues) {
    std::set<std::string> lines;
    for (const auto& [literal, source] : sources) {
      for (const std::string& part : missing_of_literal(catalogue, literal))
        lines.insert(fmt::format("/* {} */ {:?}: \"\",", source, part));
    }
    for (const std::string& english : listed_texts()) {
      for (const std::string& part : missing_from(catalogue, english)) lines.insert(fmt::format("{:?}: \"\",", part));
    }
    EXPECT_TRUE(lines.empty()) << "Add these to assets/translations/" << name << "; see docs/translating.md\n"
                               << text::join({lines.begin(), lines.end()}, "\n");
  }
}

TEST_F(Catalogues, HoldNothingThatTheCodeHasDropped) {
  std::vector<std::string> texts = listed_texts();
  for (const int code : {ENOENT, EACCES, ENOSPC, EROFS}) texts.push_back(std::generic_category().message(code));
  for (const char* name : {"src", "presets", "assets/levels", "assets/scenarios"}) {
    for (const lab::Path& file : files_under(name)) {
      for (const Literal& literal : literals_in(file)) texts.push_back(literal.text);
    }
  }
  const std::string everything = text::join(texts, "\n");
  const std::set<std::string> wholes(texts.begin(), texts.end());
  // The code may join a piece of an entry from two literals.
  const auto is_written = [&](const std::string& piece) {
    if (wholes.contains(piece) || everything.find(piece) != kNowhere) return true;
    for (std::size_t cut = 1; cut < piece.size(); ++cut) {
      if (wholes.contains(piece.substr(0, cut)) && wholes.contains(piece.substr(cut))) return true;
    }
    return false;
  };
  for (const auto& [name, catalogue] : catalogues) {
    std::vector<std::string> unused;
    for (const auto& [english, translated] : catalogue.entries()) {
      if (!is_written(std::ranges::max(pieces_of(english), {}, &std::string::size))) unused.push_back(english);
    }
    EXPECT_TRUE(unused.empty()) << "Remove these from assets/translations/" << name << "\n" << text::join(unused, "\n");
  }
}

}  // namespace
}  // namespace kite::test
