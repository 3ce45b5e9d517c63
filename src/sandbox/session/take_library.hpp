// The takes that are no longer live, and which of them is on show.
#pragma once

#include "lab/run/replay.hpp"

namespace kite::sandbox {

// Recorded, opened, or left behind.
struct KeptTake {
  lab::Take take;
  int number = 0;           // the stage's for it; below 0 if it came from elsewhere
  int level_id = 0;         // of the document that it was played in
  bool is_unsaved = false;  // recorded or marked on purpose, and so never dropped unasked
  bool lacks_keyframes = false;

  bool is_from_elsewhere() const { return number < 0; }
};

using SharedTake = std::shared_ptr<KeptTake>;

class TakeLibrary {
 public:
  // The oldest first.
  const std::vector<SharedTake>& takes() const { return takes_; }
  // It may push out the oldest that nobody asked to keep.
  SharedTake keep(KeptTake take);
  SharedTake keep_from_elsewhere(lab::Take take, bool is_unsaved, bool lacks_keyframes);
  // Null if there is none.
  SharedTake first_unsaved() const;

  // Null while the live take is on show.
  const SharedTake& shown() const { return shown_; }
  void show(SharedTake take);

  // An opened recording has no keyframes, and needs them to be taken over.
  bool needs_keyframes() const { return shown_ && shown_->lacks_keyframes; }
  void find_keyframes(const lab::Budget& has_time);

 private:
  std::vector<SharedTake> takes_;
  SharedTake shown_;
  std::unique_ptr<lab::Rerun> keyframer_;
  int from_elsewhere_ = 0;
};

}  // namespace kite::sandbox
