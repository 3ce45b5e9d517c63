// The measures of the selected follower, live, beside those of its rivals; and its worst moments.
#pragma once

#include "sandbox/session/session.hpp"
#include "sandbox/studies/studies.hpp"

namespace kite::sandbox {

class Scores {
 public:
  using Grading = Task<std::optional<lab::Grade>>;

  // `whole` grades all of a take, on request.
  void draw(Session& session, Grading& whole, const lab::CameraRig& rig);

 private:
  void refresh_live(const Moment& moment, const std::vector<Rival>& rivals, const lab::CameraRig& rig);
  void draw_scope(Session& session, Grading& task, const lab::CameraRig& rig);

  std::vector<std::optional<lab::Grade>> grades_;  // of the take on show, then of each rival
  double graded_at_ = -1e9;                        // s, on Dear ImGui's clock
  bool grades_whole_take_ = false;
  std::size_t whole_take_key_ = 0;  // of the take and follower that were graded whole
};

}  // namespace kite::sandbox
