#include "lab/project/project_reader.hpp"

#include <fmt/format.h>

#include <charconv>

#include "lab/io/language.hpp"
#include "lab/io/large_json.hpp"
#include "lab/io/numbers.hpp"
#include "lab/io/outer_keys.hpp"
#include "lab/io/unknown_keys.hpp"
#include "lab/level/level_json.hpp"
#include "lab/project/places.hpp"
#include "lab/scenario/scenario.hpp"
#include "text/relaxed_json.hpp"

namespace kite::lab {
namespace {

// Calls `read(entry, warn)` for each entry of a list, if there is one.
template <typename Read>
void read_each(const JsonObject& object, const std::string& key, std::size_t most, const Warn& warn, const Read& read) {
  if (!object.has(key)) return;
  const Json& list = object.list(key);
  if (list.size() > most) throw UserError(tr("{} has {} entries; the limit is {}", key, list.size(), most));
  for (std::size_t index = 0; index < list.size(); ++index) {
    const std::string where = fmt::format("{}[{}]", key, index);
    within(where, [&] { read(list[index], warn_within(where, warn)); });
  }
}

template <typename Named>
std::string new_name(const JsonObject& object, const std::vector<Named>& others, const std::string& fallback) {
  const std::string name = object.text("name", fallback);
  if (trimmed(name).empty()) throw UserError(tr("it needs a name, such as \"name\": \"Rex\""));
  if (std::ranges::any_of(others,
                          [&](const Named& other) { return text::lower_case(other.name) == text::lower_case(name); }))
    throw UserError(tr("the name \"{}\" is used twice; give each its own", text::abridged(name)));
  return name;
}

bool names_nothing(const Json& entry) { return entry.is_string() && entry.get<std::string>().empty(); }

PresetFile read_source(const Json& entry, const Path& folder, const Warn& warn) {
  if (!entry.is_string()) return {{}, read_held_preset(entry, warn), {}, {}};
  return open_preset(to_text(find_for_project(entry.get<std::string>(), folder, shipped_presets(), "preset")), warn);
}

Context read_context(const Json& entry, const Project& project, const Path& folder, const Warn& warn) {
  const JsonObject object(entry);
  Context context{new_name(object, project.contexts, "")};
  context.unknown_keys = unknown_keys_in(entry, "", {"name", "like"}, warn);
  if (!object.has("like") || names_nothing(object.at("like"))) return context;
  const PresetFile model = within("like", [&] { return read_source(object.at("like"), folder, warn); });
  const std::string shipped = shipped_name(model.path, shipped_presets());
  context.like = shipped.empty() ? to_text(model.path) : shipped;
  context.model = model.preset;
  return context;
}

Look read_look(const JsonObject& object, Look look) {
  if (object.has("figure")) {
    const auto place = std::ranges::find(kFigureNames, object.word("figure")) - kFigureNames.begin();
    if (place == std::ssize(kFigureNames)) object.refuse("figure", tr("\"biped\" or \"quadruped\""));
    look.figure = static_cast<Figure>(place);
  }
  look.height = object.number("height", kLeastHeight, kMostHeight, look.height);
  if (!object.has("colour")) return look;
  const std::string colour = object.text("colour");
  const char* end = colour.data() + colour.size();
  if (colour.size() != 7 || colour[0] != '#' || std::from_chars(colour.data() + 1, end, look.colour, 16).ptr != end)
    object.refuse("colour", tr("red, green and blue in hexadecimal, such as \"#56B4E9\""));
  return look;
}

// A value out of range is an error. One that no longer goes with the member's others is kept, and gives way.
void read_own_changes(Member& member, const Json& changes, const Project& project, const Warn& warn) {
  const JsonObject object(changes);
  for (const auto& entry : changes.items()) {
    const Context& context = project.contexts[project.context_named(entry.key())];
    const auto own = within(context.name, [&] {
      const std::vector<Setting> settings = settings_from_json(entry.value());
      for (const Setting& setting : settings) check_setting(setting);
      return settings;
    });
    const Preset result = in_context(member.preset, context, own);
    for (const Setting& setting : own) {
      if (result.get(setting.key) == setting.value) continue;
      warn(tr("{} is {} in {}, which does not go with the member's other values; it is left at {}", setting.key,
              setting.value, context.name, result.get(setting.key)));
    }
    if (!own.empty()) member.in_contexts[context.name] = own;
  }
}

Member read_member(const Json& entry, const Project& project, const Path& folder, const Warn& warn) {
  const JsonObject object(entry);
  const auto number = static_cast<int>(project.party.size());
  Member member{new_name(object, project.party, fmt::format("Follower {}", number))};
  member.unknown_keys =
      unknown_keys_in(entry, "", {"name", "preset", "set", "figure", "height", "colour", "contexts"}, warn);
  member.source = within("preset", [&] { return read_source(entry.value("preset", Json("default")), folder, warn); });
  member.preset = member.source.preset;
  if (object.has("set")) within("set", [&] { member.preset.set(settings_from_json(object.at("set"))); });
  member.look = read_look(object, usual_look(member.source, number));
  if (object.has("contexts"))
    within("contexts", [&] { read_own_changes(member, object.at("contexts"), project, warn); });
  return member;
}

int member_at(const JsonObject& object, const Project& project) {
  std::vector<std::string> names;
  for (const Member& member : project.party) {
    if (text::lower_case(member.name) == text::lower_case(object.text("member"))) return static_cast<int>(names.size());
    names.push_back(member.name);
  }
  object.refuse("member", tr("one of: {}", text::join(names, ", ")));
}

DesignerCheck read_check(const Json& entry, const Project& project, const Warn& warn) {
  const JsonObject object(entry);
  object.text("check");
  const CheckKind& kind = check_kind(object.word("check"));
  DesignerCheck check{kind.key};
  check.unknown_keys = unknown_keys_in(entry, "", {"check", "amount", "member", "context"}, warn);
  if (kind.unit != nullptr) {
    check.amount = object.number("amount", kind.lowest, kind.highest);
  } else if (object.has("amount")) {
    throw UserError(tr("\"{}\" takes no amount; leave out \"amount\"", kind.key));
  }
  if (object.has("member")) check.member = member_at(object, project);
  if (object.has("context")) check.context = project.contexts[project.context_named(object.text("context"))].name;
  return check;
}

// Calls `read(object)` for a part of the document, if it has it.
template <typename Read>
void read_part(Project& project, const Json& document, const std::string& key, const std::vector<std::string>& known,
               const Warn& warn, const Read& read) {
  if (!document.contains(key)) return;
  within(key, [&] { read(JsonObject(document[key])); });
  project.unknown_keys_within[key] = unknown_keys_in(document[key], key + ".", known, warn);
}

std::vector<std::string> keys_of(const Json& object) {
  std::vector<std::string> keys;
  for (const auto& item : object.items()) keys.push_back(item.key());
  return keys;
}

ImportOptions read_import(const JsonObject& object) {
  constexpr double kMost = 1e6;  // the level's own reader knows the ranges
  ImportOptions import{object.text("walls"), {}, {object.text("mesh_axes"), object.text("mesh_unit"), {}}};
  if (object.has("cell_size")) import.cell_size = object.number("cell_size", 0, kMost);
  if (object.has("mesh_radius")) import.mesh.radius = object.number("mesh_radius", 0, kMost);
  return import;
}

void read_project_level(Project& project, const Json& entry, const Path& folder, const Warn& warn) {
  project.holds_level = entry.is_object();
  if (project.holds_level) {
    project.level = std::make_shared<Level>(read_level_json(entry.dump(), warn_within("level", warn)));
    return;
  }
  if (!entry.is_string()) throw UserError(tr("it should be a level's name or path in quotes, or a level: { ... }"));
  if (names_nothing(entry)) return;
  project.level_path = find_for_project(entry.get<std::string>(), folder, shipped_levels(), "level");
  project.level = std::make_shared<Level>(open_level(to_text(project.level_path), project.level_import, warn).level);
}

// One that is missing stays listed, and stops only the checks.
Path read_scenario_path(const Json& entry, const Path& folder, const Warn& warn) {
  if (!entry.is_string()) throw UserError(tr("it should be a scenario's path in quotes"));
  try {
    return find_for_project(entry.get<std::string>(), folder, shipped_scenarios(), "scenario");
  } catch (const UserError&) {
    warn(tr("the scenario \"{}\" is missing", text::abridged(entry.get<std::string>())));
    return full_path(folder / to_path(entry.get<std::string>()));
  }
}

}  // namespace

Project read_cast(const Json& document, const Path& folder, const Warn& warn) {
  text::check_format(document, kProjectFormat, kProjectVersion);
  const JsonObject object(document);
  Project project;
  project.name = object.text("name");
  project.unknown_keys = unknown_keys_in(document, "",
                                         {"format", "version", "name", "party", "contexts", "level", "level_import",
                                          "player", "camera", "checks", "scenarios"},
                                         warn);
  if (!object.has("contexts")) project.contexts = shipped_contexts();
  read_each(object, "contexts", kMaxContexts, warn, [&](const Json& entry, const Warn& warn_there) {
    project.contexts.push_back(read_context(entry, project, folder, warn_there));
  });
  if (project.contexts.empty())
    object.refuse("contexts", tr("at least one context, such as [{\"name\": \"Explore\"}]"));
  if (object.list("party").empty())
    object.refuse("party", tr("at least one member, such as [{\"name\": \"Rex\", \"preset\": \"dog\"}]"));
  read_each(object, "party", KITE_MAX_FOLLOWERS, warn, [&](const Json& entry, const Warn& warn_there) {
    project.party.push_back(read_member(entry, project, folder, warn_there));
  });
  read_each(object, "checks", kMaxChecks, warn, [&](const Json& entry, const Warn& warn_there) {
    project.checks.push_back(read_check(entry, project, warn_there));
  });
  read_part(project, document, "player", keys_of(tuning_to_json({})), warn,
            [&](const JsonObject& part) { project.player = tuning_from_json(part); });
  read_part(project, document, "camera", keys_of(rig_to_json({})), warn,
            [&](const JsonObject& part) { project.camera = rig_from_json(part); });
  read_part(project, document, "level_import", {"walls", "cell_size", "mesh_axes", "mesh_unit", "mesh_radius"}, warn,
            [&](const JsonObject& part) { project.level_import = read_import(part); });
  return project;
}

Project open_project(const Path& path, const Warn& warn) {
  return within(to_text(path), [&] {
    const Warn warn_here = warn_within(to_text(path), warn);
    const Path folder = full_path(path).parent_path();
    const LargeJson document(text::parse_json(read_file(path, kMaxProjectBytes)));
    Project project = read_cast(*document, folder, warn_here);
    const JsonObject object(*document);
    if (!object.has("name")) project.name = to_text(path.stem());
    if (object.has("level"))
      within("level", [&] { read_project_level(project, object.at("level"), folder, warn_here); });
    read_each(object, "scenarios", kMaxChecks, warn_here, [&](const Json& entry, const Warn& warn_there) {
      project.scenarios.push_back(read_scenario_path(entry, folder, warn_there));
    });
    return project;
  });
}

bool is_project_file(const Path& path) {
  try {
    const std::string json = text::decode(read_file(path, kMaxProjectBytes));
    auto keys = outer_keys(json);
    // A preset's "party" is a group of values.
    return keys.contains("format") ? keys["format"] == fmt::format("\"{}\"", kProjectFormat) : keys["party"] == "[";
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace kite::lab
