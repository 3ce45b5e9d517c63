#include "follow/navigate/overtaking.hpp"

#include <algorithm>

#include "follow/math/angles.hpp"
#include "follow/model/caps.hpp"
#include "follow/navigate/routing.hpp"
#include "follow/navigate/way_round.hpp"

namespace kite::follow {
namespace {

// In personal spaces, or for a stranger, in gaps at contact.
constexpr double kWideArc = 1.5;
constexpr double kTightArc = 1.18;
constexpr double kArcToBeginOn = 1.3;
constexpr double kPlansFrom = 4;

constexpr double kBrushingArc = 1.02;  // of the gap at contact

// It slows as it comes up to the player: to a stroll if it must brush past, and otherwise for the turn.
Passing passing_by(const Arc& arc, const Circling& circling, const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const Caps caps = effort_of(values, follower.intent.effort, false).caps;
  const bool brushes = arc.radius <= values.space;
  const double turn = ramp(std::abs(arc.degrees) - circling.tangent(arc), 30, 120);
  const double squared_speed =
      brushes ? std::min(squared(values.settle_stroll_speed), 0.5 * caps.cornering * values.contact)
              : 0.7 * caps.cornering * arc.radius / std::max(turn, kTiny);
  const double short_by = length(follower.body.position - beat.live.position) - std::max(arc.radius, values.space);
  return {circling.next_point(arc, brushes ? Circling::kChord : Circling::kLookRound),
          std::sqrt(squared_speed + caps.decel * std::max(0.0, short_by)), brushes};
}

// Through their personal space, as widely as the walls allow.
std::optional<Passing> brush_past(const Circling& circling, const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const double least = kBrushingArc * values.contact;
  const std::optional<Arc> arc = circling.free_arc({values.space, mix(least, values.space, 0.4), least});
  return arc ? std::optional(passing_by(*arc, circling, follower, beat)) : std::nullopt;
}

Stretch stretch_of(const Itinerary& itinerary, double from, double metres) {
  Stretch stretch;
  for (std::size_t index = 0; index < Stretch::kCapacity; ++index) {
    const double share = static_cast<double>(index) / (Stretch::kCapacity - 1);
    stretch.add(itinerary.at(std::max(itinerary.start(), from) + share * metres));
  }
  return stretch;
}

Stretch rest_of_its_way(const Follower& follower, const Beat& beat, const Ground& ground) {
  const Way& way = follower.way;
  if (follower.leads())
    return stretch_of(follower.escort->itinerary, follower.escort->own.along, 7 * follower.values->contact);
  Stretch stretch;
  stretch.add(follower.body.place());
  if (way.has_route) {
    for (int on = 0; way.next_corner + on < way.route.count; ++on) stretch.add(way.route.place(way.next_corner + on));
  } else if (!follower.mind.follows()) {
    stretch.add(follower.order.place);
  } else {
    for (int step = 0; step < (way.direct ? 1 : 3); ++step)
      stretch.add(ground.place_at(step == 0 ? way.guide : beyond_the_guide(follower, beat, step)));
  }
  return stretch;
}

}  // namespace

std::optional<Passing> leading_past_the_player(Vec point, const Follower& follower, const Beat& beat,
                                               const Ground& ground) {
  constexpr double kLook = Circling::kLookRound;
  const Tuning& values = *follower.values;
  const Escort& escort = *follower.escort;
  const Vec player = beat.live.position;
  const Vec offset = follower.body.position - player;
  const double space = std::max(values.space, values.contact);
  if (!follower.way.direct || escort.lead > space || is_longer(offset, values.distance_min + 2 * space))
    return Passing{point};
  const Vec ahead = escort.itinerary.at(std::max(0.0, escort.player.along + 2.5 * values.contact)).position;
  if (std::abs(degrees_between(offset, ahead - player)) < kLook && !escort.passing.brushes) return Passing{point};
  const Circling circling(follower, ground, player, stretch_of(escort.itinerary, escort.player.along, 2.5 * space));
  // It needs more room to begin than to carry on.
  if (const auto arc = circling.free_arc({kWideArc * space, (escort.is_blocked ? kArcToBeginOn : kTightArc) * space})) {
    if (circling.is_on_the_way(point, *arc) || std::abs(arc->degrees) < kLook) return Passing{point};
    return Passing{circling.next_point(*arc, kLook) + beat.live.velocity * (3 * kBeat)};
  }
  // They may yet walk on, and leave it more room.
  if (beat.player().moving || !beat.waited(beat.player().stopped_at, 0.5 * values.lead_patience)) return std::nullopt;
  return brush_past(circling, follower, beat);
}

std::optional<Passing> errand_round_the_player(const Follower& follower, const Beat& beat, const Ground& ground) {
  const Tuning& values = *follower.values;
  const Vec player = beat.live.position;
  if (!ground.has_walls() || values.space == 0 || follower.way.is_apart || !values.stands(beat.live.velocity) ||
      is_longer(follower.body.position - player, kPlansFrom * values.space))
    return std::nullopt;
  const Stretch stretch = rest_of_its_way(follower, beat, ground);
  if (!stretch.goes_through(player, kTightArc * values.space)) return std::nullopt;
  const Circling circling(follower, ground, player, stretch);
  const std::optional<Arc> arc = circling.free_arc({kWideArc * values.space, kTightArc * values.space});
  if (!arc) {
    const std::optional<Passing> brushing = brush_past(circling, follower, beat);
    // Having said that they bar its way, it stops pressing on, or its friends would go on making way for nothing.
    return !brushing && follower.order.has_told_blocked ? Passing{.point = follower.way.guide, .fastest = 0} : brushing;
  }
  // With nothing in the way, it skirts them as it would in the open.
  const bool is_plain = follower.way.direct && arc->radius > kTightArc * values.space && std::abs(arc->degrees) <= 180;
  return is_plain ? std::nullopt : std::optional(passing_by(*arc, circling, follower, beat));
}

std::optional<Passing> round_a_stranger(const Follower& follower, const Beat& beat, const Ground& ground) {
  const Tuning& values = *follower.values;
  if (!ground.has_walls()) return std::nullopt;
  const Vec here = follower.body.position;
  const Person* nearest = nullptr;
  std::optional<Stretch> stretch;
  for (const Person& person : beat.people) {
    const double touch = follower.radius() + person.radius;
    const double reach = nearest != nullptr ? length(nearest->position - here) : kPlansFrom * touch;
    if (person.is_friend || !values.stands(person.velocity) || is_longer(person.position - here, reach)) continue;
    if (!stretch) stretch = rest_of_its_way(follower, beat, ground);
    if (stretch->goes_through(person.position, kTightArc * touch)) nearest = &person;
  }
  if (nearest == nullptr || !stretch) return std::nullopt;
  const double touch = follower.radius() + nearest->radius;
  const Circling circling(follower, ground, nearest->position, *stretch);
  const double wide = kWideArc * touch;
  std::optional<Arc> arc = circling.free_arc({wide, kTightArc * touch});
  if (!arc) arc = circling.free_arc({kBrushingArc * touch});
  // With room to spare, it weaves round them as round anyone else.
  if (!arc || (arc->radius == wide && std::abs(arc->degrees) <= 180)) return std::nullopt;
  return Passing{circling.next_point(*arc, arc->radius == wide ? Circling::kLookRound : Circling::kChord)};
}

}  // namespace kite::follow
