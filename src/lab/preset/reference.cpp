#include "lab/preset/reference.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "lab/preset/preset_file.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

Json schema_of(const Parameter& which) {
  const kite_param_info& info = which.info;
  Json schema{{"title", info.label}, {"description", info.help}, {"default", value_to_json(which, info.default_value)}};
  if (info.kind == KITE_PARAM_NUMBER) {
    schema.update({{"type", "number"}, {"minimum", info.lowest}, {"maximum", info.highest}, {"x-unit", info.unit}});
  } else if (info.kind == KITE_PARAM_CHOICE) {
    schema.update({{"type", "string"}, {"enum", which.choices}});
  } else {
    schema["type"] = "boolean";
  }
  return schema;
}

}  // namespace

std::string preset_schema() {
  Json properties{
      {"format", {{"const", "kite-preset"}}},
      {"version", {{"type", "integer"}, {"minimum", 1}, {"maximum", preset_to_json({})["version"]}}},
      {"name", {{"type", "string"}}},
      {"notes", {{"type", "string"}}},
      {"extends", {{"type", "string"}, {"description", "A shipped preset's name, or a path from this file."}}}};
  for (const Parameter& which : parameters()) {
    properties[which.group]["type"] = "object";
    properties[which.group]["properties"][which.name] = schema_of(which);
  }
  return pretty({{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                 {"title", "Kite preset"},
                 {"type", "object"},
                 {"properties", properties}});
}

std::string parameter_reference() {
  std::string page =
      "# Parameters\n\n"
      "<!-- Generated: kite preset schema --markdown > docs/parameters.md -->\n\n"
      "Units are metres, seconds and degrees. Fan angles are from the player's rear axis. A value outside its range "
      "is\n"
      "refused, as is Min above Max or Max above the recover distance. [The model](model.md) shows how they work "
      "together.\n";
  std::string group;
  for (const Parameter& which : parameters()) {
    if (std::exchange(group, which.group) != which.group) {
      page +=
          fmt::format("\n## {}\n\n| Key | In the sandbox | Default | Range | What it does |\n|---|---|---|---|---|\n",
                      group_title(group));
    }
    const kite_param_info& info = which.info;
    const std::string unit = *info.unit == '\0' ? "" : fmt::format(" {}", info.unit);
    const std::string range =
        which.choices.empty() ? fmt::format("{} to {}", info.lowest, info.highest) : text::join(which.choices, ", ");
    page += fmt::format("| `{}` | {} | {}{} | {} | {} |\n", which.key, info.label, which.format(info.default_value),
                        unit, range, info.help);
  }
  return page;
}

}  // namespace kite::lab
