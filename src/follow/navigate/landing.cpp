#include "follow/navigate/landing.hpp"

#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

bool is_on(const Place& landing, const Place& body, double bodies) {
  constexpr double kLandingRoom = 1.3;  // of two bodies' radii
  return is_shorter(body.position - landing.position, kLandingRoom * bodies) &&
         std::abs(body.height - landing.height) < kHeadroom;
}

// On the way over, it would pass through them. At the start it is already where it is.
bool crosses_the_player(const Place& from, const Place& to, const Follower& follower, const Beat& beat) {
  const auto is_level = [&](double height) { return std::abs(height - beat.player().height) < kHeadroom; };
  return (is_level(mix(from.height, to.height, 0.5)) || is_level(to.height)) &&
         distance_to_segment(beat.live.position, mix(from.position, to.position, 0.25), to.position) <
             follower.values->contact;
}

}  // namespace

Place landing_of(const Link& link, const Follower& follower, const Ground& ground) {
  return ground.nearest(link.to, follower.radius(), 2 * follower.radius()).value_or(link.to);
}

bool is_player_on_landing(const Place& landing, const Follower& follower, const Beat& beat) {
  return is_on(landing, {beat.live.position, beat.player().height}, follower.values->contact);
}

bool is_landing_free(const Place& landing, const Follower& follower, const Beat& beat) {
  return !is_player_on_landing(landing, follower, beat) &&
         std::ranges::none_of(beat.party.members(), [&](const Follower* other) {
           return other != &follower && is_on(landing, other->claimed_place(), follower.radius() + other->radius());
         });
}

std::optional<Place> landing_beside(const Link& link, const Follower& follower, const Beat& beat,
                                    const Ground& ground) {
  const double radius = follower.radius();
  const Vec onward = unit_or(link.to.position - link.from.position, {1, 0});
  for (const double ring : {1.5, 3.0, 4.5}) {
    for (const double degrees : {90.0, -90.0, 45.0, -45.0, 135.0, -135.0, 0.0, 180.0}) {
      const Vec turn = direction_of(degrees);
      const Vec spot = link.to.position + turned_by(onward, turn) * (ring * radius);
      const Hit hit = ground.sweep(link.to, spot, 0.95 * radius);
      const Place landing{spot, hit.height};
      if (hit.share >= 1 && is_landing_free(landing, follower, beat) &&
          !crosses_the_player(link.from, landing, follower, beat))
        return landing;
    }
  }
  return std::nullopt;
}

bool is_landing_full(const Follower& follower, const Beat& beat, const Ground& ground) {
  const auto is_staying_put = [](const Follower* member) {
    return !member->body.is_lent && (member->way.has_link() || member->mind.is_idle());
  };
  if (!follower.way.has_link() || !std::ranges::all_of(beat.party.members(), is_staying_put)) return false;
  Link link = follower.way.link;
  link.to = landing_of(link, follower, ground);
  return !is_landing_free(link.to, follower, beat) && !landing_beside(link, follower, beat, ground);
}

}  // namespace kite::follow
