#include "follow/navigate/guiding.hpp"

#include <algorithm>

#include "follow/navigate/overtaking.hpp"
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

// Until it is well ahead, it keeps to the side of the player that it is on.
void keep_its_side(Escort& escort, const Follower& follower) {
  const double across = escort.own.aside - escort.player.aside;
  if (escort.lead < follower.values->distance_min && std::abs(across) > follower.radius())
    escort.side = sign_of(across);
}

double wanted_aside(const Follower& follower, const Beat& beat) {
  const Escort& escort = *follower.escort;
  const Tuning& values = *follower.values;
  if (escort.is_blocked) return escort.player.aside;
  const double wide =
      values.space + 1.3 * values.distance_player_radius + 1.35 * room_for_a_runner(values, length(beat.live.velocity));
  const double gaining =
      dot(beat.live.velocity - follower.body.velocity, escort.itinerary.direction_at(escort.own.along, values.contact));
  const double soon = escort.lead - kPursuit * std::max(0.0, gaining);
  const double passing = std::max(values.lead_side_offset, escort.side * escort.player.aside + wide);
  return escort.side *
         mix(passing, values.lead_side_offset, ramp(soon, 0.2 * values.distance_min, 0.7 * values.distance_min));
}

// The furthest point of its line that it can walk straight to, within a stride or two.
std::optional<Vec> point_to_pursue(const Follower& follower, const Ground& ground, double aside) {
  const Escort& escort = *follower.escort;
  const double radius = follower.radius();
  const double off_line = std::abs(escort.own.aside - aside);
  double look = kLeastPursuit * radius + kPursuit * length(follower.body.velocity) +
                std::min(off_line, 2 * widest_room(follower));
  const Place from = follower.body.place();
  const auto along = [&](double share) { return std::min(escort.own.along + share * look, escort.limit); };
  // On the inside of a bend its line is shorter than the route.
  const double reach = 0.8 * look;
  for (int more = 0; more < 4 && along(1) < escort.limit &&
                     is_shorter(line_at(follower, along(1), aside).position - from.position, reach);
       ++more)
    look += 0.4 * reach;
  for (const double share : {1.0, 0.75, 0.5, 0.3}) {
    const Place place = line_at(follower, along(share), aside);
    if (ground.is_clear(from, place, radius)) return place.position;
  }
  const auto is_a_step_away = [&](const Place& place) {
    return is_longer(place.position - from.position, kThin * radius) && ground.is_clear(from, place, 0.9 * radius);
  };
  // Short of a hairpin, only the waypoints up to its corner are in sight.
  const auto& points = escort.itinerary.points;
  for (std::size_t index = std::min(escort.itinerary.index_after(along(1)), points.size() - 1);
       index > 0 && points[index].along > escort.own.along; --index) {
    if (points[index].along <= escort.limit && is_a_step_away(points[index].place())) return points[index].position;
  }
  for (const double share : {1.6, 2.5, 0.0, -0.5, -1.2}) {
    const Place place = escort.itinerary.at(std::max(along(share), escort.itinerary.start()));
    if (is_a_step_away(place)) return place.position;
  }
  for (const double last_hope : {along(0.3), escort.player.along}) {
    const Place place = escort.itinerary.at(std::max(last_hope, escort.itinerary.start()));
    if (ground.is_clear(from, place, kThin * radius)) return place.position;
  }
  return std::nullopt;
}

// Distance along the route jumps as either of them cuts a corner, so while they see each other the gap counts instead.
double lead_of(const Follower& follower, const Beat& beat) {
  const Escort& escort = *follower.escort;
  const double along = escort.own.along - escort.player.along;
  if (!follower.way.direct || along <= 0) return along;
  const double across = escort.own.aside - escort.player.aside;
  const double chord = std::sqrt(std::max(0.0, squared(follower.body.position - beat.live.position) - squared(across)));
  return std::clamp(chord, 0.6 * along, 2 * along);
}

// Where the route doubles back, its nearest stretch may be on the other side of a wall.
Fix locate_itself(const Follower& follower, const Beat& beat, const Ground& ground) {
  const Escort& escort = *follower.escort;
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  const Place here{body.position, ground.has_storeys() ? body.height : 0};
  const Vec velocity = follower.leads() ? body.velocity : kZero;
  const double last = follower.leads() ? escort.own.along : escort.player.along;
  const Fix nearest = locate(escort.itinerary, here, velocity, last, last, values);
  const double in_sight = std::max(escort.player.along, escort.itinerary.start()) + beat.distance(follower);
  if (!follower.way.direct || nearest.along <= in_sight + values.contact ||
      ground.is_clear(body.place(), escort.itinerary.at(nearest.along), kThin * follower.radius()))
    return nearest;
  return locate(escort.itinerary, here, velocity, escort.player.along, escort.player.along, values, in_sight);
}

const LinkAhead* next_link(const Escort& escort) {
  for (const LinkAhead& link : std::span(escort.links).first(static_cast<std::size_t>(escort.link_count))) {
    if (escort.own.along < 0.5 * (link.from + link.to)) return &link;
  }
  return nullptr;
}

}  // namespace

double width_at(const Itinerary& itinerary, double along, double span) {
  double width = kNever;
  for (std::size_t index = std::max<std::size_t>(1, itinerary.index_after(along - span));
       index < itinerary.points.size() && itinerary.points[index].along < along + span; ++index)
    width = std::min<double>(width, itinerary.points[index].left + itinerary.points[index].right);
  return width;
}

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
  escort.own = locate_itself(follower, beat, ground);
  escort.lead = lead_of(follower, beat);
  const LinkAhead* link = next_link(escort);
  escort.limit = link != nullptr ? link->from : escort.itinerary.end();
  keep_its_side(escort, follower);
  const std::optional<Vec> point = point_to_pursue(follower, ground, wanted_aside(follower, beat));
  // Short of the route's start, its line is only a guess, which may end at a wall.
  const bool has_a_line = follower.leads() || way.direct || escort.own.along >= escort.itinerary.start();
  escort.is_on_it = point.has_value() && has_a_line;
  if (!follower.leads()) return;

  way.guide = point.value_or(way.guide);
  const std::optional<Passing> past = leading_past_the_player(way.guide, follower, beat, ground);
  escort.is_blocked = !past;
  escort.passing = past.value_or(Passing{way.guide});
  way.guide = escort.passing.point;
  const Band band = band_at(follower, escort.own.along + kPursuit * length(body.velocity));
  const bool passes = !escort.is_blocked && escort.lead < values.contact;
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
  constexpr double kEarlyStop = 0.6;
  constexpr double kSwing =
      9;  // radii, where there is room: the radius of its way round a bend is this over the bend's square
  const Escort& escort = *follower.escort;
  const Tuning& values = *follower.values;
  const Itinerary& itinerary = escort.itinerary;
  const double speed = length(follower.body.velocity);
  const double span = 2 * values.contact;
  const double left =
      follower.way.has_link() ? follower.way.to_link : escort.limit - escort.own.along + std::abs(escort.own.aside);
  // It stops early and gently, since the player is behind it.
  double least = squared(stopping_speed(values, effort, kEarlyStop * left));
  const double sight = std::min(span + squared(speed) / effort.caps.decel, escort.limit - escort.own.along);
  for (int step = 0; step < 32 && step * 0.5 * span < sight; ++step) {
    const double ahead = step * 0.5 * span;
    const double along = escort.own.along + ahead;
    const double bend = squared(itinerary.direction_at(along + 0.5 * span, 0.5 * span) -
                                itinerary.direction_at(along - 0.5 * span, 0.5 * span));
    const double room = std::max(0.0, ahead - response_lag(values) * speed - 0.5 * span);
    if (bend < 0.01) continue;
    const double swing =
        std::clamp(2 * width_at(itinerary, along, span), 3 * follower.radius(), kSwing * follower.radius());
    least = std::min(least, effort.caps.cornering * (1.2 * room + swing / bend));
  }
  return std::sqrt(least);
}

}  // namespace kite::follow
