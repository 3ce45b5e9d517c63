// A level's geometry baked as Recast's demo bakes it, with Kite's adapter on the result.
#pragma once

#include <memory>

#include "kite/detour_ground.hpp"
#include "lab/level/obj_file.hpp"
#include "support/journeys.hpp"

namespace kite::test {

struct Bake {
  double cell = 0.15;   // m
  double radius = 0.3;  // m
  int tile = 0;         // cells a side; 0 for one tile
  bool erodes = true;   // false for geometry that keeps the radius from its walls already
};

inline constexpr std::array kBakes{Bake{0.15, 0.3, 0}, Bake{0.3, 0.6, 0}, Bake{0.2, 0.4, 48}, Bake{0.3, 0.3, 32}};

// Lines in the geometry are one-way off-mesh connections, unless they are there both ways round.
class BakedMesh {
 public:
  BakedMesh(const ObjFile& geometry, const Bake& bake);

  // The level is the adapter's own OBJ, read back. With `owns_bodies`, Detour moves them, a little late.
  Venue venue(bool owns_bodies = false);

  std::unique_ptr<dtNavMesh, decltype(&dtFreeNavMesh)> mesh{dtAllocNavMesh(), dtFreeNavMesh};
  dtNavMeshQuery query;
  dtQueryFilter filter;
  std::unique_ptr<DetourGround> ground;

 private:
  kite_body move_along_surface(const kite_body& before, const kite_body& wanted, double dt);
};

// The ground where a body's centre may go in a level, and its links.
ObjFile floors_of(const Level& level);

}  // namespace kite::test
