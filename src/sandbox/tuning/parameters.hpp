// Every value of the selected follower, in groups or by search.
#pragma once

#include "sandbox/tuning/parameter_rows.hpp"

namespace kite::sandbox {

class ParameterList {
 public:
  // It fills the pane.
  void draw(const ParameterRows& rows, const lab::FollowerFrame* follower);

 private:
  void draw_groups(const ParameterRows& rows, const lab::FollowerFrame* follower);

  std::string search_;
  Grab point_;  // on a curve
};

// τ, Min, Max and the fan's angles, which are always in sight.
void draw_main_sliders(const ParameterRows& rows);
// What is odd about the values. The height is for the pane's width.
float advice_height(const ParameterRows& rows);
void draw_advice(const ParameterRows& rows);

}  // namespace kite::sandbox
