// The peer: DetourCrowd's agents, each sent to a place behind its player four times a second.
#pragma once

#include <DetourCrowd.h>

#include "bench/scene.hpp"

namespace kite::bench {

class Crowd final : public Contender {
 public:
  // They begin at `starts`. `avoids` turns on avoidance and separation.
  Crowd(const Scene& scene, dtNavMesh* mesh, const std::vector<Vec>& starts, bool avoids);

  void step(std::size_t tick) override;

 private:
  struct Agent {
    dtCrowd* crowd;
    int index;
  };

  const Scene& scene_;
  std::vector<std::unique_ptr<dtCrowd, decltype(&dtFreeCrowd)>> crowds_;
  std::vector<Agent> agents_;
};

}  // namespace kite::bench
