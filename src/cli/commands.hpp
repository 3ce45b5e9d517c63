// What each command does, once its arguments are parsed. Each gives the exit status.
#pragma once

#include "lab/level/level_file.hpp"
#include "lab/project/project.hpp"
#include "lab/search/hunt.hpp"

namespace kite::cli {

struct Arguments {
  lab::RunOptions run;
  std::string file;
  std::string other_file;
  std::string out;
  std::string record;
  std::string map_file;
  std::string level_out;
  lab::ImportOptions map_options;
  std::vector<std::string> scenarios;
  std::string key;
  std::vector<std::string> keys;
  int follower = 0;
  std::uint64_t seed = 1;
  int tries = lab::HuntRequest().tries;
  bool json = false;
  bool verify = false;
  bool markdown = false;
};

// From --preset and --set.
lab::Preset chosen_preset(const Arguments& arguments);
lab::Take chosen_take(const Arguments& arguments);
// From --project and --preset.
std::optional<lab::Project> chosen_project(const Arguments& arguments);
// The one that --context names, or else all.
std::vector<std::size_t> chosen_contexts(const Arguments& arguments, const lab::Project& project);
// Who did what, and on a second line what was expected.
std::string failure_text(const lab::Failure& failure, const lab::RunPlan& plan, const std::string& indent);
// To the digits that a report in JSON gives.
inline double tidy(double value) { return std::round(value * 1e4) / 1e4; }
void refuse_same_file(const std::string& output, const std::vector<std::string>& others);

int simulate(const Arguments& arguments);
int replay(const Arguments& arguments);

int grade(const Arguments& arguments);
int check(const Arguments& arguments);
int sweep(const Arguments& arguments);
int fit(const Arguments& arguments);
int hunt(const Arguments& arguments);

int level_import(const Arguments& arguments);
int project_export(const Arguments& arguments);

int preset_show(const Arguments& arguments);
int preset_check(const Arguments& arguments);
int preset_diff(const Arguments& arguments);
int preset_list(const Arguments& arguments);
int preset_schema(const Arguments& arguments);

}  // namespace kite::cli
