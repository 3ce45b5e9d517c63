// What feet stand on: floors, the treads of stairs, and decks that carry them along.
#pragma once

#include <span>

#include "lab/camera/scenery.hpp"
#include "lab/level/moving_parts.hpp"

namespace kite::sandbox {

// By default it is open ground.
struct Footing {
  const lab::Scenery* scenery = nullptr;
  std::span<const lab::Platform> platforms{};

  // `place` put on the floor, if that is within a step of it.
  lab::Place grounded(const lab::Place& place) const {
    constexpr double kStep = 0.45;  // m
    if (scenery == nullptr) return place;
    const std::optional<double> floor = scenery->floor_below({place.position, place.height + kStep});
    return floor && *floor > place.height - kStep ? lab::Place{place.position, *floor} : place;
  }

  // Where the ground that was at `place` at the time `then` is `now`.
  lab::Place carried(const lab::Place& place, double then, double now) const {
    for (const lab::Platform& platform : platforms) {
      const lab::DeckPose before = lab::deck_at(platform, then);
      if (lab::is_aboard(platform, before, place)) return lab::deck_at(platform, now).moved(before.unmoved(place));
    }
    return place;
  }
};

}  // namespace kite::sandbox
