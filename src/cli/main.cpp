// kite: the commands and their options.
#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "cli/run_options.hpp"

namespace {

using namespace kite::cli;

class Commands {
 public:
  explicit Commands(CLI::App& program) {
    program.require_subcommand(1);
    program.footer("Example:\n  kite simulate --scenario breathing-fan --out trace.csv");
    add_run_commands(program);
    add_judge_commands(program);
    add_search_commands(program);
    add_preset_commands(
        *add(program, "preset", "Show, check and compare presets", "preset show dog > dog.json", nullptr));
    add_level_commands(
        *add(program, "level", "Import maps as levels", "level import town.tmx --out town.json", nullptr));
    add_project_commands(
        *add(program, "project", "Export a project's presets", "project export party.json --out presets", nullptr));
  }

  int run() const { return chosen_(arguments_); }

 private:
  using Handler = int (*)(const Arguments&);

  CLI::App* add(CLI::App& parent, const char* name, const char* summary, const std::string& example, Handler handler) {
    CLI::App* command = parent.add_subcommand(name, summary);
    command->footer("Example:\n  kite " + example);
    command->require_subcommand(handler == nullptr ? 1 : 0);
    if (handler != nullptr) command->callback([this, handler] { chosen_ = handler; });
    return command;
  }

  void add_run_commands(CLI::App& program) {
    const char* out_help = "Write the trace (CSV) here instead of to standard output";
    CLI::App* command = add(program, "simulate", "Run followers behind a track or a scenario",
                            "simulate --scenario hard-stop --set distance.min=2 --out trace.csv\n"
                            "  kite simulate --project party.json --context Town --track walk.csv",
                            simulate);
    add_run_options(*command, arguments_.run);
    command->add_option("--out", arguments_.out, out_help)->type_name("FILE");
    command->add_option("--record", arguments_.record, "Write a recording (.kite)")->type_name("FILE");

    command = add(program, "replay", "Play a recording or a game's capture as stored, or again with values pinned",
                  "replay take.kite --set timing.reaction_delay=0.6 --out trace.csv", replay);
    command->add_option("recording", arguments_.file, "A .kite or .kitecap file")->required();
    add_level_options(*command, arguments_.run);
    command->add_flag("--verify", arguments_.verify,
                      "Simulate again, and name the first tick that differs, or where a capture's redraw strays");
    add_preset_options(*command, arguments_.run.preset, arguments_.run.settings);
    command->add_option("--out", arguments_.out, out_help)->type_name("FILE");
  }

  void add_judge_commands(CLI::App& program) {
    CLI::App* graded =
        add(program, "grade", "Measure any follower, from positions alone", "grade our-game.csv --json", grade);
    graded->add_option("file", arguments_.file, "A recording, a capture, or a CSV with t,player_x,player_y,x,y")
        ->required();
    add_level_options(*graded, arguments_.run);
    add_log_options(*graded, arguments_.run.log);
    CLI::App* checked = add(program, "check", "Run scenarios against what they expect",
                            "check --preset dog\n  kite check --project party.json --context Town", check);
    add_project_options(*checked, arguments_.run, "all by default");
    CLI::App* swept = add(program, "sweep", "Find the values of one parameter that pass every scenario",
                          "sweep timing.reaction_delay --preset dog", sweep);
    swept->add_option("key", arguments_.key, "A parameter")->required();
    for (CLI::App* command : {checked, swept})
      command->add_option("scenario", arguments_.scenarios, "Names, files or folders; the shipped ones by default");
    for (CLI::App* command : {graded, checked, swept}) {
      add_preset_options(*command, arguments_.run.preset, arguments_.run.settings);
      command->add_flag("--json", arguments_.json, "Print the result as JSON");
    }
  }

  void add_search_commands(CLI::App& program) {
    CLI::App* fitted = add(program, "fit", "Find the values that best reproduce an example",
                           "fit example.csv --params timing.reaction_delay,distance.min --out fitted.json", fit);
    fitted->add_option("file", arguments_.file, "A recording, a capture, or a CSV with t,player_x,player_y,x,y")
        ->required();
    fitted->add_option("--params", arguments_.keys, "The parameters to fit")
        ->type_name("KEY,KEY")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->required();
    fitted->add_option("--follower", arguments_.follower, "Whose path to fit, from 0")->type_name("N");
    fitted->add_option("--out", arguments_.out, "Write the preset here")->type_name("FILE")->required();
    fitted->add_flag("--json", arguments_.json, "Print the result as JSON");

    add_level_options(*fitted, arguments_.run);
    add_log_options(*fitted, arguments_.run.log);
    CLI::App* hunted = add(
        program, "hunt", "Search for player moves that break a preset; exit 1 if one does",
        "hunt --preset mine.json --seed 7 --out fault.json\n  kite hunt --project party.json --out fault.json", hunt);
    add_project_options(*hunted, arguments_.run, "each in turn by default");
    hunted->add_option("--out", arguments_.out, "Write the scenario here, if one is found")
        ->type_name("FILE")
        ->required();
    hunted->add_option("--tries", arguments_.tries, "How many runs to try (default 400)")
        ->type_name("N")
        ->check(CLI::Range(1, 1000000));
    hunted->add_option("--level", arguments_.run.level, "Hunt in this level alone")->type_name("NAME_OR_FILE");
    hunted->add_option("--followers", arguments_.run.followers, "How many follow, 1 to 16")->type_name("N");
    for (CLI::App* command : {fitted, hunted}) {
      add_preset_options(*command, arguments_.run.preset, arguments_.run.settings);
      command->add_option("--seed", arguments_.seed, "The same seed gives the same result (default 1)")->type_name("N");
    }
  }

  void add_preset_commands(CLI::App& preset) {
    const char* preset_help = "A shipped preset's name, or a preset file";
    CLI::App* command = add(preset, "show", "Print a preset in full, as a game loads it",
                            "preset show dog --set distance.max=7", preset_show);
    command->add_option("preset", arguments_.run.preset, preset_help);
    add_set_option(*command, arguments_.run.settings);

    command = add(preset, "check", "Check a preset, and warn of values that cannot work together",
                  "preset check my-companion.json", preset_check);
    command->add_option("preset", arguments_.file, preset_help)->required();

    command = add(preset, "diff", "List the values that differ between two presets", "preset diff default bodyguard",
                  preset_diff);
    command->add_option("first", arguments_.file, preset_help)->required();
    command->add_option("second", arguments_.other_file, preset_help)->required();

    add(preset, "list", "List the shipped presets", "preset list", preset_list);

    command = add(preset, "schema", "Print a JSON Schema for preset files", "preset schema > preset.schema.json",
                  preset_schema);
    command->add_flag("--markdown", arguments_.markdown, "Print the parameter reference instead");
  }

  void add_level_commands(CLI::App& level) {
    CLI::App* command =
        add(level, "import", "Turn a navmesh, or a Tiled, LDtk or Moving AI map, into a level",
            "level import town.tmx --out town.json --walls \"Collisions,*_blocking\" --cell-size 0.5", level_import);
    command->add_option("map", arguments_.map_file, "An .obj, .tmx, .tmj, .json, .world, .ldtk or .map file")
        ->required();
    command->add_option("--out", arguments_.level_out, "Write the level (JSON) here")->type_name("FILE")->required();
    command
        ->add_option("--walls", arguments_.map_options.walls,
                     "What is solid, joined by commas: layer names (* matches anything), classes, ticked properties, "
                     "PROPERTY=VALUE, LAYER=VALUE, tile-shapes, or none. Guessed from the map by default")
        ->type_name("RULE");
    command->add_option("--cell-size", arguments_.map_options.cell_size, "The width of a tile or cell; 1 by default")
        ->type_name("METRES");
    add_mesh_options(*command, arguments_.map_options.mesh, true);
  }

  void add_project_commands(CLI::App& project) {
    CLI::App* command = add(project, "export", "Write a whole preset for each member in each context",
                            "project export party.json --out presets", project_export);
    command->add_option("project", arguments_.file, "A project file")->required();
    command->add_option("--out", arguments_.out, "Write them in this folder, which is made if need be")
        ->type_name("FOLDER")
        ->required();
  }

  Arguments arguments_;
  Handler chosen_ = nullptr;
};

}  // namespace

int main(int argc, char** argv) {
  CLI::App program("Kite: an RPG companion that follows the player naturally.", "kite");
  Commands commands(program);
  const kite::lab::ProgressWatcher watcher(print_slow_stages());
  return run_program(program, argc, argv, [&] { return commands.run(); });
}
