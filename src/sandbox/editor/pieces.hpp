// The things in a level, as the editor picks, reshapes, copies and deletes them.
#pragma once

#include "lab/level/level.hpp"

namespace kite::sandbox {

struct Piece {
  enum class Kind { kNone, kWall, kHazard, kBystander, kSpawn, kWalker, kLink, kPlatform };
  Kind kind = Kind::kNone;
  std::size_t index = 0;
};

// Where a piece is. A platform has both parts, and a bystander or the spawn a path of one place.
struct Shape {
  lab::Polygon outline;
  std::vector<lab::Place> path;
};

// A point of a shape that can be dragged.
struct Grip {
  bool is_on_outline;
  std::size_t index;
  bool is_new;  // halfway from the point before: to drag it adds a point
  lab::Vec position;
};

Shape shape_of(const lab::Level& level, const Piece& piece);
void reshape(lab::Level& level, const Piece& piece, const Shape& shape);
std::vector<Grip> grips_of(const lab::Level& level, const Piece& piece);
// The one drawn uppermost, of those on the storey at `height`.
Piece piece_at(const lab::Level& level, lab::Vec point, double height, double reach);
// Gives the copy, which lies on the original. The spawn has none.
Piece duplicate(lab::Level& level, const Piece& piece);
void erase_piece(lab::Level& level, const Piece& piece);

}  // namespace kite::sandbox
