// In a large world most of a step would be spent waiting for memory, so the next party is sent for during this one.
#pragma once

#include "follow/model/fetch.hpp"
#include "follow/model/world.hpp"

namespace kite::follow {

// A player is needed to find their followers and history, and so comes one turn sooner.
KITE_ALWAYS_INLINE void fetch_ahead(const World& world, std::size_t index) {
  constexpr std::size_t kUsualDelay = 12;  // samples
  if (index + 2 >= world.players.size()) return;
  const Player& after_next = world.players[index + 2];
  fetch(&after_next, offsetof(Player, trail) + 2 * sizeof(Crumb));
  fetch(&after_next.history, 1);

  const Player& next = world.players[index + 1];
  if (next.party().empty()) return;
  for (const Follower* follower : next.party()) fetch(follower, offsetof(Follower, way) + offsetof(Way, route));
  fetch(&next.trail.last_crumb(), 1);
  fetch(&next.history.newest(), 1);
  const std::size_t first = next.history.size() - std::min(next.history.size(), kUsualDelay);
  for (std::size_t sample = first; sample < std::min(first + 6, next.history.size()); ++sample)
    fetch(&next.history[sample], 1);
}

}  // namespace kite::follow
