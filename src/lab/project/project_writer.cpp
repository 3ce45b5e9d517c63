#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/io/unknown_keys.hpp"
#include "lab/project/places.hpp"
#include "lab/project/project_reader.hpp"
#include "lab/scenario/scenario.hpp"

namespace kite::lab {
namespace {

// The preset as its file now has it; nothing unless that file and all its parents travel with the folder.
std::optional<Preset> travelling_preset(const Path& path, const Path& folder) {
  if (!travels_with(path, folder, shipped_presets())) return std::nullopt;
  try {
    const std::string name = name_for_project(path, folder, shipped_presets());
    const PresetFile named =
        open_preset(to_text(find_for_project(name, folder, shipped_presets(), "preset")), ignore_warning);
    for (std::optional<PresetFile> file = named; file; file = open_parent(*file)) {
      if (!travels_with(file->path, folder, shipped_presets()) || to_path(file->extends).is_absolute())
        return std::nullopt;
    }
    return named.preset;
  } catch (const UserError&) {
    return std::nullopt;
  }
}

std::vector<Setting> changes_between(const Preset& from, const Preset& to) {
  std::vector<Setting> changes;
  for (const Parameter& which : parameters()) {
    if (from[which] != to[which]) changes.push_back({which.key, to[which]});
  }
  return changes;
}

Json member_to_json(const Member& member, const Project& project, const Path& folder) {
  Json json{{"name", member.name}};
  // The changes are from what will be read, so that the member comes back as it is now.
  const std::optional<Preset> on_disk = travelling_preset(member.source.path, folder);
  if (on_disk) {
    json["preset"] = name_for_project(member.source.path, folder, shipped_presets());
  } else {
    json["preset"] = member.source.preset == Preset() ? Json("default") : preset_to_json(member.source.preset);
  }
  const std::vector<Setting> changes = changes_between(on_disk.value_or(member.source.preset), member.preset);
  if (!changes.empty()) json["set"] = settings_to_json(changes);
  json["figure"] = kFigureNames.at(static_cast<std::size_t>(member.look.figure));
  json["height"] = member.look.height;
  json["colour"] = fmt::format("#{:06X}", member.look.colour);
  for (const Context& context : project.contexts) {
    const auto own = member.in_contexts.find(context.name);
    if (own != member.in_contexts.end() && !own->second.empty())
      json["contexts"][context.name] = settings_to_json(own->second);
  }
  return with_unknown_keys(std::move(json), member.unknown_keys);
}

Json context_to_json(const Context& context, const Path& folder) {
  Json json{{"name", context.name}};
  const std::optional<Preset> on_disk = travelling_preset(to_path(context.like), folder);
  if (on_disk && changes_between(*on_disk, context.model).empty()) {
    json["like"] = name_for_project(to_path(context.like), folder, shipped_presets());
  } else if (context.model != Preset()) {
    json["like"] = preset_to_json(context.model);
  }
  return with_unknown_keys(std::move(json), context.unknown_keys);
}

Json check_to_json(const DesignerCheck& check, const Project& project) {
  Json json{{"check", check.kind}};
  if (check_kind(check.kind).unit != nullptr) json["amount"] = check.amount;
  if (check.member) {
    const auto index = static_cast<std::size_t>(*check.member);
    json["member"] = index < project.party.size() ? project.party[index].name : "";
  }
  if (!check.context.empty()) json["context"] = check.context;
  return with_unknown_keys(std::move(json), check.unknown_keys);
}

Json import_to_json(const ImportOptions& import) {
  Json json = Json::object();
  if (!import.walls.empty()) json["walls"] = import.walls;
  if (import.cell_size) json["cell_size"] = *import.cell_size;
  if (!import.mesh.axes.empty()) json["mesh_axes"] = import.mesh.axes;
  if (!import.mesh.unit.empty()) json["mesh_unit"] = import.mesh.unit;
  if (import.mesh.radius) json["mesh_radius"] = *import.mesh.radius;
  return json;
}

}  // namespace

std::string project_file_text(const Project& project, const Path& where) {
  const Path folder = full_path(where).parent_path();
  Json document{{"format", kProjectFormat}, {"version", kProjectVersion}, {"name", project.name}};
  document["party"] = Json::array();
  for (const Member& member : project.party) document["party"].push_back(member_to_json(member, project, folder));
  for (const Context& context : project.contexts) document["contexts"].push_back(context_to_json(context, folder));
  for (const DesignerCheck& check : project.checks) document["checks"].push_back(check_to_json(check, project));
  for (const Path& scenario : project.scenarios)
    document["scenarios"].push_back(name_for_project(scenario, folder, shipped_scenarios()));
  const auto add_part = [&](const std::string& key, Json part) {
    const auto unknown = project.unknown_keys_within.find(key);
    if (unknown != project.unknown_keys_within.end()) part = with_unknown_keys(std::move(part), unknown->second);
    if (!part.empty()) document[key] = std::move(part);
  };
  add_part("player", tuning_to_json(project.player));
  add_part("camera", rig_to_json(project.camera));
  const bool names_level = !project.holds_level && travels_with(project.level_path, folder, shipped_levels());
  add_part("level_import", import_to_json(names_level ? project.level_import : ImportOptions()));
  within(to_text(where), [&] { read_cast(document, folder, ignore_warning); });

  document = with_unknown_keys(std::move(document), project.unknown_keys);
  if (names_level) {
    document["level"] = name_for_project(project.level_path, folder, shipped_levels());
  } else if (*project.level != Level()) {
    document["level"] = level_to_json(*project.level);
  }
  std::string text = pretty(document);
  if (text.size() > kMaxProjectBytes) {
    throw UserError(
        tr("{}: the level is too large to go inside a project; save it in the project's folder", to_text(where)));
  }
  return text;
}

}  // namespace kite::lab
