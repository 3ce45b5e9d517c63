// What the project's edits mean for a take that is being looked back on.
#pragma once

#include "sandbox/project/project_document.hpp"
#include "sandbox/session/comparison.hpp"

namespace kite::sandbox {

// The what-if is what the designer has changed since the review began. It is remembered for each step of the project's
// history, so that an undo takes it back too.
class WhatIfEdits {
 public:
  explicit WhatIfEdits(Comparison& comparison) : comparison_(comparison) {}

  // `level_id` is of the document that the take was played in.
  void follow(const ProjectDocument::Change& change, const ProjectDocument& project, std::size_t context, int level_id);
  void follow_context(const ProjectDocument& project, std::size_t before, std::size_t context);
  // In place of what was worked out for the project's present step.
  void set(const lab::Changes& changes, int step);

  void end_review();
  // Goes up whenever the take on show is left, or runs on.
  int review_number() const { return review_; }

 private:
  Comparison& comparison_;
  std::map<int, lab::Changes> by_step_;
  int review_ = 0;
};

}  // namespace kite::sandbox
