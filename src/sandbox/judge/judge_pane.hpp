// What the Scores tab and the Judge window remember between frames.
#pragma once

#include <set>

#include "lab/grade/grade.hpp"
#include "sandbox/judge/task.hpp"

namespace kite::sandbox {

struct Desk;

struct JudgePane {
  bool is_open = false;
  std::string tab_to_show;
  std::set<std::string> fit_keys{"timing.reaction_delay", "distance.min", "fan.rest_angle"};
  std::vector<std::string> fitted_keys;  // of the fit in hand
  int hunt_seed = 1;
  int hunt_tries = 400;
  bool hunts_in_this_level = false;

  std::vector<std::optional<lab::Grade>> grades;  // of the take on show, then of each rival
  double graded_at = -1e9;                        // s, on Dear ImGui's clock
  bool grades_whole_take = false;
  std::size_t whole_take_key = 0;  // of the take and follower that were graded whole
};

// The items of the Judge menu.
void draw_judge_menu(Desk& desk);
void draw_judge_window(Desk& desk);
void draw_check_grid(Desk& desk);
void draw_fit(Desk& desk);
void draw_hunt(Desk& desk);
void draw_scores(Desk& desk);
// Along the foot of the slider that was last drawn. Gives what breaks at the value under the mouse, or nothing.
std::string draw_safe_range(Desk& desk, const lab::Preset& preset, const lab::Parameter& which);
// A bar and a Cancel button. Gives whether that was pressed.
bool draw_progress(double share);
// Those, while the task runs. Gives whether it does.
template <typename Result>
bool draw_if_running(Task<Result>& task) {
  if (task.is_running() && draw_progress(task.progress())) task.cancel();
  return task.is_running();
}

}  // namespace kite::sandbox
