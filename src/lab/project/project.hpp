// A named party with its contexts, level, player, camera and checks, kept as one file. docs/projects.md describes it.
// Its paths are full ones. Each `unknown_keys` is what the file had that this version does not know.
#pragma once

#include <map>

#include "lab/level/level_file.hpp"
#include "lab/preset/preset_file.hpp"
#include "lab/project/checks.hpp"
#include "lab/project/context.hpp"
#include "lab/project/look.hpp"

namespace kite::lab {

inline constexpr double kLeastHeight = 0.2;  // m, of a member's figure
inline constexpr double kMostHeight = 6;
inline constexpr std::size_t kMaxContexts = 64;
inline constexpr std::size_t kMaxChecks = 256;  // and as many scenarios

struct Member {
  std::string name;  // no other member's
  Look look{};
  PresetFile source{};  // as on disk, or shipped. It has no path if the project holds it
  Preset preset{};      // with the project's changes, which are saved as "set"
  std::map<std::string, std::vector<Setting>> in_contexts{};  // its own changes, by the context's name
  std::string unknown_keys{};
};

struct Project {
  std::string name;
  std::vector<Member> party;
  std::vector<Context> contexts;
  Path level_path;  // of a file or a shipped level; empty if it has none
  ImportOptions level_import;
  std::shared_ptr<const Level> level = std::make_shared<Level>();  // never null
  bool holds_level = false;  // it is written into the project, having unsaved edits or no file
  PlayerTuning player;
  CameraRig camera;
  std::vector<DesignerCheck> checks;
  std::vector<Path> scenarios;  // the designer's own, which are checked too
  std::string unknown_keys;
  std::map<std::string, std::string> unknown_keys_within;  // "level_import", "player" and "camera"

  Preset preset(std::size_t member, std::size_t context) const;
  // In any case. Throws a UserError that lists the real names.
  std::size_t context_named(const std::string& wanted) const;
  // The checks that hold in a context for some of the party, who are followers 0, 1 and so on.
  std::vector<Expectation> expectations(std::span<const std::size_t> members, std::size_t context) const;
};

// With every member made that character, and none of their own changes left. An empty name changes nothing.
Project with_preset(Project project, const std::string& name_or_file, const Warn& warn);
// From its nearest shipped ancestor: a dog and a horse are quadrupeds, and a child is short. The colour is by number.
Look usual_look(const PresetFile& source, int number);

Project open_project(const Path& path, const Warn& warn);
// Whether open_project is the reader for this file. It never throws.
bool is_project_file(const Path& path);
// To be saved as the file `where`. A preset or level that would not travel with that folder is held whole. Throws a
// UserError if the file would not open again, as when two members have one name.
std::string project_file_text(const Project& project, const Path& where);
// A whole preset for each member in each context: all of them or none. It makes the folder if need be.
std::vector<Path> export_project(const Project& project, const Path& folder);
// The files that export_project writes, by member and then by context.
std::vector<Path> export_paths(const Project& project, const Path& folder);

}  // namespace kite::lab
