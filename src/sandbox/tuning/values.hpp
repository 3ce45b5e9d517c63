// What the sliders, the curve editor and the handles in the world share.
#pragma once

#include <imgui.h>

#include <string>

#include "sandbox/session/party_editor.hpp"
#include "sandbox/workspace/notices.hpp"

namespace kite::sandbox {

// A value in the grip of the mouse. It goes by how far the mouse has moved, so that grabbing changes nothing.
struct Grab {
  std::string key;  // empty when nothing is held
  double value = 0;
  ImVec2 mouse;
  double scale = 0;  // the curve's axis top, or the world's pixels for each metre of the value
  ImVec2 centre;     // of the ring or fan, which may move on during the drag
  double side = 0;   // of the fan's edge
};

// Sets values on show, or says why not.
struct Tuner {
  PartyEditor& party;
  Notices& notices;

  void set(const lab::Setting& setting) const;
};

// Where a drag stops: at the end of the value's range, or where Min meets Max.
double within_limits(const lab::Preset& preset, const lab::Parameter& which, double value);
// "1.5 m", "75°" or "trail".
std::string with_unit(const lab::Parameter& which, double value);

}  // namespace kite::sandbox
