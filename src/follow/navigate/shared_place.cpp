#include "follow/navigate/shared_place.hpp"

#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

constexpr double kNear = 12;  // radii, by when it is clear who will be first
constexpr int kRingsRound = 3;

bool holds(const Follower& other, const Follower& follower, const Place& place, double spacing) {
  return &other != &follower && other.order.kind == KITE_ORDER_WAIT && other.order.has_place &&
         std::abs(other.order.place.height - place.height) < kHeadroom &&
         is_shorter(other.order.place.position - place.position, spacing * (follower.radius() + other.radius()));
}

bool is_first(const Follower& other, const Follower& follower) {
  if (other.mind.state == KITE_STATE_WAIT) return true;
  return std::pair(other.way.length, other.seat.number) < std::pair(follower.way.length, follower.seat.number);
}

// It will be standing on the last steps to `place`.
bool will_bar(const Follower& other, const Follower& follower, const Place& place) {
  const double bodies = follower.radius() + other.radius();
  return holds(other, follower, place, 3 * kSideBySide) && is_first(other, follower) &&
         distance_to_segment(other.order.place.position, follower.body.position, place.position) < bodies;
}

}  // namespace

void share_place(Order& order, const Follower& follower, const Beat& beat, const Ground& ground) {
  const double radius = follower.radius();
  if (follower.mind.state == KITE_STATE_WAIT || !order.has_place || !follower.way.direct ||
      follower.way.length > kNear * radius)
    return;
  const auto members = beat.party.members();
  const auto rival = std::ranges::find_if(members, [&](const Follower* other) {
    return holds(*other, follower, order.place, kFriendMargin) && is_first(*other, follower);
  });
  if (rival == members.end()) return;

  const Place centre = (*rival)->order.place;
  const Vec onward = unit_or(centre.position - follower.body.position, {1, 0});
  const double side = sign_of(cross(onward, follower.body.position - (*rival)->body.position));
  const double step = 1.01 * kSideBySide * (radius + (*rival)->radius());
  for (int ring = 1; ring <= kRingsRound; ++ring) {
    // Beside the friend first, which leaves the near side to those who come later.
    for (const double degrees : {90.0, -90.0, 150.0, -150.0, 180.0, 120.0, -120.0, 30.0, -30.0}) {
      const Vec turn = direction_of(degrees * side);
      const Vec spot = centre.position + turned_by(onward, turn) * (step * ring);
      const Hit hit = ground.sweep(centre, spot, radius);
      const Place place{spot, hit.height};
      const auto is_held = [&](const Follower* other) {
        return holds(*other, follower, place, kSideBySide) || will_bar(*other, follower, place);
      };
      if (hit.share < 1 || std::ranges::any_of(members, is_held)) continue;
      order.place = place;
      return;
    }
  }
}

}  // namespace kite::follow
