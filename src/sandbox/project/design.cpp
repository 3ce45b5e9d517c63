#include "sandbox/project/design.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lab/io/numbers.hpp"
#include "text/words.hpp"

namespace kite::sandbox {
namespace {

LevelDocument level_document_of(const lab::Project& project) {
  if (project.holds_level) {
    const auto blank = std::make_shared<lab::Level>();
    blank->name = project.level->name;
    blank->notes = project.level->notes;
    LevelDocument document(blank);
    document.edit(project.level);
    return document;
  }
  if (project.level_path.empty()) return LevelDocument(project.level);
  const lab::OpenedLevel opened =
      lab::open_level(lab::to_text(project.level_path), project.level_import, lab::ignore_warning);
  return {opened, project.level_path, project.level_import};
}

void put_level(lab::Project& project, const LevelDocument& document) {
  const std::optional<MapChoice>& map = document.imported_from();
  project.level = document.level();
  project.level_path = map ? map->path : document.path();
  if (map) project.level_import = map->options();
  project.holds_level = document.is_modified() || (project.level_path.empty() && *project.level != lab::Level());
  if (project.holds_level) project.level_path.clear();
}

// A member with no name is saved under its character's. A name that another has, in any case, gets a number.
std::string name_to_save(const Member& member, const Party& party, const std::vector<lab::Member>& named) {
  const auto is_blank = [](const std::string& name) { return lab::trimmed(name).empty(); };
  const auto is_taken = [&](const std::string& name) {
    const auto has_it = [&](const auto& other) { return text::lower_case(other.name) == text::lower_case(name); };
    return std::ranges::any_of(named, has_it) ||
           (name != member.name &&
            std::ranges::any_of(party.members, [&](const auto& other) { return has_it(other.second); }));
  };
  std::string stem = is_blank(member.name) ? member.character.preset.name : member.name;
  if (is_blank(stem)) stem = "Follower";
  std::string name = stem;
  for (int number = 2; is_taken(name); ++number) name = fmt::format("{} {}", stem, number);
  return name;
}

}  // namespace

lab::Preset Design::preset(int number, std::size_t context) const {
  const Member& member = party[number];
  const auto own = member.in_contexts.find(contexts.at(context).name);
  return lab::in_context(member.character.preset, contexts.at(context),
                         own == member.in_contexts.end() ? std::vector<lab::Setting>() : own->second);
}

bool Design::is_plain(std::size_t context) const {
  static const lab::Preset usual;
  return context == 0 && differences(contexts.front().model, usual).empty();
}

bool Design::needs_project_file() const {
  const Member& first = party[0];
  return party.size() > 1 || !first.name.empty() || !first.in_contexts.empty() || !checks.empty() || !scenarios.empty();
}

void Design::set_values(int number, std::size_t context, const std::vector<lab::Setting>& settings) {
  Member& member = party.members.at(number);
  if (is_plain(context)) return member.character.preset.set(settings);
  preset(number, context).set(settings);  // may refuse
  const lab::Context& layer = contexts.at(context);
  const lab::Preset usual = lab::in_context(member.character.preset, layer);
  std::vector<lab::Setting>& own = member.in_contexts[layer.name];
  for (const lab::Setting& setting : settings) {
    std::erase_if(own, [&](const lab::Setting& old) { return old.key == setting.key; });
    if (setting.value != usual.get(setting.key)) own.push_back(setting);
  }
  if (own.empty()) member.in_contexts.erase(layer.name);
}

void Design::remove_member(int number) {
  if (party.size() == 1) return;
  party.members.erase(number);
  std::erase_if(checks, [&](const lab::DesignerCheck& check) { return check.member == number; });
}

void Design::go_back_to(Design earlier) {
  for (auto& [number, member] : earlier.party.members) {
    PresetDocument current = party[number].character;
    if (current.id() != member.character.id()) continue;
    current.go_back_to(member.character);
    member.character = std::move(current);
  }
  if (earlier.level.id() == level.id()) {
    if (earlier.level.level() != level.level()) level.edit(earlier.level.level());
    earlier.level = level;
  }
  earlier.name = name;
  *this = std::move(earlier);
}

Design design_of(const lab::Project& project) {
  Design design{project.name,         {},
                project.contexts,     level_document_of(project),
                project.player,       project.camera,
                project.checks,       project.scenarios,
                project.unknown_keys, project.unknown_keys_within};
  design.party.members.clear();
  for (const lab::Member& member : project.party) {
    PresetDocument character(member.source);
    character.preset = member.preset;
    design.party.members.emplace(design.party.size(),
                                 Member{member.name, member.look, character, member.in_contexts, member.unknown_keys});
  }
  return design;
}

lab::Project project_of(const Design& design) {
  lab::Project project;
  project.name = design.name;
  for (const auto& [number, member] : design.party.members) {
    lab::Member saved;
    saved.name = name_to_save(member, design.party, project.party);
    saved.look = member.look;
    saved.source = member.character.file();
    saved.preset = member.character.preset;
    saved.in_contexts = member.in_contexts;
    saved.unknown_keys = member.unknown_keys;
    project.party.push_back(std::move(saved));
  }
  project.contexts = design.contexts;
  put_level(project, design.level);
  project.player = design.player;
  project.camera = design.camera;
  project.checks = design.checks;
  const auto& members = design.party.members;
  for (lab::DesignerCheck& check : project.checks) {
    if (check.member) check.member = static_cast<int>(std::distance(members.begin(), members.find(*check.member)));
  }
  project.scenarios = design.scenarios;
  project.unknown_keys = design.unknown_keys;
  project.unknown_keys_within = design.unknown_keys_within;
  return project;
}

}  // namespace kite::sandbox
