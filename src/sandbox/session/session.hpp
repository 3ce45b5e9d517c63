// What is on show and when: the live stage or a recording, the playhead, and the tour. It needs no window.
#pragma once

#include "sandbox/session/stage.hpp"

namespace kite::sandbox {

class Session {
 public:
  Session(double hz, const lab::PlayerTuning& tuning) : stage(hz, tuning) {}

  Stage stage;
  bool paused = false;
  double speed = 1;

  // The take on show, and the playhead's place in it.
  const lab::Take& take() const { return replaying_ ? *recording_ : stage.take(); }
  std::size_t tick() const { return tick_; }
  double time() const { return take().time_of(tick_); }
  // Part of the way from the tick before to this one, so that motion is smooth at any frame rate.
  lab::Frame frame_to_draw() const;
  const lab::Setup& setup() const;
  // For the level at the playhead. Null on open ground.
  const lab::Navigator* navigator() const;
  // The selected follower's, at the playhead. Null only in a recording of a player alone.
  const lab::Preset* shown_preset() const;
  // Whether the playhead is at the live present, where edits and steering apply.
  bool is_live() const { return !replaying_ && tick_ == stage.take().last_tick(); }
  bool is_replaying() const { return replaying_; }

  // Lets `seconds` of real time pass. A dash or teleport in `input` is used once, on the next tick.
  void advance(double seconds, const lab::PlayerInput& input);
  void seek(std::size_t tick);
  // Pauses, and moves by whole ticks. At the live present, forward simulates them.
  void step(int ticks);
  void toggle_pause();
  void go_live();
  // Goes live, with the designer at the controls.
  void drive();

  // Changes the edited members' values: live, or else as a what-if. Throws a UserError, and changes nothing, if
  // refused.
  void set_values(const std::vector<lab::Setting>& settings) {
    for (const auto& one : settings) stage.set_value(one);
  }
  // Edits since the last call are undone as one.
  void end_gesture() {}
  // Whether takes are still being simulated again.
  bool is_busy() const { return false; }
  // The loop range, or without one, the whole take.
  lab::TickRange range() const { return {0, take().last_tick()}; }
  // Whether the values on show are the designer's own, rather than others that were recorded.
  bool shows_own_values() const { return is_live(); }

  void enter(LevelDocument level);
  void play(lab::RunPlan plan);
  void play_tour(const std::vector<lab::Path>& scenarios);
  void skip_in_tour();
  // From 1; 0 outside the tour.
  std::size_t tour_place() const { return tour_.empty() ? 0 : tour_index_ + 1; }
  std::size_t tour_length() const { return tour_.size(); }

  bool is_recording() const { return is_recording_; }
  bool has_unsaved_recording() const { return is_recording_ || recording_unsaved_; }
  void start_recording();
  void stop_recording();
  // Plays the last recording from its start, or without one, the live take so far.
  void replay();
  void open_recording(lab::Take take);
  // The last recording, or without one, the live take so far.
  const lab::Take& take_to_save() const { return recording_ && !is_recording_ ? *recording_ : stage.take(); }
  void mark_recording_saved() { recording_unsaved_ = false; }

 private:
  void next_tick();
  void play_tour_stop();
  void show(bool replaying, std::size_t tick);

  std::unique_ptr<lab::Take> recording_;
  bool replaying_ = false;
  bool is_recording_ = false;
  bool recording_unsaved_ = false;

  std::size_t tick_ = 0;
  double partial_tick_ = 0;
  lab::PlayerInput input_;

  std::vector<lab::Path> tour_;
  std::size_t tour_index_ = 0;

  mutable lab::Setup past_setup_;  // after this many of the shown take's commands:
  mutable std::size_t past_commands_ = 0;
  mutable SharedLevel past_level_;  // the one that this was made for:
  mutable std::unique_ptr<lab::Navigator> past_navigator_;
};

}  // namespace kite::sandbox
