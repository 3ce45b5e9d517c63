// How near friends come to one another. Each is a share of their two radii, and each leaves room for the one before.
#pragma once

namespace kite::follow {

inline constexpr double kCrushed = 0.95;
inline constexpr double kRubbing = 0.97;         // at rest in a crowd
inline constexpr double kShoulders = 0.99;       // the nearest that they come on the move
inline constexpr double kStandingMargin = 1.04;  // nearer than this, one who stands gives way,
inline constexpr double kFriendMargin = 1.12;    // and one who walks
inline constexpr double kElbowRoom = 1.15;       // a way that passes so far off needs no giving way
inline constexpr double kPastAFriend = 1.25;     // what it aims for, going round one or after one
inline constexpr double kInItsWay = 1.28;        // one who stands nearer holds it up
inline constexpr double kSideBySide = 1.35;      // between places to stand

}  // namespace kite::follow
