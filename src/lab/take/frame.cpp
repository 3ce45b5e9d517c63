#include "lab/take/frame.hpp"

namespace kite::lab {

std::string reason_text(const kite_reason& reason) {
  std::array<char, 128> text{};
  kite_reason_text(&reason, text.data(), text.size());
  return text.data();
}

std::string event_text(const Event& event) {
  std::string title = "Contact";
  if (event.type == KITE_EVENT_STATE) title = kite_state_name(event.to);
  if (event.type == KITE_EVENT_SIDE) title = std::string("To the ") + side_name(event.to);
  if (event.type == KITE_EVENT_WARP) title = "Warp";
  return title + ": " + reason_text(event.reason);
}

const char* side_name(int side) { return side == KITE_SIDE_LEFT ? "left" : "right"; }

}  // namespace kite::lab
