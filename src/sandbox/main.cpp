// kite-sandbox: its options, and the choice between a window and a screenshot.
#include <fmt/format.h>

#include "cli/progress.hpp"
#include "cli/run_options.hpp"
#include "sandbox/app.hpp"
#include "sandbox/language/language.hpp"
#include "sandbox/panels/panels.hpp"
#include "sandbox/workspace/launch.hpp"
#include "text/words.hpp"

namespace {

using namespace kite;

constexpr double kDefaultSeconds = 8;

struct Arguments {
  std::string file;
  lab::RunOptions run;
  std::string screenshot;
  std::optional<double> at;
  std::optional<double> until;
  std::string size;
  std::string view = "top";
  bool software = false;
  bool is_bare = false;  // nothing was typed, as when it is started from its icon
};

sandbox::WindowOptions window_options(const Arguments& arguments) {
  sandbox::WindowOptions options{0, 0, !arguments.screenshot.empty(), arguments.software};
  if (arguments.size.empty() && !options.offscreen) return options;
  std::istringstream size(arguments.size.empty() ? "1600x900" : arguments.size);
  char by = 0;
  size >> options.width >> by >> options.height;
  if (!size || !size.eof() || by != 'x' || options.width < 640 || options.width > 7680 || options.height < 360 ||
      options.height > 4320) {
    throw lab::UserError("--size is \"" + arguments.size +
                         "\"; it should be from 640x360 to 7680x4320, such as 1920x1080");
  }
  return options;
}

// Plays on to the time that `option` gives, or without one to `fallback`, or to the end if that comes first.
void play_to(sandbox::Session& session, const char* option, std::optional<double> at, double fallback) {
  const double time = at.value_or(fallback);
  const double slack = 0.5 / session.moment.take().hz;
  if (!(time >= session.moment.take().start_time - slack)) {
    throw lab::UserError(fmt::format("{} is {}; it should be {} or later, which is when this starts", option, time,
                                     session.moment.take().start_time));
  }
  if (session.moment.is_replay()) session.transport.seek(session.moment.take().tick_at(time));
  while (!session.moment.is_replay() && !session.stage.has_ended() && session.moment.time() < time - slack)
    session.step(1);
  if (at && session.moment.time() < time - slack)
    cli::warn(fmt::format("{} is {}, but this ends at {:.2f} s; showing the end", option, time, session.moment.time()));
  session.transport.paused = false;
}

bool wants_gif(const Arguments& arguments) {
  const std::string extension = text::lower_case(lab::to_text(lab::to_path(arguments.screenshot).extension()));
  if (extension != ".png" && extension != ".gif") {
    throw lab::UserError("--screenshot is \"" + arguments.screenshot +
                         "\"; it should be a name that ends in .png or .gif");
  }
  if (extension == ".png" && arguments.until)
    throw lab::UserError("--until is for a .gif; a .png shows the moment --at");
  return extension == ".gif";
}

lab::TickRange play_clip(sandbox::Session& session, const Arguments& arguments) {
  const double from = arguments.at.value_or(session.moment.take().start_time);
  play_to(session, "--at", arguments.at, from);
  const std::size_t first = session.moment.tick();
  if (arguments.until && !(*arguments.until > from && *arguments.until <= from + sandbox::kLongestGif)) {
    throw lab::UserError(fmt::format("--until is {}; it should be after the start, {}, by {} s at most",
                                     *arguments.until, from, sandbox::kLongestGif));
  }
  play_to(session, "--until", arguments.until, from + kDefaultSeconds);
  return {first, session.moment.tick()};
}

int run(const Arguments& arguments) {
  sandbox::WindowOptions options = window_options(arguments);
  const bool is_gif = options.offscreen && wants_gif(arguments);
  lab::check_hz(arguments.run.hz);
  // What is said while launching is for the terminal, and so in English, unless the window is the only place to see it.
  std::vector<std::string> warnings;
  if (arguments.is_bare) {
    sandbox::apply_language(sandbox::load_settings(sandbox::settings_path(), lab::ignore_warning),
                            [&](const std::string& warning) { warnings.push_back(warning); });
  }
  sandbox::Workspace workspace(arguments.run.hz, options.offscreen ? lab::Path() : sandbox::settings_path());
  for (const std::string& warning : warnings) workspace.notices.warn()(warning);
  std::optional<lab::ProgressWatcher> until_there_is_a_window(cli::print_slow_stages());
  sandbox::launch(workspace, arguments.file, arguments.run);
  workspace.settings.view =
      static_cast<sandbox::View>(std::ranges::find(sandbox::kViewKeys, arguments.view) - sandbox::kViewKeys.begin());
  for (const sandbox::Notice& notice : workspace.notices.list) {
    if (notice.kind != sandbox::Notice::Kind::kDone && sandbox::language() == "en") cli::warn(notice.text);
  }
  if (is_gif) {
    const lab::TickRange range = play_clip(workspace.session, arguments);
    sandbox::App(workspace, options).save_gif(lab::to_path(arguments.screenshot), range);
  } else if (options.offscreen) {
    play_to(workspace.session, "--at", arguments.at, workspace.session.moment.take().start_time + kDefaultSeconds);
    const lab::Image picture = sandbox::App(workspace, options).picture();
    lab::use_translations({});  // an error now goes to the terminal
    lab::save_png(picture, lab::to_path(arguments.screenshot));
  } else {
    until_there_is_a_window.reset();
    const sandbox::WindowSize last = workspace.settings.window;
    if (arguments.size.empty()) options = {last.width, last.height, false, arguments.software, true};
    sandbox::App(workspace, options).run();
  }
  return cli::kExitDone;
}

}  // namespace

int main(int argc, char** argv) {
  CLI::App program("Drive a player, tune the companion, record and replay.", "kite-sandbox");
  program.footer(
      "Examples:\n  kite-sandbox --preset dog\n  kite-sandbox --level tavern --followers 4 --view game\n  kite-sandbox "
      "--scenario "
      "hard-stop --screenshot stop.png --at 6.5");
  Arguments arguments;
  arguments.is_bare = argc == 1;
  program.add_option("file", arguments.file, "A project, preset, level, map, recording, scenario or track to open");
  cli::add_run_options(program, arguments.run);
  CLI::Option* screenshot =
      program
          .add_option("--screenshot", arguments.screenshot, "Save a picture of the window and exit; needs no display")
          ->type_name("PNG|GIF");
  program.add_option("--at", arguments.at, "The moment to picture (default: 8 s in), or where a GIF starts")
      ->type_name("SECONDS")
      ->needs(screenshot);
  program.add_option("--until", arguments.until, "Where a GIF ends (default: 8 s after its start)")
      ->type_name("SECONDS")
      ->needs(screenshot);
  program.add_option("--view", arguments.view, "From above (the default), through the game's camera, or both")
      ->check(CLI::IsMember({"top", "game", "both"}));
  program.add_option("--size", arguments.size, "The window's size in pixels")->type_name("WxH");
  program.add_flag("--software", arguments.software, "Draw without OpenGL");
  return cli::run_program(program, argc, argv, [&] { return run(arguments); });
}
