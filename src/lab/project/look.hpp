// How a member of the party is drawn. It changes nothing that the member does.
#pragma once

#include <array>
#include <cstdint>

namespace kite::lab {

enum class Figure { kBiped, kQuadruped };

// As 0xRRGGBB, by a member's number. None is the player's white.
inline constexpr std::array<std::uint32_t, 8> kMemberColours{0x56B4E9, 0xF2A541, 0x5FD0A0, 0xE98BC2,
                                                             0xB39DFF, 0xE8E06A, 0xF07A66, 0x8FB8C9};

struct Look {
  Figure figure = Figure::kBiped;
  double height = 1.75;                      // m, to the top of the head
  std::uint32_t colour = kMemberColours[0];  // 0xRRGGBB
  bool operator==(const Look&) const = default;
};

}  // namespace kite::lab
