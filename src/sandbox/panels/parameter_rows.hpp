// The rows of the parameters pane: a label, a control, and a way back.
#pragma once

#include "lab/preset/advice.hpp"
#include "sandbox/ui/desk.hpp"

namespace kite::sandbox {

// The designer's values, or those recorded at the playhead.
struct ShownValues {
  const lab::Preset& preset;
  const lab::Preset& saved;
  std::vector<lab::Advice> advice;
};

// From the saved preset, by the designer.
bool is_changed(const Session& session, const ShownValues& shown, const lab::Parameter& which);
void draw_parameter(Desk& desk, const ShownValues& shown, const lab::Parameter& which);
void draw_player_value(Desk& desk, const lab::TuningField& field);

// Where a row's control starts, asked at the start of a line.
float control_column();
// Every row keeps room for the reset button, so that its appearing does not move the slider under the mouse.
float reset_width();
// An arrow that curls back, beside the last item.
bool reset_button(const std::string& name, const std::string& help);

}  // namespace kite::sandbox
