#include "cli/run_options.hpp"

#include <iostream>

#include "cli/interruption.hpp"

namespace kite::cli {

void add_set_option(CLI::App& command, std::vector<std::string>& settings) {
  command.add_option("--set", settings, "Set one parameter; may be repeated")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

void add_preset_options(CLI::App& command, std::string& preset, std::vector<std::string>& settings) {
  command.add_option("--preset", preset, "A shipped preset's name, or a preset file")->type_name("NAME_OR_FILE");
  add_set_option(command, settings);
}

void add_log_options(CLI::App& command, lab::LogOptions& options) {
  const char* group = "Reading another program's CSV";
  const auto add = [&](const char* name, auto& value, const char* kind, const char* help) {
    return command.add_option(name, value, help)->type_name(kind)->group(group);
  };
  add("--encoding", options.encoding, "NAME", "The text's encoding if it is not UTF-8 or UTF-16, such as GBK");
  add("--time-unit", options.time_unit, "UNIT", "s, ms or us");
  add("--fps", options.fps, "N", "The time is a count of frames, so many a second");
  add("--length-unit", options.length_unit, "UNIT", "m, cm, mm, or the unit's size in metres");
  add("--angle-unit", options.angle_unit, "UNIT", "deg or rad");
  add("--axes", options.axes, "A,B", "The axes that lie on the ground: x,z (Unity), x,-y (Unreal), x,-z (Godot)");
  add("--columns", options.columns, "NAME=HEADING,...",
      "What the columns are called, such as t=Clock,x=PosX,facing=Yaw")
      ->delimiter(',')
      ->allow_extra_args(false);
  add("--facing-zero", options.facing_zero, "DEGREES", "Where a facing of 0 points: 90 for Unity and Godot");
  command.add_flag("--clockwise", options.clockwise, "Facing grows clockwise, as in Unity and Unreal")->group(group);
}

void add_mesh_options(CLI::App& command, lab::MeshOptions& options, bool has_no_log) {
  const auto add = [&](std::string name, const char* as_for_logs, auto& value, const char* kind, const char* help) {
    if (has_no_log) name += as_for_logs;
    command.add_option(name, value, help)->type_name(kind)->group("Reading a navmesh (OBJ)");
  };
  add("--mesh-axes", ",--axes", options.axes, "A,B",
      "The axes that lie on the ground: x,-z (Y up, the default) or x,y (Z up)");
  add("--mesh-unit", ",--length-unit", options.unit, "UNIT", "m, cm, mm, or the unit's size in metres");
  add("--mesh-radius", "", options.radius, "METRES", "The agent radius that it was baked for (default 0.3)");
}

void add_project_options(CLI::App& command, lab::RunOptions& options, const std::string& usual_context) {
  command
      .add_option("--project", options.project, "A project file: the party, level and player. Other options go over it")
      ->type_name("FILE");
  command.add_option("--context", options.context, "One of the project's contexts, such as Town; " + usual_context)
      ->type_name("NAME");
}

void add_level_options(CLI::App& command, lab::RunOptions& options) {
  command
      .add_option("--level", options.level,
                  "A shipped level's name, a level file, a navmesh, or a Tiled, LDtk or Moving AI map")
      ->type_name("NAME_OR_FILE");
  command.add_option("--walls", options.import.walls, "Which of a map's layers are walls; see kite level import")
      ->type_name("RULE");
  command.add_option("--cell-size", options.import.cell_size, "The size of a map's tiles (default 1)")
      ->type_name("METRES");
  add_mesh_options(command, options.import.mesh, false);
}

void add_run_options(CLI::App& command, lab::RunOptions& options) {
  command.add_option("--track", options.track, "The player's path: CSV with t,x,y and optionally facing")
      ->type_name("FILE");
  command.add_option("--scenario", options.scenario, "A shipped scenario's name, or a scenario file")
      ->type_name("NAME_OR_FILE");
  add_project_options(command, options, "the first by default");
  add_preset_options(command, options.preset, options.settings);
  add_level_options(command, options);
  command.add_option("--followers", options.followers, "How many follow, 1 to 16")->type_name("N");
  command.add_option("--hz", options.hz, "Ticks a second, 5 to 1000 (default 60)")->type_name("N");
  add_log_options(command, options.log);
}

int run_program(CLI::App& program, int argc, char** argv, const std::function<int()>& work) {
  end_cleanly_if_interrupted();
  program.set_version_flag("--version", program.get_name() + " " + kite_version());
  try {
    program.parse(argc, program.ensure_utf8(argv));
    return work();
  } catch (const CLI::ParseError& error) {
    // CLI11 would say only that a command is required.
    if (const std::vector<std::string> unknown = program.remaining(true);
        error.get_exit_code() != 0 && !unknown.empty()) {
      std::cerr << "error: \"" << unknown.front() << "\" is not a command or option here; --help lists them\n";
      return kExitBadInput;
    }
    return program.exit(error) == 0 ? kExitDone : kExitBadInput;
  } catch (const std::bad_alloc&) {
    std::cerr << "error: out of memory\n";
  } catch (const std::exception& error) {
    end_if_a_pipe_was_closed();
    std::cerr << "error: " << error.what() << '\n';
  }
  return kExitBadInput;
}

}  // namespace kite::cli
