// What each command does, once its arguments are parsed. Each gives the exit status.
#pragma once

#include "lab/run/run_plan.hpp"

namespace kite::cli {

struct Arguments {
  lab::RunOptions run;
  std::string file;
  std::string other_file;
  std::string out;
  std::string record;
  bool verify = false;
  bool markdown = false;
};

int simulate(const Arguments& arguments);
int replay(const Arguments& arguments);

int preset_show(const Arguments& arguments);
int preset_check(const Arguments& arguments);
int preset_diff(const Arguments& arguments);
int preset_list(const Arguments& arguments);
int preset_schema(const Arguments& arguments);

}  // namespace kite::cli
