#include <fmt/format.h>

#include <list>
#include <set>

#include "lab/io/atomic_file.hpp"
#include "lab/io/language.hpp"
#include "lab/project/places.hpp"
#include "lab/project/project.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

// Lower case, with a hyphen for each run of spaces and punctuation. Letters of other scripts stay.
std::string file_word(const std::string& name, const char* fallback) {
  constexpr std::size_t kMostBytes = 80;
  std::string word;
  for (const char letter : text::lower_case(name)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (word.size() >= kMostBytes && (byte & 0xC0U) != 0x80U) break;
    if (byte >= 0x80 || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      word += letter;
    } else if (!word.empty() && word.back() != '-') {
      word += '-';
    }
  }
  if (word.ends_with('-')) word.pop_back();
  return word.empty() ? fallback : word;
}

void refuse_own_files(const Project& project, const std::vector<Path>& paths) {
  std::vector<Path> used = project.scenarios;
  used.push_back(project.level_path);
  for (const Member& member : project.party) std::ranges::copy(lineage_of(member.source), std::back_inserter(used));
  for (const Context& context : project.contexts) used.push_back(to_path(context.like));
  std::error_code ignored;
  for (const Path& path : paths) {
    const auto is_it = [&](const Path& other) { return std::filesystem::equivalent(other, path, ignored); };
    if (std::ranges::any_of(used, is_it) || is_project_file(path))
      throw UserError(tr("{}: a project needs that file; export to another folder", to_text(path)));
  }
}

// Makes a folder and those above it. The ones that are new go again, unless they are kept.
class NewFolders {
 public:
  explicit NewFolders(const Path& folder) {
    const auto held = hold_off_interruption();
    Path above;
    for (const Path& part : folder) {
      above /= part;
      std::error_code ignored;  // said below
      if (std::filesystem::create_directory(above, ignored)) made_.emplace_front(above);
    }
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw UserError(tr("{}: the folder cannot be made: {}", to_text(folder), system_message(error)));
  }
  NewFolders(const NewFolders&) = delete;
  NewFolders& operator=(const NewFolders&) = delete;
  ~NewFolders() {
    while (!made_.empty()) made_.pop_front();
  }

  void keep() {
    for (Unfinished& folder : made_) folder.keep();
  }

 private:
  std::list<Unfinished> made_;  // the innermost first
};

}  // namespace

std::vector<Path> export_paths(const Project& project, const Path& folder) {
  std::vector<Path> paths;
  std::set<std::string> taken;
  for (const Member& member : project.party) {
    for (const Context& context : project.contexts) {
      const std::string stem = file_word(member.name, "member") + '-' + file_word(context.name, "context");
      std::string name = stem;
      for (int copy = 2; !taken.insert(name).second; ++copy) name = fmt::format("{}-{}", stem, copy);
      paths.push_back(folder / to_path(name + ".json"));
    }
  }
  return paths;
}

std::vector<Path> export_project(const Project& project, const Path& folder) {
  const std::vector<Path> paths = export_paths(project, folder);
  refuse_own_files(project, paths);
  NewFolders folders(folder);
  std::list<AtomicFile> files;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    const std::size_t member = index / project.contexts.size();
    const std::size_t context = index % project.contexts.size();
    Preset preset = project.preset(member, context);
    preset.name = fmt::format("{} ({})", project.party[member].name, project.contexts[context].name);
    const std::string text = export_preset(preset);
    if (file_holds(paths[index], text)) continue;  // a game that watches it has no need to load it again
    AtomicFile& file = files.emplace_back(paths[index]);
    file.write(text);
    file.finish();
  }
  const auto held = hold_off_interruption();
  for (AtomicFile& file : files) file.commit();
  folders.keep();
  return paths;
}

}  // namespace kite::lab
