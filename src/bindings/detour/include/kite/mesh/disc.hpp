// Sweeps and places a disc on a navmesh. Part of detour_ground.hpp, and no interface of its own.
//
// A mesh is where the centre of a disc of one radius can be. Any other disc is given by its margin: a larger one keeps
// that far inside the mesh's walls, and a smaller one, whose margin is negative, may stray that far outside them.
#pragma once

#include <optional>

#include "kite/mesh/polygons.hpp"

namespace kite::mesh_detail {

struct Hit {
  double share = 1;
  Point normal{};
};

template <typename Surface>
class Disc {
 public:
  using Polygon = typename Surface::Polygon;
  using Foothold = mesh_detail::Foothold<Polygon>;

  // A margin of nothing becomes the skin, so that a point on the very edge of the mesh is on it.
  Disc(Surface& surface, double margin)
      : surface_(surface), margin_(std::abs(margin) < surface.skin() ? -surface.skin() : std::min(kEndless, margin)) {}

  // A disc that is too near a wall already may not get any nearer to one. One more than `deepest` off the mesh is
  // stuck.
  Hit sweep(const Segment& way, double deepest) const {
    return sweep(way, deepest, [](const Foothold& /*start*/, const Segment& /*walked*/) {});
  }

  // A long way is taken in legs, and `passed` hears of each before the next one looks for its floor.
  template <typename Passed>
  Hit sweep(const Segment& way, double deepest, const Passed& passed) const {
    const double square = dot(way.span(), way.span());
    if (!(square < kEndless)) return {0, {}};
    if (square <= slack() * slack()) return {};
    for (double done = 0;;) {
      const Segment rest{way.at(done), way.to};
      const Foothold start = surface_.foothold(rest.from, deepest + surface_.skin());
      if (!start) return {done, unit(way.from - way.to)};
      const Leg leg = margin_ > 0 && start.distance == 0 ? sweep_inside(start, rest) : sweep_loosely(start, rest);
      passed(start, Segment{rest.from, rest.at(leg.hit.share)});
      if (leg.hit.share >= 1) return {};
      const double further = leg.hit.share * (1 - done);
      done += further;
      if (leg.is_whole || further * length(way.span()) < surface_.skin()) return {done, leg.hit.normal};
    }
  }

  bool fits(Point point) const {
    const Foothold start = surface_.foothold(point, std::max(0.0, -margin_) + surface_.skin());
    return start && depth_of(point, start).depth <= rounding();
  }

  std::optional<Point> nearest(Point point, double reach) const {
    const Foothold start = surface_.foothold(point, reach + std::max(0.0, -margin_) + surface_.skin());
    if (!start) return std::nullopt;
    const Overlap overlap = depth_of(point, start);
    if (overlap.depth <= rounding()) return point;
    if (overlap.depth > reach) return std::nullopt;
    const Point straight_out = point + overlap.way_out * overlap.depth;
    if (margin_ < 0 || fits(straight_out)) return straight_out;
    for (double within = overlap.depth + 4 * margin_;; within *= 4) {
      const std::optional<Point> found = nearest_among_walls(point, std::min(within, reach));
      if (found || within >= reach || within > 1e6 * surface_.skin()) return found;
    }
  }

 private:
  struct Leg {
    Hit hit;
    bool is_whole;  // false if it may have stopped only for want of room to look further
  };
  struct Overlap {
    double depth;
    Point way_out;
  };

  // So that what slides along a wall does not catch on it.
  double slack() const { return 1e-6 * surface_.skin(); }
  double rounding() const { return 1e-2 * surface_.skin(); }

  Overlap depth_of(Point point, const Foothold& start) const {
    if (margin_ < 0 || start.distance > surface_.skin()) return {start.distance + margin_, unit(start.point - point)};
    Overlap deepest{0, {}};
    spread(
        surface_, start.polygon, {point, point}, margin_, [](const Polygon& /*entered*/) {},
        [&](const Segment& part, bool is_wall) {
          if (!is_wall) return;
          const Point away = point - part.closest_to(point);
          const double distance = length(away);
          if (margin_ - distance > deepest.depth)
            deepest = {margin_ - distance, distance > surface_.skin() ? away * (1 / distance) : part.normal()};
        });
    return deepest;
  }

  // Until it comes within the margin of a wall.
  Leg sweep_inside(const Foothold& start, const Segment& way) const {
    for (double margin = margin_; margin >= surface_.skin();) {
      Hit hit;
      double room = margin;
      const bool is_whole = spread(
          surface_, start.polygon, way, margin, [](const Polygon& /*entered*/) {},
          [&](const Segment& part, bool is_wall) {
            if (!is_wall) return;
            const Stretch touching = stretch_near(way, part, margin - slack());
            if (touching.is_empty() || touching.end <= 0) return;
            if (touching.begin < 0) room = std::min(room, part.distance_to(way.from));
            if (touching.begin >= hit.share) return;
            const Point centre = way.at(std::max(0.0, touching.begin));
            hit = {std::max(0.0, touching.begin), unit(centre - part.closest_to(centre))};
          });
      if (room == margin) return {hit, is_whole};
      margin = room;
    }
    return sweep_loosely(start, way);
  }

  // For as long as some polygon holds it, or is near enough.
  Leg sweep_loosely(const Foothold& start, const Segment& way) const {
    if (start.distance == 0 && contains(start.polygon, way.to)) return {{}, true};
    struct Cover {
      double begin;
      double end;
      Point normal;  // zero but for walls
    };
    std::array<Cover, 4 * kMostPolygons> covers;
    std::size_t count = 0;
    bool kept_all = true;
    double reached = 0;
    const double same = rounding() / length(way.span());
    const auto add = [&](Stretch stretch, Point normal) {
      if (stretch.is_empty() || stretch.end < reached - same) return;
      if (stretch.begin <= reached) reached = std::max(reached, stretch.end);
      kept_all = kept_all && count < covers.size();
      if (kept_all) covers[count++] = {stretch.begin, stretch.end, normal};
    };
    const double stray = std::max({-margin_, start.distance, surface_.skin()}) + slack();
    const double seam_stray = std::max(stray, surface_.crack());

    // Twice as far, since a way that cuts a corner is further from its tip than from its sides.
    const bool is_whole = spread(
        surface_, start.polygon, way, 2 * seam_stray,
        [&](const Polygon& entered) { add(stretch_inside(entered, way), {}); },
        [&](const Segment& part, bool is_wall) {
          if (reached < 1)
            add(stretch_near(way, part, is_wall ? stray : seam_stray), is_wall ? part.normal() : Point{});
        });
    for (double before = -1; reached > before && reached < 1;) {
      before = reached;
      for (std::size_t index = 0; index < count; ++index) {
        if (covers[index].begin <= reached) reached = std::max(reached, covers[index].end);
      }
    }
    if (reached >= 1) return {{}, true};

    // Where two walls meet, the one that it is heading into. The curve between them would give it nothing to slide on.
    Point normal{};
    for (std::size_t index = 0; index < count; ++index) {
      const Cover& cover = covers[index];
      if (std::abs(cover.end - reached) <= same && dot(cover.normal, way.span()) < dot(normal, way.span()))
        normal = cover.normal;
    }
    return {{reached, dot(normal, normal) > 0 ? normal : unit(way.from - way.to)}, is_whole && kept_all};
  }

  // The nearest place that fits touches one wall or two, so those are tried.
  std::optional<Point> nearest_among_walls(Point point, double reach) const {
    struct Wall {
      Segment line;
      double distance;
    };
    std::array<Wall, 32> walls;  // the nearest
    std::size_t count = 0;
    surface_.for_each_polygon(point, reach + margin_, [&](const Polygon& polygon) {
      for (int side = 0; side < polygon.sides(); ++side) {
        if (!may_be_within({point, point}, polygon.edge(side), reach + margin_)) continue;
        surface_.for_each_part(polygon, side, [&](const Segment& part, decltype(polygon.ref) beyond) {
          const Wall wall{part, part.distance_to(point)};
          if (beyond != 0 || (count == walls.size() && wall.distance >= walls.back().distance)) return;
          count = std::min(count + 1, walls.size());
          std::size_t place = count - 1;
          for (; place > 0 && walls[place - 1].distance > wall.distance; --place) walls[place] = walls[place - 1];
          walls[place] = wall;
        });
      }
    });

    std::optional<Point> best;
    const auto take = [&](Point place) {
      if (length(place - point) > reach || !fits(place)) return;
      best = place;
      reach = length(place - point);
    };
    for (std::size_t one = 0; one < count && walls[one].distance <= reach + margin_; ++one) {
      const Segment& wall = walls[one].line;
      take(wall.closest_to(point) + wall.normal() * margin_);
      take(wall.from + unit(point - wall.from) * margin_);
      for (std::size_t other = 0; other < one; ++other) for_each_nook(wall, walls[other].line, margin_, take);
    }
    return best;
  }

  Surface& surface_;
  double margin_;
};

}  // namespace kite::mesh_detail
