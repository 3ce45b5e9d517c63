// Why a follower did something, in words. The library says them in English, and the lab translates them.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <string>

namespace kite::text {

// By reason code. {v1} is the value to one decimal, {l2} the limit to two, and so on.
inline constexpr std::array kReasonTexts{"placed in its rest slot",
                                         "player moved for {v2} s, past the {l2} s confirm",
                                         "player drifted {v2} m, past the {l2} m dawdle radius",
                                         "player turned {v0}° away, more than {l0}°",
                                         "player dashed {v1} m",
                                         "waited {v2} s; τ is {l2} s",
                                         "false start: player stopped after {v2} m, within {l2} m",
                                         "player has stood for the {l2} s wait",
                                         "player set off again {v2} s ago; τ is {l2} s",
                                         "at rest {v2} m from its slot",
                                         "no way past for {l0} s; resting {v1} m from its slot",
                                         "gap {v1} m passed Max {l1} m",
                                         "gap {v1} m is back within {l1} m",
                                         "gap {v1} m passed the recover distance {l1} m",
                                         "player teleported {v1} m away",
                                         "warped {v1} m to its slot",
                                         "route to the other side is {v1} m against {l1} m",
                                         "could not avoid the player: gap {v2} m is under {l2} m",
                                         "gap {v1} m passed {l1} m; warping is off, so it runs back",
                                         "a new value moved its slot {v2} m",
                                         "no route leads to the player, {v1} m away; waiting at the nearest point",
                                         "stuck for {v1} s; looking for a way round",
                                         "on its way again, with {v1} m to walk",
                                         "a wall leaves {v1} m on its side, and the slot needs {l1} m",
                                         "pushed {v2} m, past the {l2} m dawdle radius",
                                         "speed {v2} m/s passed {l2} m/s",
                                         "turning {v0}°, more than {l0}°",
                                         "at a link: {v1} m across and {l1} m up",
                                         "player is {v1} m away on foot, by stairs or a link",
                                         "no way in for a body {l1} m wide; waiting outside",
                                         "told to follow, from {v1} m away",
                                         "told to wait",
                                         "told to wait at a place {v1} m away",
                                         "told to lead to a place {v1} m away",
                                         "stands {v2} m from the place",
                                         "no route leads to the place, {v1} m away",
                                         "player is not coming, and is {v1} m away",
                                         "player is with it again, {v1} m away",
                                         "player has strayed for {v1} s; its patience is {l1} s",
                                         "player strayed for {v1} s, past its {l1} s patience; going after them",
                                         "cannot get on with the route; going to the player, {v1} m away",
                                         "the game has taken its body",
                                         "handed back, {v1} m from the player",
                                         "handed to a player {v1} m away",
                                         "{v2} m from the player's line to what they attend to; it leaves {l2} m",
                                         "restless after standing for {v0} s",
                                         "braking to stop in {v2} m, from {l2} m/s",
                                         "player stands in its way to the place, {v1} m away",
                                         "a friend has been sent to where it stands"};

inline std::string fixed(double value, int decimals) {
  std::array<char, 24> digits{};
  const auto result =
      std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed, decimals);
  return result.ec == std::errc() ? std::string(digits.data(), result.ptr) : "?";
}

inline const char* reason_key(std::int32_t code) {
  return code >= 0 && static_cast<std::size_t>(code) < kReasonTexts.size()
             ? kReasonTexts[static_cast<std::size_t>(code)]
             : "unknown";
}

// `text` is one of the above, or its translation.
inline std::string reason_in_words(std::string text, double value, double limit) {
  for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at)) {
    if (text.compare(at, 2, "{{") == 0) {
      text.erase(at++, 1);
      continue;
    }
    int decimals = text[at + 2] - '0';
    // "5.0 passed 5.0" would explain nothing.
    const bool alike = value != limit && fixed(value, decimals) == fixed(limit, decimals);
    if (alike && decimals < 2) decimals = 2;
    text.replace(at, 4, fixed(text[at + 1] == 'v' ? value : limit, decimals));
  }
  return text;
}

}  // namespace kite::text
