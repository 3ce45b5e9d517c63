// The rows of the parameters pane: a label, a control, and a way back.
#pragma once

#include "lab/preset/advice.hpp"
#include "sandbox/language/label.hpp"
#include "sandbox/tuning/values.hpp"
#include "sandbox/workspace/workspace.hpp"

namespace kite::sandbox {

// The rows for one frame, with the designer's values or those recorded at the playhead.
class ParameterRows {
 public:
  // There must be a follower on show.
  explicit ParameterRows(Workspace& workspace);

  const Tuner tuner;
  const lab::Preset preset;
  const std::vector<lab::Advice> advice;

  // By the designer, from what a reset goes back to.
  bool is_changed(const lab::Parameter& which) const;
  void draw(const lab::Parameter& which) const;
  void draw(const lab::TuningField& field) const;

 private:
  bool is_held(const lab::Parameter& which) const;
  void draw_reset_menu(const lab::Parameter& which) const;

  Workspace& work_;
  const bool is_own_;
  const lab::Preset unchanged_;
};

// A label, after which the next control takes the rest of the line.
void begin_row(const Label& label, const Label& help, ImU32 ink = 0);
// Where a row's control starts, asked at the start of a line.
float control_column();
// Every row keeps room for the reset button, so that its appearing does not move the slider under the mouse.
float reset_width();
// An arrow that curls back, beside the last item.
bool reset_button(const std::string& name, const Label& help);

}  // namespace kite::sandbox
