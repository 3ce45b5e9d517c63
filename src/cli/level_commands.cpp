// kite level
#include <fmt/format.h>

#include <iostream>

#include "cli/commands.hpp"
#include "cli/program.hpp"
#include "lab/io/atomic_file.hpp"
#include "lab/level/level_limits.hpp"

namespace kite::cli {

using namespace lab;

int level_import(const Arguments& arguments) {
  const std::string& out = arguments.level_out;
  if (out.empty()) throw UserError("--out is empty; name a file to write, such as level.json");
  std::error_code ignored;
  const Path map = find_named_file(arguments.map_file, {}, shipped_levels(), "level");
  if (std::filesystem::equivalent(map, to_path(out), ignored))
    throw UserError(out + ": this is the map being imported; choose another name to write to");

  const OpenedLevel opened = open_level(arguments.map_file, arguments.map_options, warn);
  const Level& level = opened.level;
  const std::string content = level_file_text(level);
  if (content.size() > kMaxLevelBytes) {
    throw UserError(fmt::format("{}: as a level it is larger than the limit of {} MB; import a part of it",
                                arguments.map_file, kMaxLevelBytes / kMegabyte));
  }
  if (out == "-") {
    print(content);
  } else {
    save_file(to_path(out), content);
  }
  if (!opened.report.empty()) std::cerr << opened.report << '\n';
  const std::string parts = level.has_mesh()
                                ? fmt::format("faces {}, links {}", level.mesh.faces.size(), level.links.size())
                                : fmt::format("walls {}, hazards {}", level.walls.size(), level.hazards.size());
  std::cerr << fmt::format("{}: {}, spawn at ({:g}, {:g})\n", out, parts, level.spawn.x, level.spawn.y);
  return kExitDone;
}

}  // namespace kite::cli
