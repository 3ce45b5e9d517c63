#include "follow/navigate/planning.hpp"

#include <algorithm>
#include <utility>

#include "follow/navigate/routing.hpp"

namespace kite::follow {
namespace {

// In the gap at contact.
constexpr double kWaypointSpacing = 0.75;
constexpr double kOffTheRoute = 3.3;
constexpr double kPlannedAhead = 35;
constexpr double kSearched = 55;  // to either side of where someone was

constexpr int kLaidAtOnce = 100;  // waypoints

class Planner {
 public:
  Planner(Escort& escort, double& asked_at, const Follower& follower, const Beat& beat, const Ground& ground)
      : escort_(escort), asked_at_(asked_at), follower_(follower), beat_(beat), ground_(ground) {}

  void run() {
    if (escort_.has_plan) follow_the_player();
    // Legs that need no route are laid together.
    for (int leg = 0; leg <= KITE_MAX_VIA + 1 && (request_.is_pending || find_request()) && answer(); ++leg) {
    }
  }

 private:
  const Place& place_of(int leg) const {
    return leg < tour_.count ? tour_.places[static_cast<std::size_t>(leg)] : follower_.order.place;
  }

  void follow_the_player() {
    const Place player{beat_.live.position, ground_.has_storeys() ? beat_.player().height : 0};
    escort_.player = locate(itinerary_, player, beat_.live.velocity, escort_.player.along,
                            follower_.leads() ? escort_.own.along : 0, values_);
    const double along = escort_.player.along;
    while (tour_.next < std::min(tour_.planned, tour_.count) &&
           along > tour_.alongs[static_cast<std::size_t>(tour_.next)] - values_.lead_distance_at(0))
      tour_.leg_start = place_of(tour_.next++);
    if (escort_.link_count > 0 && std::min(along, escort_.own.along) > escort_.links[0].to + values_.contact) {
      std::rotate(escort_.links.begin(), escort_.links.begin() + 1, escort_.links.end());
      --escort_.link_count;
    }
  }

  bool has_player_left_it() const {
    const Fix& player = escort_.player;
    if (player.distance > kOffTheRoute * values_.contact) return true;
    // It has come to rest with them, and a corner hides the route.
    if (follower_.mind.follows() && follower_.mind.rests() && !escort_.is_on_it && player.distance > kThin * radius_)
      return true;
    // They bar its way, and from where they stand now another may be shorter.
    const bool is_barred = (escort_.is_blocked && follower_.mind.state == KITE_STATE_AWAIT && !beat_.player().moving) ||
                           follower_.is_shut_in_by(beat_.live);
    // They have come up to it by a short cut, and would be waited for as if they were far behind.
    const bool has_cut_across =
        follower_.mind.state == KITE_STATE_AWAIT && !beat_.player().moving && follower_.way.direct &&
        escort_.own.along - player.along > beat_.distance(follower_) + kOffTheRoute * values_.contact;
    if ((is_barred || has_cut_across) &&
        is_longer(follower_.way.goal - itinerary_.at(itinerary_.start()).position, kThin * radius_))
      return true;
    const bool may_be_on_a_link = escort_.link_count > 0 && player.along > escort_.links[0].from - values_.contact;
    // What blocks it may be a gap that only they fit through.
    const double width = escort_.is_blocked ? 0.9 : 0.1;
    return player.distance > values_.contact && !may_be_on_a_link &&
           !ground_.is_clear(follower_.way.goal_place(), itinerary_.at(std::max(player.along, itinerary_.start())),
                             width * radius_);
  }

  // They are nearer the leg after it than the leg to it, or are heading for the place after it.
  bool has_player_cut_out(int leg) const {
    constexpr double kHeadingFor = 0.9;  // the cosine of 26 degrees
    const Vec player = beat_.live.position;
    const Vec via = place_of(leg).position;
    const Vec next = place_of(leg + 1).position;
    if (distance_to_segment(player, via, next) + values_.contact <
        distance_to_segment(player, tour_.leg_start.position, via))
      return true;
    const Vec course = unit_or(beat_.live.velocity, kZero);
    const double for_next = dot(course, unit_or(next - player, kZero));
    const bool turns_back = dot(next - player, via - player) < 0;
    return for_next > kHeadingFor && !turns_back && for_next > dot(course, unit_or(via - player, kZero)) + 0.1;
  }

  bool find_request() {
    const Place player = follower_.way.goal_place();
    if (escort_.has_no_route && !escort_.is_stale &&
        is_shorter(player.position - request_.from.position, kOffTheRoute * values_.contact))
      return false;
    if (!escort_.has_plan || escort_.is_stale || (!has_restarted_ && has_player_left_it())) {
      // While it is fetching them, its questions are better spent on the way there.
      if (!follower_.leads() && !follower_.way.direct && !follower_.mind.rests() && escort_.pacing.has_led)
        return false;
      while (escort_.has_plan && tour_.next < tour_.count && has_player_cut_out(tour_.next))
        tour_.leg_start = place_of(tour_.next++);
      if (!escort_.pacing.has_led) tour_.leg_start = player;
      request_ = {false, true, escort_.has_checked ? tour_.next : tour_.count, player};
      return true;
    }
    const double ahead = itinerary_.end() - std::max(escort_.own.along, escort_.player.along);
    if (escort_.is_whole || ahead > kPlannedAhead * values_.contact || escort_.link_count == Escort::kMostLinks)
      return false;
    request_ = {false, false, tour_.planned, itinerary_.points.newest().place()};
    return true;
  }

  // Gives whether it got one.
  bool answer() {
    constexpr int kRoom = Directions::kCapacity - 1;
    const Place target = place_of(request_.leg);
    Directions found{KITE_ROUTE_FOUND, 1, 0, {{{target, 0}}}};
    if (request_.is_pending || !ground_.is_clear(request_.from, target, 0.95 * radius_)) {
      if (!request_.is_pending && (follower_.way.asking || !may_ask_for_route(follower_.way, beat_))) {
        beat_.wake_at(beat_.now + kBeat);
        return false;
      }
      found = ground_.route(request_.from, target, kRoom);
      asked_at_ = beat_.now;
      request_.is_pending = found.status == KITE_ROUTE_PENDING;
      if (request_.is_pending) beat_.wake_at(beat_.now);
      if (request_.is_pending) return false;
    }
    const bool is_cut = found.count >= kRoom;
    const Place& end = found.corners[static_cast<std::size_t>(found.count - 1)].place;
    if (found.status != KITE_ROUTE_FOUND || (!is_cut && ends_short(end, target, follower_, ground_))) return fail();
    escort_.has_no_route = false;
    if (!std::exchange(escort_.has_checked, true) && request_.leg != tour_.next) return true;
    if (request_.restarts) restart();
    if (!lay(found) || is_cut) return false;
    if (request_.leg < tour_.count) tour_.alongs[static_cast<std::size_t>(request_.leg)] = itinerary_.end();
    escort_.is_whole = request_.leg == tour_.count;
    tour_.planned = std::min(request_.leg + 1, tour_.count);
    return true;
  }

  // A place on the way that cannot be reached is left out.
  bool fail() {
    // The player may be where it cannot go. Then it keeps its route, or shows the way from where it is.
    const Place here = follower_.body.place();
    if (request_.restarts && is_longer(request_.from.position - here.position, 2 * radius_) &&
        !ground_.is_clear(here, request_.from, 0.95 * radius_)) {
      request_.from = here;
      return request_.is_pending = !escort_.has_plan || escort_.is_stale;
    }
    if (request_.leg < tour_.count) {
      const auto places = std::span(tour_.places).subspan(static_cast<std::size_t>(request_.leg));
      std::rotate(places.begin(), places.begin() + 1, places.end());
      --tour_.count;
      return true;
    }
    escort_.has_no_route = true;
    escort_.has_plan = escort_.is_stale = false;
    request_.from = follower_.way.goal_place();
    return false;
  }

  void restart() {
    itinerary_.restart({request_.from.position, ground_.has_storeys() ? request_.from.height : 0});
    escort_.own.along = escort_.has_plan ? escort_.lead : 0;
    escort_.player = {};
    escort_.has_plan = has_restarted_ = true;
    escort_.is_whole = escort_.is_stale = false;
    escort_.link_count = 0;
    tour_.planned = request_.leg;
  }

  // Gives whether it laid them all.
  bool lay(const Directions& found) {
    const auto corners = std::span(found.corners).first(static_cast<std::size_t>(found.count));
    for (std::size_t index = 0; index < corners.size(); ++index) {
      Place to = corners[index].place;
      const bool is_at_link = corners[index].link != 0 || (index + 1 < corners.size() && corners[index + 1].link != 0);
      if (is_at_link) to = ground_.nearest(to, radius_, 2 * radius_).value_or(to);
      if (!(corners[index].link != 0 ? lay_link(corners[index].link, to) : lay_leg(to))) return false;
      if (!is_at_link && index + 1 < corners.size()) mark_corner(corners[index + 1].place.position);
    }
    return true;
  }

  // A route bends only round something, whose tip a look to the side may miss.
  void mark_corner(Vec next) {
    const Vec here = itinerary_.points.newest().position;
    const double bend = cross(itinerary_.direction_at(itinerary_.end(), radius_), unit_or(next - here, kZero));
    if (std::abs(bend) > 0.03) (bend > 0 ? itinerary_.points.newest().left : itinerary_.points.newest().right) = 0;
  }

  bool lay_link(std::uint64_t id, const Place& to) {
    if (escort_.link_count == Escort::kMostLinks) return false;
    const Waypoint from = itinerary_.points.newest();
    const double along =
        from.along + std::max(radius_, length(Vec(length(to.position - from.position), to.height - from.height)));
    escort_.links[static_cast<std::size_t>(escort_.link_count++)] = {{id, from.place(), to}, from.along, along};
    const auto room = static_cast<float>(widest_room(follower_));
    itinerary_.points.push({to.position, along, static_cast<float>(to.height), room, room});
    return true;
  }

  bool lay_leg(const Place& to) {
    const Waypoint from = itinerary_.points.newest();
    const double distance = length(to.position - from.position);
    if (distance < 0.03 * radius_) return true;
    const Vec aside = left_of(to.position - from.position) * (widest_room(follower_) / distance);
    const double pieces = std::ceil(distance / (kWaypointSpacing * values_.contact));
    for (int piece = 1; piece <= pieces; ++piece) {
      if (++laid_ > kLaidAtOnce) return false;
      const double share = piece / pieces;
      Place place{mix(from.position, to.position, share), ground_.has_storeys() ? to.height : 0};
      if (ground_.has_storeys() && piece < pieces)
        place.height = ground_.sweep(itinerary_.points.newest().place(), place.position, 0.1 * radius_).height;
      const auto room = [&](Vec way) {
        return static_cast<float>(widest_room(follower_) *
                                  ground_.sweep(place, place.position + way, 0.97 * radius_).share);
      };
      itinerary_.points.push(
          {place.position, from.along + share * distance, static_cast<float>(place.height), room(aside), room(-aside)});
    }
    return true;
  }

  Escort& escort_;
  double& asked_at_;
  const Follower& follower_;
  const Beat& beat_;
  const Ground& ground_;
  Tour& tour_ = escort_.tour;
  Request& request_ = escort_.request;
  Itinerary& itinerary_ = escort_.itinerary;
  const Tuning& values_ = *follower_.values;
  double radius_ = follower_.radius();
  int laid_ = 0;
  bool has_restarted_ = false;
};

}  // namespace

void fit_order_to_ground(Order& order, Escort* escort, const Follower& follower, const Ground& ground) {
  const auto fit = [&](Place& place) {
    if (!ground.has_storeys()) place.height = 0;
    place = ground.any_floor_near(place, 1.03 * follower.radius(), 2.5 * follower.radius()).value_or(place);
  };
  if (order.names_place) fit(order.place);
  if (order.kind != KITE_ORDER_LEAD) return;
  for (Place& via : std::span(escort->tour.places).first(static_cast<std::size_t>(escort->tour.count))) fit(via);
}

void plan_itinerary(Escort& escort, double& asked_at, const Follower& follower, const Beat& beat,
                    const Ground& ground) {
  Planner(escort, asked_at, follower, beat, ground).run();
}

Fix locate(const Itinerary& itinerary, const Place& place, Vec velocity, double last, double shown,
           const Tuning& values, double furthest) {
  constexpr double kLeap = 0.25;  // what each metre from `last` costs, in metres from the route
  const double size = values.contact;
  const auto& points = itinerary.points;
  last = std::clamp(last, itinerary.start(), itinerary.end());
  Fix best{last, 0, length(place.position - points.newest().position)};
  double least = kNever;
  for (std::size_t index = std::max<std::size_t>(1, itinerary.index_after(last - kSearched * size));
       index < points.size() && points[index - 1].along < std::min(furthest, last + kSearched * size); ++index) {
    const Waypoint& from = points[index - 1];
    const Waypoint& to = points[index];
    const double leap =
        kLeap * (std::max({0.0, from.along - std::max(last, shown) - 3 * size, last - to.along - 3 * size}) +
                 0.02 * std::abs(from.along - last));
    if (leap >= least) continue;
    // Height counts too, so that a ladder has a length.
    const Vec span = to.position - from.position;
    const Vec offset = place.position - from.position;
    const double rise = std::abs(to.height - from.height) > kStorey ? to.height - from.height : 0;
    const double up = place.height - from.height;
    const double share = (dot(offset, span) + up * rise) / std::max(squared(span) + squared(rise), kTiny);
    const double within = std::clamp(share, 0.0, 1.0);
    const double above = std::max(0.0, std::abs(up - rise * within) - 0.5 * kStorey);
    const double distance = std::sqrt(squared(offset - span * within) + 4 * squared(above));
    const double cost = distance + leap + (dot(velocity, span) < 0 ? 0.5 * size : 0);
    if (cost >= least) continue;
    least = cost;
    best = {mix(from.along, to.along, index == 1 ? std::min(share, 1.0) : within), cross(unit_or(span, kZero), offset),
            distance};
  }
  return best;
}

}  // namespace kite::follow
