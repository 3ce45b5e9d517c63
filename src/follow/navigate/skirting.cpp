#include "follow/navigate/skirting.hpp"

#include <array>

#include "follow/navigate/pace.hpp"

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

// People who stand about. Those who leave no room between them are gone round as one.
class Group {
 public:
  void add(Vec offset, double radius) { discs_[count_++] = {offset, radius}; }

  // By the shorter way, or by the one that it has `begun`.
  Vec round(Vec direct, Vec begun) const {
    const Vec left = past_the_last(direct, 1);
    if (left == direct) return direct;
    const Vec right = past_the_last(direct, -1);
    return dot(left - right, unit_or(direct, kZero) + begun) > 0 ? left : right;
  }

 private:
  static constexpr std::size_t kMost = KITE_MAX_FOLLOWERS + 1;

  struct Disc {
    Vec offset;
    double radius;
  };

  Vec past_the_last(Vec direct, double side) const {
    Vec route = direct;
    std::array<bool, kMost> is_passed{};
    for (bool has_turned = true; has_turned;) {
      has_turned = false;
      for (std::size_t index = 0; index < count_; ++index) {
        const auto& [offset, radius] = discs_[index];
        if (is_passed[index] || dot(offset, direct) >= squared(direct)) continue;
        const Vec bent = bent_round(route, offset, std::min(radius, length(direct - offset)), side);
        if (bent != route) has_turned = is_passed[index] = true;
        route = bent;
      }
    }
    return route;
  }

  std::array<Disc, kMost> discs_;
  std::size_t count_ = 0;
};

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
  constexpr double kLoyalty = 0.5;  // to the side that it has taken, at a stroll
  const Tuning& values = *follower.values;
  const Body& body = follower.body;
  Group group;
  // One that cannot sidestep feels its way round friends instead, and one that is sent weaves round them.
  const bool skirts_friends = values.sidesteps && follower.mind.follows();
  for (const Follower* other : beat.party.members()) {
    if (skirts_friends && other != &follower && other->intent.aim == Aim::kStand &&
        body.is_level_with(other->body.height))
      group.add(other->body.position - body.position, kPastAFriend * (follower.radius() + other->radius()));
  }
  const Vec player = follower.mind.follows() ? follower.fan.origin : beat.live.position;
  if (!follower.way.is_apart) group.add(player - body.position, passing_radius(values));
  return group.round(direct, at_most(body.velocity / values.settle_stroll_speed, 1) * kLoyalty);
}

Vec unless_walled_off(Vec wanted, const Follower& follower, const Ground& ground) {
  constexpr double kWideDetour = 0.5;  // the cosine of 60 degrees
  constexpr double kAgainstIt = 0.3;   // radii
  if (follower.intent.aim != Aim::kArrive || follower.lane.is_in_file()) return wanted;
  const Vec here = follower.body.position;
  const Vec direct = unit_or(follower.lane.place - here, kZero);
  const Vec way = unit_or(wanted, direct);
  if (dot(way, direct) > kWideDetour) return wanted;
  const Hit hit = ground.sweep(here, here + way * (kAgainstIt * follower.radius()), follower.radius());
  return hit.share < 1 && dot(way, hit.normal) < -kWideDetour ? direct * length(wanted) : wanted;
}

Vec past_friends(const Follower& follower, const Party& party, Vec wanted) {
  constexpr double kJustAhead = 2.5;  // of their two radii
  constexpr double kTrot = 2;         // of the stroll speed
  // Any slower, one that cannot sidestep feels its way round them instead.
  if (!follower.values->sidesteps && is_shorter(follower.body.velocity, kTrot * follower.values->settle_stroll_speed))
    return wanted;
  // On its way to a fixed place, a detour costs more than walking in a friend's wake, until that holds it up.
  const bool keeps_pace = follower.intent.aim == Aim::kKeep || follower.intent.velocity != kZero;
  if (!keeps_pace && !follower.course.avoiding) return wanted;
  const Vec direct = wanted;
  const Vec to_place = follower.lane.place - follower.body.position;
  for (const Follower* other : party.members()) {
    const Vec offset = other->body.position - follower.body.position;
    const double bodies = follower.radius() + other->radius();
    if (is_longer(offset, kJustAhead * bodies)) continue;
    const Vec theirs = other->course.wanted_velocity;
    const bool is_between = dot(offset, wanted - theirs) > 0 && dot(offset, to_place - offset) > 0;
    const bool is_skirted = other->intent.aim == Aim::kStand && !keeps_pace;
    if (!is_between || is_skirted || other->intent.aim == Aim::kChase || !other->mind.follows() ||
        !follower.body.is_level_with(other->body.height))
      continue;
    const double seconds = length(to_place) / std::max(length(wanted - theirs), kTiny);
    // By where its place is: what it wants swings about, and would have it weave to and fro behind them.
    const double side = sign_of(cross(offset, to_place)) * (squeezes_between(to_place, follower, *other) ? -1 : 1);
    const Vec round = bent_round((wanted - theirs) * seconds, offset, kPastAFriend * bodies, side);
    wanted = at_most(theirs + round / seconds, std::max(length(wanted), length(theirs)));
  }
  if (wanted == direct) return wanted;
  // To go behind a friend it lets them by, and does not turn back.
  const Vec forward = unit_or(follower.intent.velocity, kZero);
  const double least = std::min(dot(direct, forward), kSlowestPace * length(follower.intent.velocity));
  return wanted + forward * std::max(0.0, least - dot(wanted, forward));
}

}  // namespace kite::follow
