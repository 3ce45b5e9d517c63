#include "lab/project/project.hpp"

#include "lab/io/language.hpp"
#include "lab/project/places.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

std::string shipped_ancestor(const PresetFile& source) {
  for (const Path& path : lineage_of(source)) {
    if (std::string name = shipped_name(path, shipped_presets()); !name.empty()) return name;
  }
  return "";
}

}  // namespace

Preset Project::preset(std::size_t member, std::size_t context) const {
  const Member& who = party.at(member);
  const Context& where = contexts.at(context);
  const auto own = who.in_contexts.find(where.name);
  return in_context(who.preset, where, own == who.in_contexts.end() ? std::vector<Setting>() : own->second);
}

std::size_t Project::context_named(const std::string& wanted) const {
  std::vector<std::string> names;
  for (const Context& context : contexts) {
    if (text::lower_case(context.name) == text::lower_case(wanted)) return names.size();
    names.push_back(context.name);
  }
  throw UserError(
      tr("there is no context \"{}\"; the project's are: {}", text::abridged(wanted), text::join(names, ", ")));
}

std::vector<Expectation> Project::expectations(std::span<const std::size_t> members, std::size_t context) const {
  std::vector<Expectation> all;
  for (const DesignerCheck& check : checks) {
    if (!check.context.empty() && check.context != contexts.at(context).name) continue;
    for (std::size_t follower = 0; follower < members.size(); ++follower) {
      const auto member = static_cast<int>(members[follower]);
      if (check.member.value_or(member) != member) continue;
      all.emplace_back(to_expectation(check, camera)).follower = static_cast<int>(follower);
    }
  }
  return all;
}

Project with_preset(Project project, const std::string& name_or_file, const Warn& warn) {
  if (name_or_file.empty()) return project;
  const PresetFile source = open_preset(name_or_file, warn);
  for (Member& member : project.party) member = {member.name, member.look, source, source.preset};
  return project;
}

Look usual_look(const PresetFile& source, int number) {
  const std::uint32_t colour = kMemberColours[static_cast<std::size_t>(number) % kMemberColours.size()];
  const std::string ancestor = shipped_ancestor(source);
  if (ancestor == "dog") return {Figure::kQuadruped, 0.75, colour};
  if (ancestor == "horse" || ancestor == "mounted") return {Figure::kQuadruped, 2.1, colour};
  return {Figure::kBiped, ancestor == "child" ? 1.2 : Look().height, colour};
}

}  // namespace kite::lab
