// Undo and redo, for presets, the party and the level alike.
#pragma once

#include <deque>
#include <utility>

#include "lab/run/replay.hpp"
#include "sandbox/session/level_document.hpp"
#include "sandbox/session/party.hpp"

namespace kite::sandbox {

// All that an edit can change.
struct Work {
  Party party;
  LevelDocument level;
  lab::Changes what_if;
  int review = 0;  // the look at the past that the what-if belongs to
};

class History {
 public:
  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }

  // Edits count as one step until the gesture ends.
  void note_edit(const Work& before) {
    future_.clear();
    if (!std::exchange(in_gesture_, true)) past_.push_back(before);
    if (past_.size() > kMostSteps) past_.pop_front();
  }
  void end_gesture() { in_gesture_ = false; }

  // These give the work to go to.
  Work undo(const Work& now) { return move(now, past_, future_); }
  Work redo(const Work& now) { return move(now, future_, past_); }

  // Drops the steps that only edited a level which is no longer open.
  void forget_level_edits(const Party& now) {
    for (std::deque<Work>* steps : {&past_, &future_}) {
      std::deque<Work> kept;
      for (auto step = steps->rbegin(); step != steps->rend(); ++step) {
        if (!step->party.plays_like(kept.empty() ? now : kept.front().party)) kept.push_front(*step);
      }
      *steps = std::move(kept);
    }
  }

 private:
  static constexpr std::size_t kMostSteps = 200;

  Work move(const Work& now, std::deque<Work>& from, std::deque<Work>& to) {
    in_gesture_ = false;
    to.push_back(now);
    Work next = std::move(from.back());
    from.pop_back();
    return next;
  }

  std::deque<Work> past_;
  std::deque<Work> future_;
  bool in_gesture_ = false;
};

}  // namespace kite::sandbox
