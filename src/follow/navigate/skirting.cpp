#include "follow/navigate/skirting.hpp"

namespace kite::follow {
namespace {

constexpr double kPassingRoom = 1.15;  // of the player's radius, beyond personal space

// `route` leads between a friend and the player, who leave too little room there.
bool squeezes_between(Vec route, const Follower& follower, const Follower& other) {
  const Vec to_friend = other.body.position - follower.body.position;
  const Vec to_player = follower.fan.origin - follower.body.position;
  const Vec gap = to_player - to_friend;
  return cross(route, to_friend) * cross(route, to_player) < 0 &&
         cross(gap, -to_friend) * cross(gap, route - to_friend) < 0 &&
         !is_longer(gap, kPastAFriend * (follower.radius() + other.radius()) + passing_radius(*follower.values));
}

Vec round_a_friend(Vec route, const Follower& follower, const Follower& other) {
  const Vec to_friend = other.body.position - follower.body.position;
  const double radius = kPastAFriend * (follower.radius() + other.radius());
  if (follower.lane.kind != KITE_WAY_FAN || !squeezes_between(route, follower, other))
    return bent_round(route, to_friend, radius);
  const double sine = radius / std::max(radius, length(to_friend));
  const Vec inward = unit_or(to_friend, kZero);
  const Vec outside = left_of(inward) * sign_of(cross(route, to_friend));
  return (inward * std::sqrt(1 - sine * sine) + outside * sine) * length(route);
}

}  // namespace

Vec bent_round(Vec direct, Vec to_centre, double radius, std::optional<double> side) {
  const double ahead = dot(to_centre, direct);
  if (ahead <= 0 || ahead >= squared(direct)) return direct;
  const double distance = length(direct);
  const double offset = cross(to_centre, direct) / distance;
  radius = std::min(radius, length(direct - to_centre));
  if (std::abs(offset) >= radius) return direct;
  const double gap = length(to_centre);
  const double sine = std::min(radius, gap) / std::max(radius, gap);
  const double cosine = std::sqrt(1 - sine * sine) * sign_of(gap - radius);
  const Vec inward = to_centre / gap;
  return (inward * cosine + left_of(inward) * (sine * side.value_or(sign_of(offset)))) * distance;
}

double passing_radius(const Tuning& values) {
  return values.space > 0 ? values.space + kPassingRoom * values.distance_player_radius : 0;
}

Vec round_those_who_stand(Vec direct, const Follower& follower, const Beat& beat) {
  Vec route = direct;
  // One that cannot sidestep feels its way round friends instead, and one that is sent weaves round them.
  const bool skirts_friends = follower.values->sidesteps && follower.mind.follows();
  for (const Follower* other : beat.party.members()) {
    if (skirts_friends && other != &follower && other->intent.aim == Aim::kStand)
      route = round_a_friend(route, follower, *other);
  }
  if (follower.way.is_apart) return route;
  const Vec player = follower.mind.follows() ? follower.fan.origin : beat.live.position;
  return bent_round(route, player - follower.body.position, passing_radius(*follower.values));
}

Vec past_friends(const Follower& follower, const Party& party, Vec wanted) {
  constexpr double kJustAhead = 2.5;  // of their two radii
  // In a crowd, its weaving takes them into account.
  if (follower.course.among_people || !follower.values->sidesteps) return wanted;
  const Vec to_place = follower.lane.place - follower.body.position;
  for (const Follower* other : party.members()) {
    const Vec offset = other->body.position - follower.body.position;
    const double bodies = follower.radius() + other->radius();
    const bool is_between = dot(offset, wanted) > 0 && dot(offset, to_place - offset) > 0;
    if (is_longer(offset, kJustAhead * bodies) || !is_between || other->intent.aim == Aim::kChase ||
        !other->mind.follows() || !follower.body.is_level_with(other->body.height))
      continue;
    const Vec theirs = other->course.wanted_velocity;
    const double seconds = length(to_place) / std::max(length(wanted - theirs), kTiny);
    // By where its place is: what it wants swings about, and would have it weave to and fro behind them.
    const double side = sign_of(cross(offset, to_place)) * (squeezes_between(to_place, follower, *other) ? -1 : 1);
    const Vec round = bent_round((wanted - theirs) * seconds, offset, kPastAFriend * bodies, side);
    wanted = at_most(theirs + round / seconds, std::max(length(wanted), length(theirs)));
  }
  return wanted;
}

}  // namespace kite::follow
