// The open project: its design, which changes only through commands that can be undone, and its file.
#pragma once

#include <deque>
#include <functional>

#include "sandbox/project/design.hpp"

namespace kite::sandbox {

class ProjectDocument {
 public:
  using Command = std::function<void(Design&)>;
  struct Change {
    const Design& before;
    int step_before;
    bool is_undo;  // or a redo
  };

  // Told of every change, once it is made.
  std::function<void(const Change&)> on_change = [](const Change& /*change*/) {};

  const Design& operator*() const { return now_.design; }
  const Design* operator->() const { return &now_.design; }
  // As Design::preset(), but worked out once.
  const lab::Preset& preset(int number, std::size_t context) const;

  // Edits are undone as one until the gesture ends. If the command throws, nothing has changed.
  void edit(const Command& command);
  void end_gesture() { in_gesture_ = false; }
  // For what happened to a file, which no undo takes back: it was saved, or changed on disk.
  void amend(const Command& command);

  // Tells one point of the history from another.
  int step() const { return now_.number; }
  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  void undo() { move(past_, future_); }
  void redo() { move(future_, past_); }

  const lab::Path& path() const { return path_; }
  bool is_modified() const { return now_.number != saved_step_; }
  void mark_modified() { saved_step_ = -1; }
  // Starts afresh, with no history. Without a path it is untitled.
  void open(Design design, lab::Path path);
  void save_as(const lab::Path& path);

 private:
  struct Step {
    Design design;
    int number = 0;
  };

  void move(std::deque<Step>& from, std::deque<Step>& to);
  void become(Step next, bool is_undo);

  Step now_;
  std::deque<Step> past_;
  std::deque<Step> future_;
  int steps_made_ = 0;
  int saved_step_ = 0;
  bool in_gesture_ = false;
  lab::Path path_;
  mutable std::map<std::pair<int, std::size_t>, lab::Preset> presets_;
};

}  // namespace kite::sandbox
