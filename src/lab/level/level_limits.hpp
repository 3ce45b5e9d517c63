// The limits that docs/importing.md promises.
#pragma once

#include <cstddef>

#include "lab/limits.hpp"

namespace kite::lab {

inline constexpr std::uintmax_t kMaxLevelBytes = 64 * kMegabyte;  // of a file, and of a map's unpacked tiles
inline constexpr int kMaxCellsASide = 4096;
inline constexpr std::size_t kMaxPolygons = 1'000'000;  // about what fits in a level file
inline constexpr std::size_t kMaxFaces = 250'000;
inline constexpr std::size_t kMaxFaceCorners = 1000;
inline constexpr std::size_t kMaxPlatforms = 32;
inline constexpr double kLeastMeshRadius = 0.01;  // m
inline constexpr double kMostMeshRadius = 3;
inline constexpr double kMinCellSize = 0.01;  // m
inline constexpr double kMaxCellSize = 100;   // m

// These throw a UserError past the limit.
void check_cell_count(double columns, double rows);
void check_polygon_count(std::size_t count);
void check_face_count(std::size_t count);

}  // namespace kite::lab
