// kite project, and what --project means to the commands that judge
#include <numeric>

#include "cli/commands.hpp"
#include "cli/program.hpp"

namespace kite::cli {

using namespace lab;

std::optional<Project> chosen_project(const Arguments& arguments) {
  if (arguments.run.project.empty()) return std::nullopt;
  return with_preset(open_project(to_path(arguments.run.project), warn), arguments.run.preset, warn);
}

std::vector<std::size_t> chosen_contexts(const Arguments& arguments, const Project& project) {
  if (!arguments.run.context.empty())
    return {within("--context", [&] { return project.context_named(arguments.run.context); })};
  std::vector<std::size_t> all(project.contexts.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

int project_export(const Arguments& arguments) {
  for (const Path& path : export_project(open_project(to_path(arguments.file), warn), to_path(arguments.out)))
    print(to_text(path) + '\n');
  return kExitDone;
}

}  // namespace kite::cli
