// The ground that a run takes place on. Open ground is a level with nothing in it.
// Each `unknown_keys` is what its file had that this version does not know, kept for the next save.
#pragma once

#include <string>
#include <vector>

#include "lab/shapes/shapes.hpp"

namespace kite::lab {

struct Bystander {
  Vec position{};
  double radius = 0.3;
  std::string unknown_keys{};
  bool operator==(const Bystander&) const = default;
};

// Someone who starts at the first point at time 0, and goes to and fro at a constant speed, heeding no one.
struct Walker {
  std::vector<Place> path;
  double speed = 1.3;
  double radius = 0.3;
  std::string unknown_keys{};
  bool operator==(const Walker&) const = default;
};

// A ship, a cart or a lift. It waits, travels its path, waits, and comes back.
struct Platform {
  Polygon deck;             // where it is at time 0, at the height of the path's first point
  std::vector<Place> path;  // of the point that it turns about
  double speed = 2;
  double wait = 6;  // s at each end
  double turn = 0;  // degrees, counter-clockwise, from one end to the other
  std::string unknown_keys{};
  bool operator==(const Platform&) const = default;
};

// It has a navmesh, or else is flat and may have walls, hazards and bystanders.
struct Level {
  std::string name;
  std::string notes;
  std::vector<Polygon> walls;    // block bodies and sight
  std::vector<Polygon> hazards;  // pits, water, fire: followers keep out, and can see across
  std::vector<Bystander> bystanders;
  Vec spawn{};
  double spawn_facing = 0;
  double spawn_height = 0;
  NavMesh mesh{};
  std::vector<Walker> walkers{};
  std::vector<Link> links{};
  std::vector<Platform> platforms{};
  std::string unknown_keys{};
  std::string spawn_unknown_keys{};

  bool has_mesh() const { return !mesh.faces.empty(); }
  // Whether followers need a kite_terrain here, and not just a kite_ground.
  bool needs_terrain() const { return has_mesh() || !links.empty() || !platforms.empty(); }
  bool has_moving_parts() const { return !walkers.empty() || !platforms.empty(); }
  bool is_open_ground() const {
    return walls.empty() && hazards.empty() && bystanders.empty() && walkers.empty() && !needs_terrain();
  }
  Place spawn_place() const { return {spawn, spawn_height}; }
  bool operator==(const Level&) const = default;
};

}  // namespace kite::lab
