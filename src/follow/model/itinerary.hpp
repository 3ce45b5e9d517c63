// The route that a leader takes the player along, with the room to either side of it.
#pragma once

#include "follow/model/place.hpp"
#include "follow/model/ring.hpp"

namespace kite::follow {

struct Waypoint {
  Vec position{};
  double along = 0;  // m
  float height = 0;
  float left = 0;  // m that a body can step aside
  float right = 0;

  Place place() const { return {position, height}; }
};

// Where someone is, measured from the route.
struct Fix {
  double along = 0;
  double aside = 0;  // m to its left
  double distance = 0;
};

struct Itinerary {
  Ring<Waypoint, 192> points;

  void restart(const Place& place) {
    points.clear();
    points.push({place.position, 0, static_cast<float>(place.height)});
  }

  double start() const { return points[0].along; }
  double end() const { return points.newest().along; }
  std::size_t index_after(double along) const { return points.first_above(&Waypoint::along, along); }

  // Before its start it runs straight on backward.
  Place at(double along) const {
    const std::size_t next = std::max<std::size_t>(1, index_after(along));
    if (next >= points.size()) return points.newest().place();
    const Waypoint& from = points[next - 1];
    const Waypoint& to = points[next];
    const double share = (along - from.along) / std::max(to.along - from.along, kTiny);
    return {mix(from.position, to.position, share), mix(from.height, to.height, std::max(0.0, share))};
  }

  // Over `span` metres to either side.
  Vec direction_at(double along, double span) const {
    along = std::min(along, end());
    return unit_or(at(along + span).position - at(along - span).position, {1, 0});
  }
};

}  // namespace kite::follow
