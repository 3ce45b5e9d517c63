// Keeps each shipped catalogue in step with the window's text.
#include "sandbox/language/catalogue.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "lab/expect/expectation.hpp"
#include "lab/limits.hpp"
#include "lab/player/order.hpp"
#include "lab/preset/parameter.hpp"
#include "lab/project/context.hpp"
#include "lab/take/frame.hpp"
#include "support/scratch.hpp"
#include "text/relaxed_json.hpp"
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

// With neighbours joined as the compiler joins them.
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

// Numbers and their units read the same in every language.
bool has_words(const std::string& key) {
  int depth = 0;
  int letters = 0;
  for (const char letter : key) {
    depth += letter == '{' ? 1 : (letter == '}' ? -1 : 0);
    letters = depth == 0 && std::isalpha(static_cast<unsigned char>(letter)) != 0 ? letters + 1 : 0;
    if (letters == 2) return true;
  }
  return false;
}

bool is_marked_as_key(const Literal& literal) {
  const auto ends_with = [&](const char* call) { return literal.before.ends_with(call); };
  const bool is_call = ends_with("tr(") && !ends_with("str(") && !ends_with("ptr(");
  return is_call || std::ranges::any_of(std::array{"tr_key(", "TextError(", "NewerVersion("}, ends_with) ||
         (literal.before.find("fail_at(") != kNowhere && literal.text.find(' ') != kNowhere &&
          has_words(literal.text) && !literal.text.starts_with(';'));
}

// Ids, keys of files and file names are told from text by having no space and no capital in front.
bool looks_like_text(const Literal& literal) {
  const auto follows = [&](const char* call) { return literal.before.find(call) != kNowhere; };
  if (std::ranges::any_of(std::array{"mark_item(", "static_assert(", "PushID(", "getenv(", "InvisibleButton(",
                                     "BeginPopupContextItem(", "landmark"},
                          follows))
    return false;
  const std::string& words = literal.text;
  if (!has_words(words) || words.starts_with('#') || words.starts_with('%')) return false;
  const bool is_chord =
      std::ranges::all_of(text::split(words, ' '), [](const std::string& word) { return word.starts_with("Ctrl+"); });
  const bool is_capitalized = words[0] >= 'A' && words[0] <= 'Z' && words[1] >= 'a' && words[1] <= 'z';
  return !is_chord && (is_capitalized || words.find(' ') != kNowhere);
}

// Whether a file's text reaches a widget or tr() from a table or a variable, and so has no mark on it.
bool holds_unmarked_keys(const lab::Path& file) {
  const std::string path = file.lexically_relative(source_folder() / "src").generic_string();
  const auto is_in = [&](const char* start) { return path.starts_with(start); };
  // These speak to the terminal or to a translator, or write files.
  constexpr std::array kEnglish{"sandbox/main.cpp", "sandbox/platform/", "sandbox/language/", "sandbox/project/"};
  constexpr std::array kTables{"sandbox/",
                               "lab/camera/camera.hpp",
                               "lab/expect/wording.cpp",
                               "lab/grade/grade.cpp",
                               "lab/player/player_model.hpp",
                               "lab/player/recorded_path.hpp",
                               "lab/project/checks.cpp",
                               "lab/take/frame.cpp",
                               "text/reasons.hpp"};
  return std::ranges::any_of(kTables, is_in) && std::ranges::none_of(kEnglish, is_in);
}

using Keys = std::map<std::string, std::string>;  // and where each is from

void add_keys_of_code(Keys& keys) {
  for (const char* folder : {"src/sandbox", "src/lab", "src/text"}) {
    for (const lab::Path& file : files_under(folder)) {
      for (const Literal& literal : literals_in(file)) {
        if (is_marked_as_key(literal) || (holds_unmarked_keys(file) && looks_like_text(literal)))
          keys.emplace(literal.text.substr(0, literal.text.find("##")), lab::to_text(file.filename()));
      }
    }
  }
}

void add_keys_of_shipped_files(Keys& keys) {
  for (const char* folder : {"presets", "assets/levels", "assets/scenarios"}) {
    for (const lab::Path& file : files_under(folder)) {
      const lab::Json flat = text::parse_json(lab::read_file(file, lab::kMaxDocumentBytes)).flatten();
      for (const auto& entry : flat.items()) {
        const std::string& path = entry.key();
        if (path == "/name" || path == "/notes" || path.ends_with("/caption") || path.ends_with("/says"))
          keys.emplace(entry.value().get<std::string>(), lab::to_text(file.filename()));
      }
    }
  }
}

// What the library and the lab list at run time.
void add_listed_keys(Keys& keys) {
  std::vector<std::string> texts{"preset", "level", "scenario"};  // the kinds of shipped file
  for (const lab::Parameter& which : lab::parameters()) {
    texts.insert(texts.end(), {which.info.label, which.info.help, lab::group_title(which.group)});
    texts.insert(texts.end(), which.choices.begin(), which.choices.end());
  }
  for (kite_state state = 0; state < lab::kStateCount; ++state) texts.emplace_back(kite_state_name(state));
  for (int kind = 0; kind <= lab::kCutscene; ++kind) texts.emplace_back(lab::order_name(kind));
  for (int verdict = 0; verdict <= KITE_SPOT_OUT_OF_REACH; ++verdict) texts.emplace_back(lab::verdict_text(verdict));
  for (const lab::Context& context : lab::shipped_contexts()) texts.push_back(context.name);
  for (const lab::Expectation& basic : lab::basic_expectations()) texts.push_back(basic.says);
  for (const std::string& key : texts) keys.emplace(key, "a table");
}

Keys all_keys() {
  Keys keys;
  add_keys_of_code(keys);
  add_keys_of_shipped_files(keys);
  add_listed_keys(keys);
  keys.erase("");
  return keys;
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
  const Keys keys = all_keys();
  ASSERT_GT(keys.size(), 1000U);
  for (const auto& [name, catalogue] : catalogues) {
    std::set<std::string> lines;
    for (const auto& [key, source] : keys) {
      if (!catalogue.entries.contains(key)) lines.insert(fmt::format("/* {} */ {:?}: \"\",", source, key));
    }
    EXPECT_TRUE(lines.empty()) << "Add these to assets/translations/" << name << "; see docs/translating.md\n"
                               << text::join({lines.begin(), lines.end()}, "\n");
  }
}

TEST_F(Catalogues, HoldNothingThatTheCodeHasDropped) {
  const Keys keys = all_keys();
  for (const auto& [name, catalogue] : catalogues) {
    std::vector<std::string> unused;
    for (const auto& [key, translation] : catalogue.entries) {
      if (!keys.contains(key)) unused.push_back(fmt::format("{:?}", key));
    }
    EXPECT_TRUE(unused.empty()) << "Remove these from assets/translations/" << name << "\n" << text::join(unused, "\n");
  }
}

}  // namespace
}  // namespace kite::test
