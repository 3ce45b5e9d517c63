// Colours, the font and sizes.
#pragma once

#include <imgui.h>

#include <array>

#include "kite/kite.h"

namespace kite::sandbox {

constexpr ImU32 rgb(ImU32 hex) { return IM_COL32(hex >> 16U, (hex >> 8U) & 0xFFU, hex & 0xFFU, 0xFF); }
constexpr ImU32 faded(ImU32 colour, float opacity) {
  return (colour & ~IM_COL32_A_MASK) | (static_cast<ImU32>(255 * opacity) << IM_COL32_A_SHIFT);
}

namespace colour {
inline constexpr ImU32 kBackdrop = rgb(0x0E1116);
inline constexpr ImU32 kGround = rgb(0x141920);
inline constexpr ImU32 kPanel = rgb(0x1B212A);
inline constexpr ImU32 kControl = rgb(0x2A323E);
inline constexpr ImU32 kFill = rgb(0x3C4F86);  // of a slider; dark enough to read a value on
inline constexpr ImU32 kText = rgb(0xE4E9F0);
inline constexpr ImU32 kMuted = rgb(0x939EAD);
inline constexpr ImU32 kAccent = rgb(0x7C9CFF);
inline constexpr ImU32 kWarning = rgb(0xF2B84B);
inline constexpr ImU32 kError = rgb(0xFF6B6B);
inline constexpr ImU32 kPlayer = rgb(0xFFFFFF);
inline constexpr ImU32 kSlot = rgb(0xE8C9A0);
inline constexpr ImU32 kFloor = rgb(0x232B36);
inline constexpr ImU32 kDeck = rgb(0x5A4630);
inline constexpr ImU32 kWall = rgb(0x4A5566);
inline constexpr ImU32 kHazard = rgb(0x4D2229);
inline constexpr ImU32 kBystander = rgb(0x8A7A66);
inline constexpr ImU32 kWalkable = rgb(0x5FD0C5);
}  // namespace colour

// After Okabe and Ito's palette, which colour-blind people can tell apart.
inline ImU32 state_colour(kite_state state) {
  constexpr std::array kColours{rgb(0x8D96A3), rgb(0xF0E442), rgb(0x56B4E9), rgb(0xEE6A1E), rgb(0x14B389),
                                rgb(0xDD8FBB),
                                // Under orders.
                                rgb(0xB9A6F2), rgb(0xA5D96A), rgb(0x4FE0D6), rgb(0xE6B35A), rgb(0xC2B8A8)};
  return kColours.at(static_cast<std::size_t>(state));
}

inline constexpr float kSmallText = 0.85F;  // of the usual size

void load_font();
// The designer's own factor on top of the window's. It shows from the next apply_theme().
void set_ui_scale(float scale);
// Sizes everything for the window, from 640 × 360 to 4K. Call before each frame.
void apply_theme(ImVec2 window_size);
// A length given for 1280 × 720, at today's scale.
float px(float length);

}  // namespace kite::sandbox
