#include "follow/navigate/way_round.hpp"

#include <algorithm>

#include "follow/math/angles.hpp"

namespace kite::follow {

bool Stretch::goes_through(Vec centre, double radius) const {
  for (std::size_t leg = 1; leg < count_; ++leg) {
    const Vec from = places_[leg - 1].position;
    const Vec to = places_[leg].position;
    if (dot(to - from, centre - from) > 0 && distance_to_segment(centre, from, to) < radius)
      return is_longer(places_[count_ - 1].position - centre, radius);
  }
  return false;
}

Place Stretch::exit_from(Vec centre, double radius) const {
  std::size_t leg = 1;
  const auto distance = [&](std::size_t index) {
    return distance_to_segment(centre, places_[index - 1].position, places_[index].position);
  };
  for (std::size_t next = 2; next < count_ && distance(leg) >= radius; ++next) {
    if (distance(next) < distance(leg)) leg = next;
  }
  while (leg + 1 < count_ && is_shorter(places_[leg].position - centre, radius)) ++leg;
  const Place& from = places_[leg - 1];
  const Place& to = places_[leg];
  const double span = std::max(length(to.position - from.position), kTiny);
  const Vec along = (to.position - from.position) / span;
  const Vec offset = centre - from.position;
  const double out = dot(along, offset) + std::sqrt(std::max(0.0, squared(radius) - squared(cross(along, offset))));
  const double share = std::clamp(out / span, 0.0, 1.0);
  return {mix(from.position, to.position, share), mix(from.height, to.height, share)};
}

std::optional<Arc> Circling::free_arc(std::initializer_list<double> radii) const {
  for (const bool is_longer_way : {false, true}) {
    for (const double radius : radii) {
      const Place exit = stretch_.exit_from(centre_, radius);
      const double shorter = degrees_between(offset_, exit.position - centre_);
      const Arc arc{radius, is_longer_way ? shorter - std::copysign(360.0, shorter) : shorter, exit};
      if (is_free(arc)) return arc;
    }
  }
  return std::nullopt;
}

bool Circling::is_on_the_way(Vec point, const Arc& arc) const {
  const double nearest = distance_to_segment(centre_, follower_.body.position, point);
  return nearest > 0.95 * std::min(arc.radius, length(offset_)) && cross(offset_, point - centre_) * arc.degrees > 0;
}

double Circling::tangent(const Arc& arc) const {
  return degrees_of({arc.radius, std::sqrt(std::max(0.0, squared(offset_) - squared(arc.radius)))});
}

Vec Circling::next_point(const Arc& arc, double look) const {
  const double ahead = std::max(tangent(arc), look);
  return ahead < std::abs(arc.degrees) ? at(arc, ahead) : arc.exit.position;
}

bool Circling::is_free(const Arc& arc) const {
  const double radius = 0.97 * follower_.radius();
  Place from = follower_.body.place();
  // Counted back from the exit, the chords stay where they are as it walks, and so does the verdict.
  const double last = std::abs(arc.degrees);
  for (auto left = static_cast<int>((last - std::max(tangent(arc), 0.5 * kChord)) / kChord); left > 0; --left) {
    const Vec to = at(arc, last - left * kChord);
    const Hit hit = ground_.sweep(from, to, radius);
    if (hit.share < 1) return false;
    from = {to, hit.height};
  }
  return ground_.is_clear(from, arc.exit, radius);
}

Vec Circling::at(const Arc& arc, double degrees) const {
  const Vec turn = direction_of(std::copysign(degrees, arc.degrees));
  const Vec outward = unit_or(offset_, {1, 0});
  return centre_ + turned_by(outward, turn) * arc.radius;
}

}  // namespace kite::follow
