// Nobody closes on a body or a wall faster than they can brake. Those nearer the player go first and the rest give way,
// which is what makes a party queue at a door, and back out of a dead end as one.
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

constexpr double kResponse = 0.08;   // s in which a change of velocity is expected to be made
constexpr double kBodyMargin = 0.06;  // m
constexpr double kWallMargin = 0.02;
constexpr double kBerth = 0.012;  // m for each m/s, or at a run it would clip corners that it meant to graze
constexpr double kBrakingShare = 0.6;  // of the cap
constexpr double kFriendShare = 0.45;
constexpr double kPlayerShare = 0.3;   // less, since the player does not brake
constexpr int kRounds = 6;

// The velocity along `normal` must be at least `least`.
struct Limit {
  Vec normal;
  double least;
};

// The fastest approach from which `clearance` metres are enough to stop in; negative once too close.
double safe_approach(double clearance, double braking) {
  constexpr double kLastMoment = 0.18;  // s
  return std::min(clearance / kLastMoment, std::sqrt(2 * braking * std::max(0.0, clearance)));
}

class Limits {
 public:
  Limits(const Follower& follower, const Tick& tick)
      : follower_(follower), tick_(tick), braking_(std::min(follower.values.motion_max_accel, follower.values.motion_max_decel)) {}

  void keep_from(Vec position, Vec velocity, double space, double share) {
    const Vec offset = follower_.body.position - position;
    const Vec normal = unit_or(offset, left_of(follower_.fan.heading) * follower_.fan.side);
    const double least = dot(velocity, normal) - safe_approach(length(offset) - space, share * braking_);
    if (least > -follower_.values.motion_max_speed) limits_[count_++] = {normal, least};
  }

  // Later limits win, and walls are added last.
  Vec apply(Vec velocity) const {
    for (int round = 0; round < kRounds; ++round) {
      const Vec before = velocity;
      for (const Limit& limit : std::span(limits_).first(count_)) velocity += limit.normal * std::max(0.0, limit.least - dot(velocity, limit.normal));
      if (velocity == before) break;
    }
    return velocity;
  }

  // Gives whether a wall is within braking distance that way.
  bool mind_wall_toward(Vec velocity) {
    const double speed = length(velocity);
    if (speed < kTiny) return false;
    const double braking = kBrakingShare * braking_;
    const Vec reach = velocity * (speed / (2 * braking) + 0.25);
    const Vec from = follower_.body.position;
    const Ground::Hit hit = tick_.ground.sweep(from, from + reach, follower_.values.distance_body_radius + kBerth * std::min(speed, 6.0));
    if (hit.share >= 1) return false;
    const double clearance = -dot(reach, hit.normal) * hit.share;
    limits_[count_++] = {hit.normal, -safe_approach(std::max(0.0, clearance - kWallMargin), braking)};
    return true;
  }

 private:
  const Follower& follower_;
  const Tick& tick_;
  double braking_;
  std::array<Limit, KITE_MAX_FOLLOWERS + 5> limits_;
  std::size_t count_ = 0;
};

Vec coming_velocity(const Follower& follower, Vec acceleration) {
  return follower.body.velocity + at_most(acceleration, acceleration_cap(follower, unit_or(acceleration, {1, 0}))) * kResponse;
}

// In the open the reflex steps aside instead, which is what allows an overshoot.
bool brakes_for_player(const Follower& follower, const Tick& tick) {
  if (!tick.ground.has_walls() || follower.values.distance_personal_space == 0) return false;
  if (follower.mind.state == KITE_STATE_IDLE && !follower.avoiding) return false;
  return follower.way.is_in_file() || !tick.ground.fits(follower.body.position, follower.values.distance_body_radius + 0.7);
}

}  // namespace

void give_room(const Tick& tick, std::span<Vec> accelerations) {
  const std::size_t count = tick.party.size();
  if (count == 1 && !tick.ground.has_walls()) return;
  std::array<std::size_t, KITE_MAX_FOLLOWERS> order{};
  for (std::size_t index = 0; index < count; ++index) order[index] = index;
  std::ranges::sort(std::span(order).first(count), {}, [&](std::size_t index) { return std::pair(tick.party[index]->way.length, index); });

  for (std::size_t place = 0; place < count; ++place) {
    Follower& follower = *tick.party[order[place]];
    Vec& acceleration = accelerations[order[place]];
    // Without caps, the acceleration is that of a single tick.
    const double response = follower.values.sets_velocity() ? tick.dt : kResponse;
    const Vec wanted = follower.body.velocity + acceleration * response;

    Limits limits(follower, tick);
    for (std::size_t other_place = count; other_place-- > 0;) {
      const Follower& other = *tick.party[order[other_place]];
      const double bodies = follower.values.distance_body_radius + other.values.distance_body_radius;
      if (other_place > place) limits.keep_from(other.body.position, other.body.velocity, bodies, 1.5 * kFriendShare);
      if (other_place >= place) continue;
      const Vec theirs = other.values.sets_velocity() ? other.wanted_velocity : coming_velocity(other, accelerations[order[other_place]]);
      limits.keep_from(other.body.position, theirs, bodies + kBodyMargin, kFriendShare);
    }
    if (brakes_for_player(follower, tick)) {
      limits.keep_from(tick.player.now.position, tick.player.now.velocity, follower.values.distance_personal_space + kBodyMargin, kPlayerShare);
    }
    Vec velocity = limits.apply(wanted);
    follower.way.giving_way = velocity != wanted || follower.avoiding;
    if (tick.ground.has_walls() && limits.mind_wall_toward(follower.body.velocity)) velocity = limits.apply(wanted);
    for (int wall = 0; wall < 3 && tick.ground.has_walls() && limits.mind_wall_toward(velocity); ++wall) velocity = limits.apply(wanted);
    if (velocity != wanted) acceleration = (velocity - follower.body.velocity) / response;
  }
}

}  // namespace kite::follow
