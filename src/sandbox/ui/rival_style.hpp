// How the other versions of a take are told apart: by colour, and for the colour-blind by letter.
#pragma once

#include "sandbox/session/moment.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {

inline ImU32 colour_of(std::optional<std::size_t> ghost_colour) {
  constexpr std::array<ImU32, kMostGhosts> kColours{rgb(0xFF7AD9), rgb(0xB5E853), rgb(0xFFB38A), rgb(0xB99BFF)};
  return ghost_colour ? kColours.at(*ghost_colour) : rgb(0xA7ADB6);
}
inline ImU32 colour_of(const Rival& rival) { return colour_of(rival.ghost_colour); }

inline std::string letter_of(std::size_t ghost_colour) { return {static_cast<char>('A' + ghost_colour)}; }
inline std::string name_of(const std::string& label, std::optional<std::size_t> ghost_colour) {
  return ghost_colour ? letter_of(*ghost_colour) + "  " + label : label;
}

}  // namespace kite::sandbox
