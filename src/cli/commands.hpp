// What each command does, once its arguments are parsed. Each gives the exit status.
#pragma once

#include "lab/level/level_file.hpp"
#include "lab/run/run_plan.hpp"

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
  bool verify = false;
  bool markdown = false;
};

int simulate(const Arguments& arguments);
int replay(const Arguments& arguments);

int level_import(const Arguments& arguments);

int preset_show(const Arguments& arguments);
int preset_check(const Arguments& arguments);
int preset_diff(const Arguments& arguments);
int preset_list(const Arguments& arguments);
int preset_schema(const Arguments& arguments);

}  // namespace kite::cli
