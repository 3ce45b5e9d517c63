// What version 2 of the level format adds: the navmesh, walkers, links and platforms.
#pragma once

#include "lab/io/json.hpp"
#include "lab/level/level.hpp"

namespace kite::lab {

NavMesh read_mesh(const Json& json, const Warn& warn);
// The level has its mesh and its spawn already, since a place that gives no height is at the spawn's.
void read_parts(Level& level, const JsonObject& document, const Warn& warn);

Json mesh_to_json(const NavMesh& mesh);
// Only the lists that have something in them.
void write_parts(Json& document, const Level& level);

}  // namespace kite::lab
