#include "follow/navigate/overtaking.hpp"

#include <algorithm>

#include "follow/math/angles.hpp"
#include "follow/model/caps.hpp"

namespace kite::follow {
namespace {

constexpr double kChord = 18;      // degrees of an arc that are tried at once
constexpr double kLookRound = 35;  // degrees ahead that it steers for

// In personal spaces.
constexpr double kWideArc = 1.5;
constexpr double kTightArc = 1.18;
constexpr double kArcToBeginOn = 1.3;
constexpr double kPlansFrom = 4;

constexpr double kBrushingArc = 1.02;  // of the gap at contact

// Round the player, from the follower's bearing to where its way leaves that circle.
struct Arc {
  double radius;
  double degrees;  // counter-clockwise
  Place exit;
};

// The stretch of its way that goes by the player.
struct Stretch {
  std::array<Place, Route::kCapacity + 2> places;
  std::size_t count = 0;

  void add(const Place& place) { places[count++] = place; }

  // Where it first comes out of a circle. If it never goes in, its nearest point.
  Place exit_from(Vec centre, double radius) const {
    std::size_t leg = 1;
    const auto distance = [&](std::size_t index) {
      return distance_to_segment(centre, places[index - 1].position, places[index].position);
    };
    for (std::size_t next = 2; next < count && distance(leg) >= radius; ++next) {
      if (distance(next) < distance(leg)) leg = next;
    }
    while (leg + 1 < count && is_shorter(places[leg].position - centre, radius)) ++leg;
    const Place& from = places[leg - 1];
    const Place& to = places[leg];
    const double span = std::max(length(to.position - from.position), kTiny);
    const Vec along = (to.position - from.position) / span;
    const Vec offset = centre - from.position;
    const double out = dot(along, offset) + std::sqrt(std::max(0.0, squared(radius) - squared(cross(along, offset))));
    const double share = std::clamp(out / span, 0.0, 1.0);
    return {mix(from.position, to.position, share), mix(from.height, to.height, share)};
  }
};

class Overtaking {
 public:
  Overtaking(const Follower& follower, const Beat& beat, const Ground& ground, const Stretch& stretch)
      : follower_(follower), ground_(ground), stretch_(stretch), player_(beat.live.position) {}

  // The shorter way round before the longer, and each at the first of `radii` that the walls leave free.
  std::optional<Arc> free_arc(std::initializer_list<double> radii) const {
    for (const bool is_longer_way : {false, true}) {
      for (const double radius : radii) {
        const Place exit = stretch_.exit_from(player_, radius);
        const double shorter = degrees_between(offset_, exit.position - player_);
        const Arc arc{radius, is_longer_way ? shorter - std::copysign(360.0, shorter) : shorter, exit};
        if (is_free(arc)) return arc;
      }
    }
    return std::nullopt;
  }

  // Through their personal space, as widely as the walls allow.
  std::optional<Passing> brush_past() const {
    const Tuning& values = *follower_.values;
    const double least = kBrushingArc * values.contact;
    const auto arc = free_arc({values.space, mix(least, values.space, 0.4), least});
    return arc ? std::optional(along(*arc)) : std::nullopt;
  }

  // `point` is on the same side of them, and it can walk straight there.
  bool is_on_the_way(Vec point, const Arc& arc) const {
    const double nearest = distance_to_segment(player_, follower_.body.position, point);
    return nearest > 0.95 * std::min(arc.radius, length(offset_)) && cross(offset_, point - player_) * arc.degrees > 0;
  }

  // It slows as it comes up to them: to a stroll if it must brush past, and otherwise for the turn.
  Passing along(const Arc& arc) const {
    const Tuning& values = *follower_.values;
    const Caps caps = effort_of(values, follower_.intent.effort, false).caps;
    const bool brushes = arc.radius <= values.space;
    const double turn = ramp(std::abs(arc.degrees) - tangent(arc), 30, 120);
    const double passing = brushes
                               ? std::min(squared(values.settle_stroll_speed), 0.5 * caps.cornering * values.contact)
                               : 0.7 * caps.cornering * arc.radius / std::max(turn, kTiny);
    return {next_point(arc),
            std::sqrt(passing + caps.decel * std::max(0.0, length(offset_) - std::max(arc.radius, values.space))),
            brushes};
  }

  Vec next_point(const Arc& arc) const {
    const double ahead = std::max(tangent(arc), arc.radius > follower_.values->space ? kLookRound : kChord);
    return ahead < std::abs(arc.degrees) ? at(arc, ahead) : arc.exit.position;
  }

 private:
  bool is_free(const Arc& arc) const {
    Place from = follower_.body.place();
    // Counted back from the exit, the chords stay where they are as it walks, and so does the verdict.
    const double last = std::abs(arc.degrees);
    for (auto left = static_cast<int>((last - std::max(tangent(arc), 0.5 * kChord)) / kChord); left > 0; --left) {
      const Vec to = at(arc, last - left * kChord);
      const Hit hit = ground_.sweep(from, to, 0.97 * follower_.radius());
      if (hit.share < 1) return false;
      from = {to, hit.height};
    }
    return ground_.is_clear(from, arc.exit, 0.97 * follower_.radius());
  }

  // Degrees to where it joins the arc.
  double tangent(const Arc& arc) const {
    return degrees_of({arc.radius, std::sqrt(std::max(0.0, squared(offset_) - squared(arc.radius)))});
  }

  Vec at(const Arc& arc, double degrees) const {
    const Vec turn = direction_of(std::copysign(degrees, arc.degrees));
    const Vec outward = unit_or(offset_, {1, 0});
    return player_ + (outward * turn.x + left_of(outward) * turn.y) * arc.radius;
  }

  const Follower& follower_;
  const Ground& ground_;
  Stretch stretch_;
  Vec player_;
  Vec offset_ = follower_.body.position - player_;
};

Stretch ahead_of_the_player(const Escort& escort, double metres) {
  Stretch stretch;
  const double start = std::max(escort.itinerary.start(), escort.player.along);
  const double step = metres / static_cast<double>(stretch.places.size() - 1);
  while (stretch.count < stretch.places.size())
    stretch.add(escort.itinerary.at(start + step * static_cast<double>(stretch.count)));
  return stretch;
}

Stretch rest_of_its_errand(const Follower& follower) {
  const Way& way = follower.way;
  Stretch stretch;
  stretch.add(follower.body.place());
  if (!way.has_route) stretch.add(follower.order.place);
  for (int corner = way.next_corner; way.has_route && corner < way.route.count; ++corner)
    stretch.add(way.route.place(corner));
  return stretch;
}

// It comes within `near` m of them, and goes on.
bool goes_by(const Stretch& stretch, Vec player, double near) {
  for (std::size_t leg = 1; leg < stretch.count; ++leg) {
    const Vec from = stretch.places[leg - 1].position;
    const Vec to = stretch.places[leg].position;
    if (dot(to - from, player - from) > 0 && distance_to_segment(player, from, to) < near)
      return is_longer(stretch.places[stretch.count - 1].position - player, near);
  }
  return false;
}

}  // namespace

std::optional<Passing> leading_past_the_player(Vec point, const Follower& follower, const Beat& beat,
                                               const Ground& ground) {
  const Tuning& values = *follower.values;
  const Escort& escort = *follower.escort;
  const Vec offset = follower.body.position - beat.live.position;
  const double space = std::max(values.space, values.contact);
  if (!follower.way.direct || escort.lead > space || is_longer(offset, values.distance_min + 2 * space))
    return Passing{point};
  const Vec ahead = escort.itinerary.at(std::max(0.0, escort.player.along + 2.5 * values.contact)).position;
  if (std::abs(degrees_between(offset, ahead - beat.live.position)) < kLookRound && !escort.passing.brushes)
    return Passing{point};
  const Overtaking overtaking(follower, beat, ground, ahead_of_the_player(escort, 2.5 * space));
  // It needs more room to begin than to carry on.
  if (const auto arc =
          overtaking.free_arc({kWideArc * space, (escort.is_blocked ? kArcToBeginOn : kTightArc) * space})) {
    if (overtaking.is_on_the_way(point, *arc) || std::abs(arc->degrees) < kLookRound) return Passing{point};
    return Passing{overtaking.next_point(*arc) + beat.live.velocity * (3 * kBeat)};
  }
  // They may yet walk on, and leave it more room.
  if (beat.player().moving || !beat.waited(beat.player().stopped_at, 0.5 * values.lead_patience)) return std::nullopt;
  return overtaking.brush_past();
}

std::optional<Passing> errand_round_the_player(const Follower& follower, const Beat& beat, const Ground& ground) {
  const Tuning& values = *follower.values;
  const Vec player = beat.live.position;
  if (!ground.has_walls() || values.space == 0 || follower.way.is_apart || !values.stands(beat.live.velocity) ||
      is_longer(follower.body.position - player, kPlansFrom * values.space))
    return std::nullopt;
  const Stretch stretch = rest_of_its_errand(follower);
  if (!goes_by(stretch, player, kTightArc * values.space)) return std::nullopt;
  const Overtaking overtaking(follower, beat, ground, stretch);
  const auto arc = overtaking.free_arc({kWideArc * values.space, kTightArc * values.space});
  if (!arc) return overtaking.brush_past();
  // With nothing in the way, it skirts them as it would in the open.
  const bool is_plain = follower.way.direct && arc->radius > kTightArc * values.space && std::abs(arc->degrees) <= 180;
  return is_plain ? std::nullopt : std::optional(overtaking.along(*arc));
}

}  // namespace kite::follow
