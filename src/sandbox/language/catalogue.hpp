// One language's translations, looked up by the finished English text. docs/translating.md gives the format.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace kite::sandbox {

class Catalogue {
 public:
  // Throws a std::runtime_error that names the entry at fault.
  explicit Catalogue(std::string_view json);

  // What has no translation stays English, and is added to `missing`.
  std::string translate(std::string_view english, std::vector<std::string>* missing = nullptr) const;
  // The language's name for itself.
  const std::string& name() const { return name_; }
  const std::map<std::string, std::string, std::less<>>& entries() const { return entries_; }

 private:
  enum class Hole { kText, kRaw, kNumber };
  struct Pattern {
    std::vector<std::string> english;  // the text round the holes: one piece more than there are holes
    std::vector<Hole> holes;
    std::vector<std::string> translated;
    std::vector<std::size_t> order;  // which hole follows each translated piece
    std::size_t letters = 0;         // outside the holes
  };
  class Search;

  void add(const std::string& english, const std::string& translated);

  std::string name_;
  std::map<std::string, std::string, std::less<>> entries_;
  std::vector<Pattern> patterns_;  // the most particular first
};

}  // namespace kite::sandbox
