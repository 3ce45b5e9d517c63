#include "follow/navigate/pottering_spot.hpp"

#include <algorithm>

#include "follow/behave/shot.hpp"
#include "follow/math/angles.hpp"
#include "follow/navigate/spot_search.hpp"

namespace kite::follow {
namespace {

constexpr double kViewToLeave = 0.42;  // the cosine of 65 degrees from the player's facing
constexpr double kLeash = 0.85;        // of Max
constexpr double kCuriosity = 0.75;    // the chance that it prefers a point of interest
constexpr int kMostTried = 12;

bool is_fit_to_potter_to(Vec place, const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  const Vec player = beat.live.position;
  const Vec from = follower.body.position;
  if (crowds(place, follower, beat) || is_longer(place - player, kLeash * values.distance_max) ||
      is_shorter(place - from, values.contact) ||
      is_longer(out_of_the_shot(place, follower, beat) - place, values.fan_tolerance))
    return false;
  return std::ranges::none_of(std::array{0.5, 0.75, 1.0}, [&](double share) {
    return dot(unit_or(mix(from, place, share) - player, kZero), beat.live.looks_toward()) >
           std::min(kViewToLeave, std::max(0.0, values.view_cosine));
  });
}

// It stops short, to look.
bool try_interests(SpotSearch& search, const Follower& follower, const Beat& beat) {
  const std::size_t count = beat.interests.size();
  const auto first = static_cast<std::size_t>(follower.luck(follower.mind.outings, 1) * static_cast<double>(count));
  int tried = 0;
  for (std::size_t index = 0; index < count && tried < kMostTried; ++index) {
    const kite_place& given = beat.interests[(first + index) % count];
    const Place point = beat.party.frame.in(Place{{given.x, given.y}, given.height});
    const Vec place = point.position + at_most(follower.body.position - point.position, 2.5 * follower.radius());
    if (!follower.body.is_level_with(point.height) || !is_fit_to_potter_to(place, follower, beat)) continue;
    if (search.try_spot(place, follower.way.goal)) return true;
    ++tried;
  }
  return false;
}

}  // namespace

void choose_pottering_spot(RestSpot& spot, const Follower& follower, const Beat& beat, const Ground& ground) {
  const std::uint32_t outing = follower.mind.outings;
  SpotSearch search(spot, follower, beat, ground, Approach::kWalks);
  if (follower.luck(outing, 2) < kCuriosity && try_interests(search, follower, beat)) return;
  const Vec here = follower.body.position;
  for (int turn = 0; turn < kMostTried; ++turn) {
    const auto topic = 3 + 2 * static_cast<std::uint64_t>(turn);
    const double distance = follower.values->contact * mix(2, 4.5, follower.luck(outing, topic));
    const Vec away = unit_or(here - beat.live.position, {1, 0});
    const Vec way = direction_of(360 * follower.luck(outing, topic + 1));
    const Vec place = here + (away * way.x + left_of(away) * way.y) * distance;
    if (is_fit_to_potter_to(place, follower, beat) && search.try_spot(place, follower.way.goal)) return;
  }
  spot.choose(here);
}

}  // namespace kite::follow
