#include "follow/navigate/waiting_spot.hpp"

#include <algorithm>

#include "follow/behave/arrival.hpp"
#include "follow/navigate/guiding.hpp"
#include "follow/navigate/spot_search.hpp"

namespace kite::follow {
namespace {

class WaitingSpots {
 public:
  WaitingSpots(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground)
      : follower_(follower), search_(spot, follower, beat, ground, Approach::kWalks) {}

  // Its own line first, and then either edge of the way, from where it may see round a corner.
  bool try_at(double along, Vec seen_from, bool is_ideal = false) {
    const double wide = 4 * follower_.radius();
    search_.mind_doorways(!is_in_a_corridor(along));
    Vec last{kNever, kNever};
    for (const double aside :
         {escort_.side * follower_.values->lead_side_offset, escort_.side * wide, -escort_.side * wide}) {
      const Vec place = line_at(follower_, along, aside).position;
      if (!is_longer(place - last, 0.3 * follower_.radius())) continue;
      if (search_.try_spot(place, seen_from, is_ideal)) return true;
      last = place;
    }
    return false;
  }

  bool try_between(double first, double last, Vec seen_from) {
    constexpr int kMostSteps = 16;
    const double span = std::min(last, escort_.limit) - first;
    const int steps =
        static_cast<int>(std::min<double>(kMostSteps, std::ceil(std::abs(span) / (1.33 * follower_.radius()))));
    for (int step = 1; step <= steps; ++step) {
      if (try_at(first + span * step / steps, seen_from)) return true;
    }
    return false;
  }

  bool try_place(Vec place, Vec seen_from) {
    search_.mind_doorways(!is_in_a_corridor(escort_.own.along));
    return search_.try_spot(place, seen_from, true);
  }

  bool try_off_the_route(Vec centre, Vec seen_from, bool minds_doorways) {
    search_.mind_doorways(minds_doorways);
    const double step = 1.33 * follower_.radius();
    return search_.try_around(centre, step, step, kRings, centre, seen_from);
  }

 private:
  // Whose bends would pass for doorways.
  bool is_in_a_corridor(double along) const {
    const double door = follower_.values->walls_door_width;
    return std::ranges::all_of(std::array{along - door, along + door}, [&](double there) {
      return width_at(escort_.itinerary, there, follower_.values->contact) + 2 * follower_.radius() < door;
    });
  }

  const Follower& follower_;
  const Escort& escort_ = *follower_.escort;
  SpotSearch search_;
};

}  // namespace

void choose_waiting_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  constexpr double kEasyStop = 0.25;  // s of travel by which an easy stop is longer
  constexpr double kWalkingOn = 1;    // s, at the most, after the player has stopped
  const Escort& escort = *follower.escort;
  const Tuning& values = *follower.values;
  const Vec here = follower.body.position;
  const Vec player = follower.way.goal;
  const double speed = length(follower.body.velocity);
  const double braking = length(stopping_point(follower) - here) + kEasyStop * std::min(speed, values.order_walk_speed);
  const double stop = std::min(escort.own.along + braking, escort.limit);
  const bool walks_on = !beat.player().moving && !escort.is_blocked && escort.is_on_it;
  const double furthest =
      escort.pacing.shows_the_way ? escort.limit : std::min(escort.limit, stop + kWalkingOn * speed);
  const double ideal =
      walks_on ? std::max(stop, std::min(escort.player.along + values.waiting_distance(), furthest)) : stop;
  const Vec rest = here + unit_or(follower.body.velocity, kZero) * braking;

  WaitingSpots spots(spot, follower, beat, ground);
  if (ideal == stop && spots.try_place(rest, player)) return;
  if (!escort.is_blocked && escort.is_on_it) {
    if (spots.try_at(ideal, player, true) || spots.try_between(ideal, stop, player)) return;
    const bool must_be_seen = !escort.pacing.shows_the_way && !beat.player().moving;
    const double nearest = escort.player.along + values.walking_lead;
    if (must_be_seen && ((stop > nearest && spots.try_between(stop, nearest, player)) ||
                         spots.try_off_the_route(rest, player, true) || spots.try_off_the_route(rest, player, false) ||
                         spots.try_between(std::min(stop, nearest), escort.player.along, player)))
      return;
    if (spots.try_place(rest, here) || spots.try_between(stop, stop + 2 * values.walls_door_width, here)) return;
  }
  spot.choose(mix(here, rest, ground.sweep(here, rest, follower.radius()).share));
}

}  // namespace kite::follow
