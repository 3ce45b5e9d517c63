#include "follow/navigate/guiding.hpp"

#include <algorithm>

#include "follow/navigate/pace.hpp"
#include "follow/navigate/planning.hpp"
#include "follow/navigate/precautions.hpp"
#include "follow/navigate/routing.hpp"

namespace kite::follow {
namespace {

constexpr double kWallBerthAhead = 1.5;  // radii that it leaves between its body and a wall, where it can
constexpr double kVeer = 0.3;            // m aside for each metre along
constexpr double kPursuit = 0.6;         // s that it looks ahead, beyond
constexpr double kLeastPursuit = 2.5;    // radii

struct Band {
  double low;  // m to the left of the route
  double high;
};

// A narrow place makes itself felt from some way off, so that the line eases in and out.
Band band_at(const Follower& follower, double along) {
  const Itinerary& itinerary = follower.escort->itinerary;
  const double radius = follower.radius();
  const double widest = widest_room(follower);
  const double window = radius + widest / kVeer;
  Band band{-widest, widest};
  for (std::size_t index = std::max<std::size_t>(1, itinerary.index_after(along - window));
       index < itinerary.points.size() && itinerary.points[index].along < along + window; ++index) {
    const Waypoint& point = itinerary.points[index];
    const double berth = std::min(kWallBerthAhead * radius, 0.5 * (point.left + point.right));
    const double slack = kVeer * std::max(0.0, std::abs(point.along - along) - 2 * radius) - berth;
    band = {std::max(band.low, -point.right - slack), std::min(band.high, point.left + slack)};
  }
  if (band.low > band.high) band.low = band.high = 0.5 * (band.low + band.high);
  return band;
}

// Of the narrowest place near the player: m beside them on that side.
double room_beside_the_player(const Follower& follower, double side) {
  const Escort& escort = *follower.escort;
  const Itinerary& itinerary = escort.itinerary;
  const double span = 2 * follower.values->contact;
  double room = widest_room(follower);
  for (std::size_t index = std::max<std::size_t>(1, itinerary.index_after(escort.player.along - 0.5 * span));
       index < itinerary.points.size() && itinerary.points[index].along < escort.player.along + span; ++index)
    room = std::min<double>(room, side > 0 ? itinerary.points[index].left : itinerary.points[index].right);
  return room - side * escort.player.aside;
}

// Until it is well ahead, it keeps to the side of the player that it is on, if there is room there.
void choose_side(Escort& escort, const Follower& follower) {
  const Tuning& values = *follower.values;
  const double across = escort.own.aside - escort.player.aside;
  const bool was_blocked = std::exchange(escort.is_blocked, false);
  if (escort.lead() > values.distance_min) return;
  if (std::abs(across) > follower.radius()) escort.side = sign_of(across);
  const double needed = std::max(values.space, values.contact) * (was_blocked ? 1.2 : 1.05);
  if (escort.lead() > -0.5 * values.contact || std::abs(across) > needed ||
      room_beside_the_player(follower, escort.side) > needed)
    return;
  escort.is_blocked = room_beside_the_player(follower, -escort.side) <= needed;
  if (!escort.is_blocked) escort.side = -escort.side;
}

double wanted_aside(const Follower& follower, const Beat& beat) {
  const Escort& escort = *follower.escort;
  const Tuning& values = *follower.values;
  if (escort.is_blocked) return escort.player.aside;
  const double wide =
      values.space + 1.3 * values.distance_player_radius + 1.35 * room_for_a_runner(values, length(beat.live.velocity));
  const double passing = std::max(values.lead_side_offset, escort.side * escort.player.aside + wide);
  return escort.side * mix(passing, values.lead_side_offset,
                           ramp(escort.lead(), 0.5 * values.distance_min, values.distance_min + values.contact));
}

// The furthest point of its line that it can walk straight to, within a stride or two.
std::optional<Vec> point_to_pursue(const Follower& follower, const Ground& ground, double aside) {
  const Escort& escort = *follower.escort;
  const double radius = follower.radius();
  const double off_line = std::abs(escort.own.aside - aside);
  const double look = kLeastPursuit * radius + kPursuit * length(follower.body.velocity) +
                      std::min(off_line, 2 * widest_room(follower));
  const Place from = follower.body.place();
  const auto along = [&](double share) { return std::min(escort.own.along + share * look, escort.limit); };
  for (const double share : {1.0, 0.75, 0.5, 0.3}) {
    const Place place = line_at(follower, along(share), aside);
    if (ground.is_clear(from, place, radius)) return place.position;
  }
  for (const double share : {1.0, 0.5, 0.25, 1.6, 2.5, 0.0, -0.5, -1.2}) {
    const Place place = escort.itinerary.at(std::max(along(share), escort.itinerary.start()));
    if (is_longer(place.position - from.position, kThin * radius) && ground.is_clear(from, place, 0.9 * radius))
      return place.position;
  }
  const Place place = escort.itinerary.at(along(0.3));
  return ground.is_clear(from, place, kThin * radius) ? std::optional(place.position) : std::nullopt;
}

const LinkAhead* next_link(const Escort& escort) {
  for (const LinkAhead& link : std::span(escort.links).first(static_cast<std::size_t>(escort.link_count))) {
    if (escort.own.along < 0.5 * (link.from + link.to)) return &link;
  }
  return nullptr;
}

}  // namespace

Place line_at(const Follower& follower, double along, double aside) {
  const Escort& escort = *follower.escort;
  const Band band = band_at(follower, along);
  const double closing = kVeer * std::max(0.0, escort.limit - along);
  Place place = escort.itinerary.at(along);
  place.position += left_of(escort.itinerary.direction_at(along, 2 * follower.radius())) *
                    std::clamp(std::clamp(aside, band.low, band.high), -closing, closing);
  return place;
}

void keep_to_itinerary(Escort& escort, Way& way, const Follower& follower, const Beat& beat, const Ground& ground) {
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  const double last = follower.leads() ? escort.own.along : escort.player.along;
  escort.own = locate(escort.itinerary, {body.position, ground.has_storeys() ? body.height : 0},
                      follower.leads() ? body.velocity : kZero, last, values);
  const LinkAhead* link = next_link(escort);
  escort.limit = link != nullptr ? link->from : escort.itinerary.end();
  choose_side(escort, follower);
  const std::optional<Vec> point = point_to_pursue(follower, ground, wanted_aside(follower, beat));
  escort.is_on_it = point.has_value();
  if (!follower.leads()) return;

  way.guide = point.value_or(way.guide);
  const Band band = band_at(follower, escort.own.along + kPursuit * length(body.velocity));
  const bool passes = !escort.is_blocked && escort.lead() < values.contact;
  escort.is_cramped = !passes && band.high - band.low < follower.radius();
  escort.sees_goal = escort.is_whole && escort.itinerary.end() - escort.own.along < values.distance_max &&
                     ground.is_clear(body.place(), follower.order.place, follower.radius());
  way.has_route = link != nullptr && link->from - escort.own.along < values.distance_max;
  if (!way.has_route) return;
  way.link = link->link;
  way.route = {KITE_ROUTE_FOUND, 1, way.guide};
  way.to_link = std::max(link->from - escort.own.along, length(link->link.from.position - body.position));
}

double safe_leading_speed(const Follower& follower, const Effort& effort) {
  constexpr double kSwing = 9;  // radii: the radius of its way round a bend is this over the bend's square
  const Escort& escort = *follower.escort;
  const Tuning& values = *follower.values;
  const Itinerary& itinerary = escort.itinerary;
  const double speed = length(follower.body.velocity);
  const double span = 2 * values.contact;
  const double left =
      follower.way.has_link() ? follower.way.to_link : escort.limit - escort.own.along + std::abs(escort.own.aside);
  double least = squared(stopping_speed(values, effort, left));
  const double sight = std::min(span + squared(speed) / effort.caps.decel, escort.limit - escort.own.along);
  for (int step = 0; step < 32 && step * 0.5 * span < sight; ++step) {
    const double ahead = step * 0.5 * span;
    const double along = escort.own.along + ahead;
    const double bend = squared(itinerary.direction_at(along + 0.5 * span, 0.5 * span) -
                                itinerary.direction_at(along - 0.5 * span, 0.5 * span));
    const double room = std::max(0.0, ahead - response_lag(values) * speed - 0.5 * span);
    least = std::min(least, effort.caps.cornering * (1.2 * room + kSwing * follower.radius() / std::max(bend, 0.01)));
  }
  return std::sqrt(least);
}

}  // namespace kite::follow
