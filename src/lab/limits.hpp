// The limits that docs/formats.md promises.
#pragma once

#include <cstdint>

namespace kite::lab {

inline constexpr std::uintmax_t kMegabyte = 1U << 20U;
inline constexpr std::uintmax_t kMaxDocumentBytes = kMegabyte;      // presets and scenarios
inline constexpr std::uintmax_t kMaxProjectBytes = 64 * kMegabyte;  // it may hold a level
inline constexpr std::uintmax_t kMaxTrackBytes = 2048 * kMegabyte;
inline constexpr double kMaxSeconds = 8 * 3600;
inline constexpr double kMaxCoordinate = 1e8;  // m
inline constexpr double kMinHz = 5;
inline constexpr double kMaxHz = 1000;
inline constexpr double kDefaultHz = 60;

}  // namespace kite::lab
