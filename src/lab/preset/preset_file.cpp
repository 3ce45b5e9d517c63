#include "lab/preset/preset_file.hpp"

#include "lab/io/language.hpp"
#include "lab/limits.hpp"
#include "lab/preset/refusals.hpp"
#include "text/relaxed_json.hpp"

namespace kite::lab {
namespace {

constexpr std::size_t kLongestAncestry = 64;

// Lays `extra` over `document`, group by group.
void merge_groups(Json& document, const Json& extra) {
  for (const auto& entry : extra.items()) {
    Json& target = document[entry.key()];
    if (target.is_object() && entry.value().is_object()) {
      target.update(entry.value());
    } else {
      target = entry.value();
    }
  }
}

Json unknown_keys_of(const Preset& preset) {
  return preset.unknown_keys.empty() ? Json::object() : Json::parse(preset.unknown_keys);
}

void keep_unknown_keys(Preset& preset, Json document) {
  for (const char* key : {"format", "version", "name", "notes", "extends"}) document.erase(key);
  for (const Parameter& which : parameters()) {
    document.erase(which.key);
    if (!document.contains(which.group)) continue;
    document[which.group].erase(which.name);
    if (document[which.group].empty()) document.erase(which.group);
  }
  Json unknown = unknown_keys_of(preset);
  merge_groups(unknown, document);
  preset.unknown_keys = unknown.empty() ? "" : unknown.dump();
}

void lay_over(Preset& preset, const Json& document, const std::string& default_name, const Warn& warn) {
  preset.load_values(document.dump(), warn);
  preset.name = JsonObject(document).text("name", default_name);
  preset.notes = JsonObject(document).text("notes");
  keep_unknown_keys(preset, document);
}

Path find_parent(const PresetFile& child) {
  const Path folder = child.path.has_parent_path() ? child.path.parent_path() : Path(".");
  const Path found = find_named_file(child.extends, folder, shipped_presets(), "preset");
  // A designer's own dog.json may extend the shipped "dog".
  const Path shipped = shipped_presets() / to_path(child.extends + ".json");
  const bool names_itself = std::filesystem::equivalent(found, child.path);
  return names_itself && std::filesystem::exists(shipped) ? shipped : found;
}

PresetFile read_preset(const Path& path, const Warn& warn, std::vector<Path> descendants) {
  return within(to_text(path), [&] {
    const auto is_this = [&](const Path& other) { return std::filesystem::equivalent(other, path); };
    if (std::ranges::any_of(descendants, is_this))
      throw UserError(tr("this preset extends itself; break the cycle of \"extends\""));
    if (descendants.size() > kLongestAncestry) throw UserError(tr("\"extends\" is nested more than 64 deep"));
    descendants.push_back(path);

    const Json document = text::parse_json(read_file(path, kMaxDocumentBytes));
    text::check_format(document, "kite-preset", kPresetVersion);
    PresetFile file{path, {}, JsonObject(document).text("extends"), {}};
    if (!file.extends.empty()) {
      file.parent = within("extends", [&] { return read_preset(find_parent(file), warn, descendants).preset; });
    }
    file.preset = file.parent;
    lay_over(file.preset, document, to_text(path.stem()), warn_within(to_text(path), warn));
    return file;
  });
}

Json to_json(const Preset& preset, const std::string& extends, const Preset& parent) {
  Json document{{"format", "kite-preset"}, {"version", kPresetVersion}, {"name", preset.name}, {"notes", preset.notes}};
  if (!extends.empty()) document["extends"] = extends;
  for (const Parameter& which : parameters()) {
    if (extends.empty() || preset[which] != parent[which])
      document[which.group][which.name] = value_to_json(which, preset[which]);
  }
  merge_groups(document, unknown_keys_of(preset));
  return document;
}

Setting setting_from_json(const std::string& key, const Json& value) {
  return {key, parameter(key).parse(value.is_string() ? value.get<std::string>() : value.dump())};
}

}  // namespace

Path shipped_presets() { return shipped_folder() / "presets"; }

PresetFile open_preset(const std::string& name_or_file, const Warn& warn, const Path& base) {
  return read_preset(find_named_file(name_or_file, base, shipped_presets(), "preset"), warn, {});
}

std::optional<PresetFile> open_parent(const PresetFile& child) {
  if (child.extends.empty()) return std::nullopt;
  return within(to_text(child.path), [&] { return read_preset(find_parent(child), ignore_warning, {child.path}); });
}

std::vector<Path> lineage_of(const PresetFile& file) {
  std::vector<Path> paths;
  try {
    for (std::optional<PresetFile> next = file; next; next = open_parent(*next)) paths.push_back(next->path);
  } catch (const UserError&) {
    return paths;
  }
  return paths;
}

Preset read_held_preset(const Json& entry, const Warn& warn) {
  if (!entry.is_object()) throw UserError(tr("it should be a preset's name or path in quotes, or a preset: { ... }"));
  if (entry.contains("extends"))
    throw UserError(tr("a preset inside another file cannot have \"extends\"; name the parent, and use \"set\""));
  Preset preset;
  lay_over(preset, entry, preset.name, warn);
  return preset;
}

Json preset_to_json(const Preset& preset) { return to_json(preset, "", preset); }

Preset preset_from_json(const Json& document) {
  Preset preset;
  lay_over(preset, document, preset.name, ignore_warning);
  return preset;
}

std::string export_preset(const Preset& preset) { return pretty(preset_to_json(preset)); }

std::string preset_file_text(const PresetFile& file) { return pretty(to_json(file.preset, file.extends, file.parent)); }

Json value_to_json(const Parameter& which, double value) {
  if (which.info.kind == KITE_PARAM_SWITCH) return value != 0;
  return which.info.kind == KITE_PARAM_CHOICE ? Json(which.format(value)) : Json(value);
}

std::vector<Setting> settings_from_json(const Json& object) {
  if (!object.is_object()) throw UserError(tr("it should be an object such as {\"timing.reaction_delay\": 0.7}"));
  std::vector<Setting> settings;
  for (const auto& entry : object.items()) {
    if (!entry.value().is_object()) {
      settings.push_back(setting_from_json(entry.key(), entry.value()));
      continue;
    }
    for (const auto& member : entry.value().items())
      settings.push_back(setting_from_json(entry.key() + '.' + member.key(), member.value()));
  }
  return settings;
}

Json settings_to_json(const std::vector<Setting>& settings) {
  Json object = Json::object();
  for (const Setting& setting : settings) object[setting.key] = value_to_json(parameter(setting.key), setting.value);
  return object;
}

}  // namespace kite::lab
