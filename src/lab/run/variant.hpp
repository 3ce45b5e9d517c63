// Another version of a take, worked out between frames, the part on show first.
#pragma once

#include "lab/run/replay.hpp"

namespace kite::lab {

// Far into a long take, that part is first previewed from some seconds before it. The run from the very
// start, which is exact, takes its place on getting there.
class Variant {
 public:
  const Changes& changes() const { return changes_; }
  // The last version stays on show until this one is ready.
  void change(Changes changes) { changes_ = std::move(changes); }

  // These two throw a UserError, once, if the changes cannot go with the recorded values.
  void work_on(TickRange shown, const Take& source, const Budget& has_time);
  void work_on_the_rest(const Take& source, const Budget& has_time);

  // Null until it has reached that tick. It may be shorter than the source.
  const Take* take_with(std::size_t tick) const;
  bool is_preview() const { return shown_ != whole_; }
  // From 0 to 1, of the exact run.
  double progress(const Take& source) const;

 private:
  void run(const std::function<void()>& work);

  Changes changes_;
  Changes running_;  // what these two are being run with:
  std::shared_ptr<Rerun> whole_;
  std::shared_ptr<Rerun> preview_;
  std::shared_ptr<Rerun> shown_;
  bool has_failed_ = false;
};

}  // namespace kite::lab
