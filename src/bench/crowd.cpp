#include "bench/crowd.hpp"

#include <array>
#include <stdexcept>

namespace kite::bench {
namespace {

constexpr std::size_t kTicksPerTarget = 15;

// Ahead and to the left of the player, m: Kite's own rest slots.
constexpr std::array<Vec, kPartySize> kPlaces{Vec{-0.39, 1.45}, Vec{-0.39, -1.45}, Vec{-1.19, 0.58}, Vec{-1.19, -0.58}};

std::array<float, 3> to_detour(Vec point) { return {static_cast<float>(point.x), 0, static_cast<float>(-point.y)}; }

// Kite's body and caps; the rest is as in Recast's demo.
dtCrowdAgentParams agent_parameters(bool avoids) {
  dtCrowdAgentParams agent{};
  agent.radius = static_cast<float>(kBodyRadius);
  agent.height = 2;
  agent.maxAcceleration = 8;
  agent.maxSpeed = 7.5F;
  agent.collisionQueryRange = 12 * agent.radius;
  agent.pathOptimizationRange = 30 * agent.radius;
  agent.separationWeight = 2;
  agent.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
  if (avoids) agent.updateFlags |= DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_SEPARATION;
  return agent;
}

}  // namespace

// Kite's parties are told to ignore each other where they share ground, so there each has a crowd of its own and pays
// for no stranger.
Crowd::Crowd(const Scene& scene, dtNavMesh* mesh, const std::vector<Vec>& starts, bool avoids) : scene_(scene) {
  const std::size_t crowd_size = scene.level->is_open_ground() ? starts.size() : kPartySize;
  const dtCrowdAgentParams parameters = agent_parameters(avoids);
  for (const Vec start : starts) {
    if (agents_.size() % crowd_size == 0) {
      crowds_.emplace_back(dtAllocCrowd(), dtFreeCrowd);
      if (!crowds_.back()->init(static_cast<int>(crowd_size), parameters.radius, mesh)) throw std::bad_alloc();
    }
    agents_.push_back({crowds_.back().get(), crowds_.back()->addAgent(to_detour(start).data(), &parameters)});
  }
  positions = starts;
}

void Crowd::step(std::size_t tick) {
  constexpr std::array<float, 3> kReach{2, 2, 2};  // m, for a place that is in a wall
  for (std::size_t number = tick % kTicksPerTarget; number < agents_.size(); number += kTicksPerTarget) {
    const Pose& player = scene_.poses[tick][number / kPartySize];
    const Vec ahead = lab::direction(player.facing);
    const Vec place = kPlaces.at(number % kPartySize);
    const Vec target = player.position + ahead * place.x + Vec(-ahead.y, ahead.x) * place.y;
    dtCrowd& crowd = *agents_[number].crowd;
    dtPolyRef polygon = 0;
    std::array<float, 3> on_mesh{};
    crowd.getNavMeshQuery()->findNearestPoly(to_detour(target).data(), kReach.data(), crowd.getFilter(0), &polygon,
                                             on_mesh.data());
    if (polygon != 0) crowd.requestMoveTarget(agents_[number].index, polygon, on_mesh.data());
  }
  for (const auto& crowd : crowds_) crowd->update(static_cast<float>(kTick), nullptr);
  for (std::size_t number = 0; number < agents_.size(); ++number) {
    const float* position = agents_[number].crowd->getAgent(agents_[number].index)->npos;
    positions[number] = {position[0], -position[2]};
  }
}

}  // namespace kite::bench
