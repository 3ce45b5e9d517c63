// A level baked into a Detour navmesh by Recast, as a game would bake it. Kite's (x, y) is Detour's (x, 0, -y).
#pragma once

#include <DetourNavMesh.h>

#include <memory>

#include "lab/level/level.hpp"

namespace kite::bench {

class RecastMesh {
 public:
  // The ground from `low` to `high`, less what is within `agent_radius` of a wall, hazard or bystander. That holds only
  // to within a cell or two, as in any Recast mesh. A `cell_size` of 0 chooses a third of the radius, or on open ground
  // whatever makes the mesh one polygon. Every polygon has flags 1. Throws UserError if it cannot be baked.
  RecastMesh(const lab::Level& level, lab::Vec low, lab::Vec high, double agent_radius, double cell_size = 0);

  dtNavMesh* get() { return mesh_.get(); }
  const dtNavMesh* get() const { return mesh_.get(); }

 private:
  std::unique_ptr<dtNavMesh, decltype(&dtFreeNavMesh)> mesh_{dtAllocNavMesh(), dtFreeNavMesh};
};

}  // namespace kite::bench
