// Walks a disc over a navmesh that has floors above floors. Part of detour_ground.hpp, and no interface of its own.
#pragma once

#include "kite/mesh/disc.hpp"

namespace kite::mesh_detail {

struct Spot {
  Point point;
  double height;
};

struct Walk {
  Hit hit;
  double height;  // where it ends
};

// Every question starts on the floor at its own spot's height, and leaves that floor only by walking.
template <typename Surface>
class Floors {
 public:
  using Polygon = typename Surface::Polygon;
  using Foothold = mesh_detail::Foothold<Polygon>;

  explicit Floors(Surface& surface) : surface_(surface) {}

  Walk sweep(const Spot& from, Point to, double margin, double deepest) const {
    Walk walk{{}, from.height};
    bool has_floor = false;
    const auto passed = [&](const Foothold& start, const Segment& walked) {
      has_floor = true;
      walk.height = height_at_end(start, walked, std::max(start.distance, -margin));
      surface_.look_at(walk.height, band());
    };
    for (const double range : {band(), 2 * band()}) {
      surface_.look_at(from.height, range);
      walk.hit = Disc<Surface>(surface_, margin).sweep({from.point, to}, deepest, passed);
      if (has_floor || walk.hit.share >= 1) break;
    }
    return walk;
  }

  // Its own floor first, and then ever further off, below sooner than above: whoever is in the air will come down.
  Foothold foothold(const Spot& spot, double reach) const {
    const double largest = std::min(std::max(band(), 4 * reach), kFurthest * surface_.metre());
    for (int doublings = 0; std::ldexp(band(), doublings) <= largest; ++doublings) {
      const double below = std::ldexp(band(), doublings);
      const double above = std::max(band(), below / 2);
      surface_.look_at(spot.height + (above - below) / 2, (above + below) / 2);
      if (const Foothold found = surface_.foothold(spot.point, std::min(reach, 1.5 * below))) return found;
    }
    return {};
  }

  Spot spot_of(const Foothold& place) const { return {place.point, surface_.height_on(place.polygon, place.point)}; }

  std::optional<Spot> nearest(const Spot& spot, double margin, double reach) const {
    const double stray = std::max(0.0, -margin) + surface_.skin();
    const Foothold floor = foothold(spot, reach + stray);
    if (!floor) return std::nullopt;
    const double height = spot_of(floor).height;
    surface_.look_at(height, band());
    const std::optional<Point> found = Disc<Surface>(surface_, margin).nearest(spot.point, reach);
    if (!found) return std::nullopt;
    if (length(*found - floor.point) <= stray) return Spot{*found, height};
    const Foothold moved = surface_.foothold(*found, 2 * stray);
    return Spot{*found, moved ? spot_of(moved).height : height};
  }

 private:
  // Floors are at least a person's height apart, so only one can be this near to a body's feet.
  double band() const { return surface_.metre(); }

  double height_at_end(const Foothold& start, const Segment& walked, double stray) const {
    Foothold end = foothold_on(start.polygon, walked.to);
    if (end.distance > 0) {
      const auto enter = [&](const Polygon& polygon) {
        const Foothold next = foothold_on(polygon, walked.to);
        if (next.distance <= end.distance) end = next;
      };
      spread(surface_, start.polygon, walked, 2 * std::max(stray, surface_.crack()), enter,
             [](const Segment& /*part*/, bool /*is_wall*/) {});
    }
    return spot_of(end).height;
  }

  Surface& surface_;
};

}  // namespace kite::mesh_detail
