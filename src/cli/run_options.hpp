// The options and the error handling that kite and kite-sandbox share.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>

#include "cli/program.hpp"
#include "lab/run/run_plan.hpp"

namespace kite::cli {

void add_preset_options(CLI::App& command, std::string& preset, std::vector<std::string>& settings);
void add_set_option(CLI::App& command, std::vector<std::string>& settings);
void add_log_options(CLI::App& command, lab::LogOptions& options);
// A command that reads no log also takes the names that logs' options have.
void add_mesh_options(CLI::App& command, lab::MeshOptions& options, bool has_no_log);
// `usual_context` says which is meant if none is named.
void add_project_options(CLI::App& command, lab::RunOptions& options, const std::string& usual_context);
void add_level_options(CLI::App& command, lab::RunOptions& options);
void add_run_options(CLI::App& command, lab::RunOptions& options);

// Parses the arguments, then runs `work`. Gives the exit status, having printed any error.
int run_program(CLI::App& program, int argc, char** argv, const std::function<int()>& work);

}  // namespace kite::cli
