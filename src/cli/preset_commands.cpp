// kite preset
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/program.hpp"
#include "lab/preset/advice.hpp"
#include "lab/preset/reference.hpp"

namespace kite::cli {

using namespace lab;

int preset_show(const Arguments& arguments) {
  print(export_preset(plan_run(arguments.run, warn).preset()));
  return kExitDone;
}

int preset_check(const Arguments& arguments) {
  const Preset preset = open_preset(arguments.file, warn).preset;
  for (const Advice& advice : advise(preset, {}))
    warn(fmt::format("{}: {}: {}", arguments.file, advice.key, advice.text));
  print(arguments.file + ": ok\n");
  return kExitDone;
}

int preset_diff(const Arguments& arguments) {
  const Preset first = open_preset(arguments.file, warn).preset;
  const Preset second = open_preset(arguments.other_file, warn).preset;
  for (const Parameter& which : parameters()) {
    if (first[which] != second[which])
      print(fmt::format("{}: {} -> {}\n", which.key, which.format(first[which]), which.format(second[which])));
  }
  return kExitDone;
}

int preset_list(const Arguments& /*arguments*/) {
  for (const std::string& name : json_names_in(shipped_presets())) {
    print(fmt::format("{:<18}{}\n", name, open_preset(name, warn, shipped_presets()).preset.notes));
  }
  return kExitDone;
}

int preset_schema(const Arguments& arguments) {
  print(arguments.markdown ? parameter_reference() : lab::preset_schema());
  return kExitDone;
}

}  // namespace kite::cli
