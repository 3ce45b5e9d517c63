// The Judge window: the project's checks, the grid of scenarios, fitting and hunting.
#pragma once

#include <set>

#include "sandbox/commands/file_commands.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {

struct FitChoices {
  std::set<std::string> keys{"timing.reaction_delay", "distance.min", "fan.rest_angle"};
  std::vector<std::string> fitted;  // of the fit in hand
};

struct HuntChoices {
  int seed = 1;
  int tries = 400;
  bool in_this_level = false;
};

class JudgeWindow {
 public:
  void open_at(const std::string& tab);
  void draw(Workspace& workspace, FileCommands& files);

 private:
  bool is_open_ = false;
  std::string tab_to_show_;
  int checked_step_ = 0;  // of the project's history, when the grid was started
  FitChoices fit_;
  HuntChoices hunt_;
};

// The designer's own checks, a row each.
void draw_own_checks(ProjectDocument& project, const Cast& cast, int selected);
// These three give whether they put something on show, which the window should not cover.
bool draw_check_grid(Workspace& workspace, FileBrowser& browser, int& checked_step);
bool draw_fit(Workspace& workspace, FileCommands& files, FitChoices& choices);
bool draw_hunt(Workspace& workspace, FileBrowser& browser, HuntChoices& choices);
// Paused at the failure, if there is one. `members` says who each follower is, by place in the party; none is in order.
void show_run(Workspace& workspace, lab::Take take, const lab::Failure* failure,
              const std::vector<std::size_t>& members = {});

// A bar and a Cancel button, while the task runs. Gives whether it does.
template <typename Result>
bool draw_if_running(Task<Result>& task) {
  if (task.is_running() && progress_bar(task.progress())) task.cancel();
  return task.is_running();
}

}  // namespace kite::sandbox
