// Chooses the source of the take on show, which is the live stage, a kept take or the designer acting, and lets time
// pass in it. It needs no window.
#pragma once

#include "sandbox/session/acting.hpp"
#include "sandbox/session/moment.hpp"
#include "sandbox/session/take_library.hpp"
#include "sandbox/session/tour.hpp"
#include "sandbox/session/what_if_edits.hpp"

namespace kite::sandbox {

class Session {
 public:
  Session(double hz, ProjectDocument& project);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  Selection selection;
  Stage stage;
  TakeLibrary library;
  Transport transport{stage.take()};
  Comparison comparison;
  WhatIfEdits what_if{comparison};
  Moment moment{transport, stage, comparison, selection};

  // Lets `seconds` of real time pass. A dash or teleport in `input` is used once, on the next tick.
  void advance(double seconds, const lab::PlayerInput& input);
  // Pauses, and moves by whole ticks. At the live present, forward simulates them.
  void step(int ticks);
  void toggle_pause();
  // Plays the take on show from its start, or the loop's.
  void replay();
  // Simulates the what-if and the ghosts: the part on show within one budget, then the rest within the other.
  void work(const lab::Budget& for_shown, const lab::Budget& for_the_rest);
  bool is_redrawing() const { return comparison.progress(moment.original()) < 1; }
  bool is_busy() const { return is_redrawing() || library.needs_keyframes(); }
  void switch_context(std::size_t context);

  void go_live();
  // Goes live, with the designer at the controls.
  void drive();
  // Likewise, from the moment on show. What came after it is kept as an earlier take. Far into a take that is still
  // being simulated, it waits for work() to get there.
  void take_over_here();
  // From 0 to 1, while it waits so.
  std::optional<double> take_over_progress() const;
  // At the spawn of the project's level.
  void enter();
  void play(lab::RunPlan plan);
  void play_tour(Tour tour);
  const Tour& tour() const { return tour_; }
  void skip_in_tour();
  void show(const SharedTake& kept);
  // Makes a take's followers the project's party, unless that would cost the designer's work.
  void adopt_party(const std::map<int, lab::Preset>& recorded);
  // Behind the player of the loop or the take on show.
  void act_the_companion();
  bool is_acting() const { return acting_.has_value(); }

  bool is_recording() const { return is_recording_; }
  void toggle_recording();
  // Of the take on show: whether it was recorded or marked on purpose, and is not saved.
  bool& is_unsaved() { return library.shown() ? library.shown()->is_unsaved : stage.is_unsaved; }
  bool is_unsaved() const { return library.shown() ? library.shown()->is_unsaved : stage.is_unsaved; }

 private:
  void follow(const ProjectDocument::Change& change);
  void next_tick();
  void load(SharedTake kept, std::size_t tick);
  void replace_live_take(const std::function<void()>& replace);
  double share_ready_to_take_over() const;

  ProjectDocument& project_;
  lab::PlayerInput input_;
  Tour tour_;
  std::optional<Acting> acting_;
  bool is_recording_ = false;
  std::optional<std::size_t> waits_to_take_over_;  // at this tick
};

}  // namespace kite::sandbox
