#include "lab/level/tiled/classes.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "lab/io/language.hpp"
#include "lab/level/tiled/document.hpp"
#include "text/words.hpp"

namespace kite::lab::tiled {
namespace {

constexpr std::size_t kMostProperties = 1000;  // of one thing, since classes can hold each other without end
constexpr std::ptrdiff_t kDeepestMember = 4;

// A project, or the files that Tiled exports types to and kept them in before there were projects.
std::vector<Path> type_files_from(const Path& folder) {
  std::error_code failed;
  Path at = std::filesystem::weakly_canonical(std::filesystem::absolute(folder / ".", failed), failed);
  for (Path below; at != below; below = std::exchange(at, at.parent_path())) {
    std::vector<Path> files;
    for (std::filesystem::directory_iterator entry(at, failed), end; entry != end; entry.increment(failed)) {
      const std::string name = text::lower_case(to_text(entry->path().filename()));
      if (name.ends_with(".tiled-project") || name == "propertytypes.json" || name == "objecttypes.xml" ||
          name == "objecttypes.json")
        files.push_back(entry->path());
    }
    std::ranges::sort(files, {},
                      [](const Path& file) { return std::pair(file.extension() != ".tiled-project", file); });
    if (!files.empty()) return files;
  }
  return {};
}

const Json& members_of(const Json& type) {
  const JsonObject object(type);
  return list_or_none(object, object.has("members") ? "members" : "properties");
}

std::string type_of_property(const JsonObject& property) {
  return property.text("propertytype", property.text("propertyType"));
}

}  // namespace

Classes::Classes(const Path& folder, const Warn& warn) {
  for (const Path& file : type_files_from(folder)) {
    try {
      read_types(file);
    } catch (const std::runtime_error& error) {
      warn(tr("{}: {}; the defaults of its classes are unknown", to_text(file), message_of(error)));
    }
  }
}

void Classes::read_types(const Path& file) {
  const Json document = parse_document(read_linked_file(file));
  std::vector<std::string> added;
  for (const Json& type : document.is_array() ? document : list_or_none(JsonObject(document), "propertyTypes")) {
    const std::string name = JsonObject(type).text("name");
    if (types_.try_emplace(name, std::make_shared<const Json>(type)).second) added.push_back(name);
  }
  for (const std::string& name : added) add_properties(defaults_[name], members_of(*types_[name]));
  if (file.extension() != ".tiled-project" || !document.is_object()) return;
  const Path older = to_path(JsonObject(document).text("objectTypesFile"));
  if (!older.empty() && older.extension() != ".tiled-project") read_types(file.parent_path() / older);
}

std::vector<std::string> Classes::enum_values(const Json& type, const Json& value) {
  if (value.is_string()) return text::split(value.get<std::string>(), ',');
  std::vector<std::string> chosen;
  if (!value.is_number_integer()) return chosen;
  const auto number = value.get<std::uint64_t>();
  const bool is_flags = type.contains("valuesAsFlags") && type["valuesAsFlags"] == true;
  const Json& names = list_or_none(JsonObject(type), "values");
  for (std::size_t at = 0; at < names.size(); ++at) {
    const bool is_set = is_flags ? at < 64 && (number >> at & 1U) != 0 : number == at;
    if (is_set && names[at].is_string()) chosen.push_back(names[at].get<std::string>());
  }
  return chosen;
}

void Classes::add_property(Traits& traits, const std::string& name, const std::string& type, const Json& value) const {
  if (traits.properties.size() >= kMostProperties || std::ranges::count(name, '.') > kDeepestMember) return;
  static const Json unknown = Json::object();
  const Json& definition = types_.contains(type) ? *types_.at(type) : unknown;
  if (value.is_object()) {
    if (!traits.properties.try_emplace(name).second) return;
    Json rest = value;
    for (const Json& entry : members_of(definition)) {
      const JsonObject member(entry);
      const std::string key = member.text("name");
      Json merged = entry.value("value", Json());
      if (rest.contains(key)) merged.merge_patch(rest[key]);
      rest.erase(key);
      add_property(traits, name + '.' + key, type_of_property(member), merged);
    }
    for (const auto& member : rest.items()) add_property(traits, name + '.' + member.key(), "", member.value());
    return;
  }
  if (!value.is_primitive()) return;
  const std::vector<std::string> chosen = type.empty() ? std::vector<std::string>() : enum_values(definition, value);
  MapMarks& marks = traits.properties[name] = {};
  if (chosen.empty()) marks.push_back(property_mark(name, value.is_string() ? value.get<std::string>() : value.dump()));
  for (const std::string& one : chosen) marks.insert(marks.end(), {property_mark(name, one), name_mark(one)});
}

// Before Tiled 1.2 they were one object, and not a list.
void Classes::add_properties(Traits& traits, const Json& properties) const {
  if (properties.is_object()) {
    for (const auto& property : properties.items()) add_property(traits, property.key(), "", property.value());
  } else if (properties.is_array()) {
    for (const Json& entry : properties) {
      const JsonObject property(entry);
      add_property(traits, property.text("name"), type_of_property(property), entry.value("value", Json()));
    }
  }
}

Traits Classes::traits_of(const JsonObject& json, bool type_is_class) const {
  const auto named = [&](const char* key) { return json.has(key) && json.at(key).is_string() ? json.text(key) : ""; };
  Traits traits{named("class"), {}};
  if (traits.class_name.empty() && type_is_class) traits.class_name = named("type");
  if (json.has("properties")) add_properties(traits, json.at("properties"));
  return traits;
}

MapMarks Classes::marks_of(std::initializer_list<const Traits*> chain) const {
  const auto* const classed = std::ranges::find_if(chain, [](const Traits* one) { return !one->class_name.empty(); });
  std::set<std::string> seen;
  const auto unseen_in = [&](const Traits& traits) {
    MapMarks place;
    for (const auto& [name, marks] : traits.properties) {
      if (seen.insert(name).second) add_outside(place, marks);
    }
    return place;
  };
  std::vector<MapMarks> places;
  for (const Traits* traits : chain) places.push_back(unseen_in(*traits));
  if (classed != chain.end()) {
    const std::string& name = (*classed)->class_name;
    MapMarks of_class = defaults_.contains(name) ? unseen_in(defaults_.at(name)) : MapMarks();
    of_class.push_back(class_mark(name));
    places.insert(places.begin() + (classed - chain.begin()) + 1, std::move(of_class));
  }
  MapMarks marks;
  for (MapMarks& place : places) add_place(marks, std::move(place));
  return marks;
}

MapMarks Classes::marks_of(const JsonObject& json, bool type_is_class) const {
  const Traits traits = traits_of(json, type_is_class);
  return marks_of({&traits});
}

}  // namespace kite::lab::tiled
