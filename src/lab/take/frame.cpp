#include "lab/take/frame.hpp"

#include "lab/io/language.hpp"
#include "text/reasons.hpp"

namespace kite::lab {

std::string reason_text(const kite_reason& reason) {
  std::array<char, 128> text{};
  kite_reason_text(&reason, text.data(), text.size());
  return text.data();
}

std::string translated_reason(const kite_reason& reason) {
  return text::reason_in_words(tr(text::reason_key(reason.code)), reason.value, reason.limit);
}

const char* event_title(const Event& event) {
  if (event.type == KITE_EVENT_STATE) return kite_state_name(event.to);
  if (event.type == KITE_EVENT_SIDE) return event.to == KITE_SIDE_LEFT ? "To the left" : "To the right";
  if (event.type == KITE_EVENT_WARP) return "Warp";
  if (event.type == KITE_EVENT_LINK) return "Link";
  if (event.type == KITE_EVENT_ARRIVED) return "Arrived";
  if (event.type == KITE_EVENT_BECKON) return "Beckon";
  if (event.type == KITE_EVENT_BLOCKED) return "Blocked";
  return event.type == KITE_EVENT_NO_ROUTE ? "No route" : "Contact";
}

std::string event_text(const Event& event) { return event_title(event) + (": " + reason_text(event.reason)); }

const char* way_text(const kite_explanation& why) {
  const bool is_ordered = why.state > KITE_STATE_RECOVER && why.way != KITE_WAY_LINK;
  if (is_ordered) return why.way == KITE_WAY_NONE ? "to the nearest point: no route leads there" : "as its order says";
  constexpr std::array kTexts{"straight to its slot",
                              "to the nearest good spot: the slot is blocked",
                              "in single file: no room for the fan",
                              "along the player's trail: they are out of sight",
                              "along a route: the trail is no use",
                              "to the nearest point: no route leads to the player",
                              "to a link, or across it"};
  return kTexts.at(static_cast<std::size_t>(why.way));
}

const char* verdict_text(int verdict) {
  constexpr std::array kTexts{"", "chosen", "blocked", "taken", "doorway", "out of reach"};
  return verdict >= 0 && verdict <= KITE_SPOT_OUT_OF_REACH ? kTexts.at(static_cast<std::size_t>(verdict)) : "";
}

const char* gait_name(int gait) { return std::array{"stand", "walk", "run"}.at(static_cast<std::size_t>(gait)); }

const char* side_name(int side) { return side == KITE_SIDE_LEFT ? "left" : "right"; }

}  // namespace kite::lab
