// Compiled and not run: the adapter after the macros that <windows.h> leaves behind.
// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses)
#define near
#define far
#define small char
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)

#include "kite/detour_ground.hpp"

static_assert(max(1, 2) == 2, "the game's macros are as it left them");

kite_terrain terrain_after_windows_h(kite::DetourGround& ground) { return ground.terrain(); }
