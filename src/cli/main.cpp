// kite: the commands and their options.
#include "cli/commands.hpp"
#include "cli/run_options.hpp"

namespace {

using namespace kite::cli;

class Commands {
 public:
  explicit Commands(CLI::App& program) {
    program.require_subcommand(1);
    program.footer("Example:\n  kite simulate --scenario breathing-fan --out trace.csv");
    add_run_commands(program);
    add_preset_commands(
        *add(program, "preset", "Show, check and compare presets", "preset show dog > dog.json", nullptr));
    add_level_commands(
        *add(program, "level", "Import maps as levels", "level import town.tmx --out town.json", nullptr));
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
                            "simulate --scenario hard-stop --set distance.min=2 --out trace.csv", simulate);
    add_run_options(*command, arguments_.run);
    command->add_option("--out", arguments_.out, out_help)->type_name("FILE");
    command->add_option("--record", arguments_.record, "Write a recording (.kite)")->type_name("FILE");

    command = add(program, "replay", "Play a recording as stored, or again with values pinned",
                  "replay take.kite --set timing.reaction_delay=0.6 --out trace.csv", replay);
    command->add_option("recording", arguments_.file, "A .kite file")->required();
    command->add_flag("--verify", arguments_.verify, "Simulate again, and name the first tick that differs");
    add_preset_options(*command, arguments_.run.preset, arguments_.run.settings);
    command->add_option("--out", arguments_.out, out_help)->type_name("FILE");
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
        add(level, "import", "Turn a Tiled, LDtk or Moving AI map into a level",
            "level import town.tmx --out town.json --walls \"Collisions,*_blocking\" --cell-size 0.5", level_import);
    command->add_option("map", arguments_.map_file, "A .tmx, .tmj, .json, .ldtk or .map file")->required();
    command->add_option("--out", arguments_.level_out, "Write the level (JSON) here")->type_name("FILE")->required();
    command
        ->add_option("--walls", arguments_.map_options.walls,
                     "What is solid, joined by commas: layer names (* matches anything), LAYER=VALUE for an IntGrid, "
                     "tile-shapes, or none. Guessed from the layers' names by default")
        ->type_name("RULE");
    command->add_option("--cell-size", arguments_.map_options.cell_size, "The width of a tile or cell; 1 by default")
        ->type_name("METRES");
  }

  Arguments arguments_;
  Handler chosen_ = nullptr;
};

}  // namespace

int main(int argc, char** argv) {
  CLI::App program("Kite: an RPG companion that follows the player naturally.", "kite");
  Commands commands(program);
  return run_program(program, argc, argv, [&] { return commands.run(); });
}
