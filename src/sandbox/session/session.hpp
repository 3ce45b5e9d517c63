// What is on show and when: the live stage or an earlier take, the playhead, and what-ifs. It needs no window.
#pragma once

#include "sandbox/session/comparison.hpp"
#include "sandbox/session/history.hpp"
#include "sandbox/session/orders.hpp"
#include "sandbox/session/stage.hpp"

namespace kite::sandbox {

inline constexpr const char* kActedTitle = "The companion, by hand";

// A take that is no longer live: recorded, opened, or left behind.
struct KeptTake {
  lab::Take take;
  int number = 0;           // the stage's for it; below 0 if it was opened
  int level_id = 0;         // of the document that it was played in
  bool is_unsaved = false;  // recorded or marked on purpose, and so never dropped unasked
  bool lacks_keyframes = false;
};

// A version of the take that is drawn beside the one on show.
struct Rival {
  std::string label;
  const lab::Take* take;
  std::optional<std::size_t> ghost_colour;  // none for the original, beside a what-if
};

class Session {
 public:
  Session(double hz, const lab::PlayerTuning& tuning);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  Stage stage;
  Comparison comparison;
  bool bids_all = true;  // or else only the selected follower
  bool paused = false;
  double speed = 1;
  std::optional<std::size_t> ruler;  // the tick of the measuring cursor

  // ---- What is on show: session.cpp ----

  // As it was recorded.
  const lab::Take& original() const { return replayed_ ? replayed_->take : stage.take(); }
  // The what-if, where there is one and it has reached the playhead; else the original.
  const lab::Take& take() const;
  std::vector<Rival> rivals() const;
  std::size_t tick() const { return tick_; }
  double time() const { return original().time_of(tick_); }
  // Between ticks, as frame_to_draw() is.
  double time_to_draw() const { return paused || tick_ == 0 ? time() : time() - (1 - partial_tick_) / original().hz; }
  // Part of the way from the tick before to this one, so that motion is smooth at any frame rate.
  lab::Frame frame_to_draw() const { return frame_to_draw(take()); }
  lab::Frame frame_to_draw(const lab::Take& version) const;
  // At the playhead, with the what-if's changes.
  const lab::Setup& setup() const;
  // For the level at the playhead. Null on open ground.
  const lab::Navigator* navigator() const;
  // The selected follower's, at the playhead. Null only in a recording of a player alone.
  const lab::Preset* shown_preset() const;
  // Whether the playhead is at the live present.
  bool is_live() const { return !replayed_ && !is_looping_ && tick_ == stage.take().last_tick(); }
  bool is_replaying() const { return replayed_ != nullptr; }
  // Whether an edit would be a what-if.
  bool is_reviewing() const { return paused || !is_live(); }

  // Lets `seconds` of real time pass. A dash or teleport in `input` is used once, on the next tick.
  void advance(double seconds, const lab::PlayerInput& input);
  void seek(std::size_t tick);
  void pause_at(std::size_t tick);
  // Pauses, and moves by whole ticks. At the live present, forward simulates them.
  void step(int ticks);
  // Pauses on the next mark or event of the selected follower, or with a negative `way`, the one before.
  void jump(int way);
  void toggle_pause();
  void go_live();

  const std::optional<lab::TickRange>& loop() const { return loop_; }
  bool is_looping() const { return is_looping_; }
  // The loop range, or without one, the whole take.
  lab::TickRange range() const { return loop_.value_or(lab::TickRange{0, original().last_tick()}); }
  // Between two ticks, in either order.
  void set_loop(std::size_t one, std::size_t other);

  // Without a range, it takes the last few seconds.
  void toggle_loop();

  // ---- Takes: session_takes.cpp ----

  // Goes live, with the designer at the controls.
  void drive();
  // Likewise, from the moment on show. What came after it is kept as an earlier take. Throws a UserError if it cannot.
  void take_over_here();
  // It takes over first, as steering does. Without a place, it picks one ahead of the player.
  void bid(Bidding bidding, std::optional<lab::Place> place = {});
  void enter(LevelDocument level);
  void play(lab::RunPlan plan);
  void play_tour(const std::vector<lab::Path>& scenarios);
  void skip_in_tour();
  // From 1; 0 outside the tour.
  std::size_t tour_place() const { return tour_.empty() ? 0 : tour_index_ + 1; }
  std::size_t tour_length() const { return tour_.size(); }

  bool is_recording() const { return is_recording_; }
  void start_recording();
  void stop_recording();
  // Plays the take on show from its start, or the loop's.
  void replay();
  void open_recording(lab::Take take, bool is_unsaved = false);
  // The oldest first.
  const std::vector<std::shared_ptr<KeptTake>>& kept_takes() const { return kept_; }
  void show_kept(std::size_t index);
  bool shown_take_is_unsaved() const { return replayed_ ? replayed_->is_unsaved : live_is_unsaved_; }
  // Shows a take that is unsaved, and gives whether there is one.
  bool show_unsaved_take();
  void mark_recording_saved() { (replayed_ ? replayed_->is_unsaved : live_is_unsaved_) = false; }

  // Starts a take in which the designer steers a companion, behind the player of the loop or the take on show.
  void act_the_companion();
  bool is_acting() const { return acting_.has_value(); }

  // Adds one, or changes its note.
  void set_mark(const lab::Mark& mark);
  void remove_mark(std::size_t tick);

  // ---- Edits: session_edits.cpp ----

  // Changes the edited members' values. Throws a UserError, and changes nothing, if they are refused.
  void set_values(const std::vector<lab::Setting>& settings);
  // Whether the values on show are the designer's own, rather than others that were recorded.
  bool shows_own_values() const;
  // Takes in whatever was done to the stage, as a step to undo and, when reviewing, as a what-if.
  void note_edits();
  // Edits since the last call are undone as one.
  void end_gesture();
  // Goes up whenever the take on show is left, or runs on.
  int review_number() const { return review_; }
  const History& history() const { return history_; }
  void forget_history();
  void undo();
  void redo();

  // The ticks in the plots, which are simulated again first.
  void look_at(lab::TickRange plotted) { plotted_ = plotted; }
  // Simulates the what-if and the ghosts: the part on show within one budget, then the rest within the other.
  void work(const lab::Budget& for_shown, const lab::Budget& for_the_rest);
  bool is_redrawing() const { return comparison.progress(original()) < 1; }
  // With that, or with getting an opened recording ready to be taken over.
  bool is_busy() const { return is_redrawing() || needs_keyframes(); }

 private:
  bool needs_keyframes() const { return replayed_ && replayed_->lacks_keyframes; }
  void next_tick();
  void clear_loop();
  void act_next_tick();
  void refuse_a_long_wait() const;
  void end_review();
  void show(std::shared_ptr<KeptTake> kept, std::size_t tick);
  void replace_live_take(const std::function<void()>& replace);
  std::shared_ptr<KeptTake> keep(KeptTake take);
  void play_tour_stop();
  std::vector<lab::Mark>& marks_to_edit();
  Work current_work() const;
  void go_to(const Work& work);
  void pin_differences(const Work& before);
  lab::TickRange ticks_on_show() const;

  std::size_t tick_ = 0;
  double partial_tick_ = 0;
  lab::PlayerInput input_;
  std::optional<lab::TickRange> loop_;
  bool is_looping_ = false;
  lab::TickRange plotted_;

  std::vector<std::shared_ptr<KeptTake>> kept_;
  std::shared_ptr<KeptTake> replayed_;
  std::unique_ptr<lab::Rerun> keyframer_;  // finds the keyframes that an opened recording lacks
  int takes_opened_ = 0;
  bool is_recording_ = false;
  bool live_is_unsaved_ = false;
  struct Acting {
    lab::Take source;
    lab::TickRange ticks_left;
    lab::PlayerModel body;
    lab::Preset preset;
  };
  std::optional<Acting> acting_;
  std::vector<lab::Path> tour_;
  std::size_t tour_index_ = 0;

  History history_;
  int review_ = 0;  // goes up whenever a what-if is left behind
  Work noted_;

  struct PastSetup {
    std::size_t commands;  // of the original, and these changes over them
    lab::Changes changes;
    lab::Setup setup;
  };
  mutable std::optional<PastSetup> past_;
  mutable SharedLevel past_level_;  // the one that this was made for:
  mutable std::unique_ptr<lab::Navigator> past_navigator_;
};

}  // namespace kite::sandbox
