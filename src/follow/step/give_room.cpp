// Nobody closes on a body or a wall faster than they can brake. Those nearer the player go first and the rest give way,
// which is what makes a party queue at a door, and back out of a dead end as one.
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

constexpr double kResponse = 0.08;    // s in which a change of velocity is expected to be made
constexpr double kBodyMargin = 0.06;  // m
constexpr double kWallMargin = 0.02;
constexpr double kHeadway = 0.1;       // s
constexpr double kBerth = 0.012;       // m for each m/s, or at a run it would clip corners that it meant to graze
constexpr double kBrakingShare = 0.5;  // of the cap
constexpr double kFriendShare = 0.45;
constexpr double kPlayerShare = 0.3;  // less, since the player does not brake
constexpr double kOpenShare = 0.5;    // more, since in the open it can step aside as well

constexpr double kJog = 2.2;   // m/s
constexpr double kCharge = 5;  // m/s of closing speed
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
      : follower_(follower),
        tick_(tick),
        braking_(std::min(follower.values.motion_max_accel, follower.values.motion_max_decel)) {}

  void keep_from(Vec position, Vec velocity, double space, double share, double headway = 0) {
    const Vec offset = follower_.body.position - position;
    const Vec normal = unit_or(offset, left_of(follower_.fan.heading) * follower_.fan.side);
    // Headway is wanted only in front.
    const double forward = -dot(normal, unit_or(follower_.body.velocity, kZero));
    const double least = dot(velocity, normal) -
                         safe_approach(length(offset) - space - headway * std::max(0.0, forward), share * braking_);
    if (least > -follower_.values.motion_max_speed) limits_[count_++] = {normal, least};
  }

  // Later limits win, and walls are added last.
  Vec apply(Vec velocity) const {
    for (int round = 0; round < kRounds; ++round) {
      const Vec before = velocity;
      for (const Limit& limit : std::span(limits_).first(count_))
        velocity += limit.normal * std::max(0.0, limit.least - dot(velocity, limit.normal));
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
    const Ground::Hit hit =
        tick_.ground.sweep(from, from + reach, follower_.values.distance_body_radius + kBerth * std::min(speed, 6.0));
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
  return follower.body.velocity +
         at_most(acceleration, acceleration_cap(follower, unit_or(acceleration, {1, 0}))) * kResponse;
}

// Where it cannot stop in time, all its effort goes to the reflex's sidestep, which is what allows an overshoot.
bool brakes_in_the_open(const Follower& follower, const Tick& tick) {
  constexpr double kTouching = 0.5;  // m
  const Parameters& values = follower.values;
  if (values.distance_personal_space == 0 || follower.mind.state == KITE_STATE_IDLE || values.walks_trail())
    return false;
  const Vec offset = follower.body.position - tick.player.now.position;
  const Vec velocity = follower.body.velocity - tick.player.now.velocity;
  const double closing = -dot(velocity, unit_or(offset, kZero));
  if (closing * closing < 2 * values.motion_max_decel * (length(offset) - kTouching)) return true;
  return closing < kCharge && std::abs(cross(unit_or(velocity, kZero), offset)) < values.distance_personal_space;
}

// A player who is moving off may stop dead, so close on their heels only some of their speed is counted on.
Vec velocity_to_count_on(const Follower& follower, const Snapshot& player) {
  constexpr double kLeastTrust = 0.5;
  constexpr double kFullTrustAt = 1;  // m beyond personal space
  const Vec offset = follower.body.position - player.position;
  const double room = std::clamp((length(offset) - follower.values.distance_personal_space) / kFullTrustAt, 0.0, 1.0);
  return player.velocity * (dot(player.velocity, offset) < 0 ? mix(kLeastTrust, 1.0, room) : 1);
}

// Near walls there may be no stepping aside.
bool brakes_for_player(const Follower& follower, const Tick& tick) {
  if (!tick.ground.has_walls() || follower.values.distance_personal_space == 0) return false;
  if (follower.mind.state == KITE_STATE_IDLE && !follower.avoiding) return false;
  // Backing off from a player at a run is hopeless, and would use up the acceleration that the sidestep needs.
  const Vec away = unit_or(follower.body.position - tick.player.now.position, kZero);
  if (follower.avoiding && dot(tick.player.now.velocity, away) > kJog &&
      dot(tick.player.now.velocity - follower.body.velocity, away) > kCharge)
    return false;
  return follower.way.is_in_file() ||
         !tick.ground.fits(follower.body.position, follower.values.distance_body_radius + 0.7);
}

// Backing straight away from the player would end in the corner of a bend or a room, so it turns along the wall ahead.
Vec out_of_the_corner(const Follower& follower, const Tick& tick, Vec wanted) {
  constexpr double kPushedWithin = 0.5;  // m beyond personal space
  constexpr double kLookAhead = 1.2;     // m
  constexpr double kWayOut = 1;          // m to the side
  const Vec here = follower.body.position;
  const Vec offset = here - tick.player.now.position;
  const Vec push = unit_or(tick.player.now.velocity, kZero);
  const double space = follower.values.distance_personal_space;
  if (tick.player.speed < 0.3 || dot(push, offset) <= 0 || std::abs(cross(push, offset)) > space ||
      length(offset) > space + kPushedWithin)
    return wanted;
  const double radius = follower.values.distance_body_radius;
  // Down the middle of the player's way, since the follower may be brushing a wall.
  const Vec start = tick.player.now.position + push * dot(push, offset);
  const double share = tick.ground.sweep(tick.player.now.position, start + push * kLookAhead, 0.9 * radius).share;
  if (share >= 1) return wanted;
  const Vec end = mix(tick.player.now.position, start + push * kLookAhead, share) - push * 0.15;
  const double own_side = sign_of(cross(push, offset));
  for (const double side : {own_side, -own_side}) {
    const Vec way_out = end + left_of(push) * (side * kWayOut);
    if (tick.ground.is_clear(end, way_out, 0.9 * radius))
      return unit_or(way_out - here, push) * (tick.player.speed + 1);
  }
  return wanted;
}

}  // namespace

void give_room(const Tick& tick, std::span<Vec> accelerations) {
  const std::size_t count = tick.party.size();

  std::array<std::size_t, KITE_MAX_FOLLOWERS> order{};
  for (std::size_t index = 0; index < count; ++index) order[index] = index;
  std::ranges::sort(std::span(order).first(count), {},
                    [&](std::size_t index) { return std::pair(tick.party[index]->way.length, index); });

  for (std::size_t place = 0; place < count; ++place) {
    Follower& follower = *tick.party[order[place]];
    Vec& acceleration = accelerations[order[place]];
    // Without caps, the acceleration is that of a single tick.
    const double response = follower.values.sets_velocity() ? tick.dt : kResponse;
    const bool is_hemmed_in = brakes_for_player(follower, tick);
    const Vec asked = follower.body.velocity + acceleration * response;
    const Vec wanted = is_hemmed_in ? out_of_the_corner(follower, tick, asked) : asked;

    Limits limits(follower, tick);
    // A conga line doubles back through itself, so there giving way would be a deadlock.
    const bool gives_way = !follower.values.walks_trail() || follower.way.is_in_file();
    for (std::size_t other_place = gives_way ? count : 0; other_place-- > 0;) {
      const Follower& other = *tick.party[order[other_place]];
      const double bodies = follower.values.distance_body_radius + other.values.distance_body_radius;
      if (other_place > place) limits.keep_from(other.body.position, other.body.velocity, bodies, 1.5 * kFriendShare);
      if (other_place >= place) continue;
      const Vec theirs = other.values.sets_velocity() ? other.wanted_velocity
                                                      : coming_velocity(other, accelerations[order[other_place]]);
      // Among walls the one ahead may have to brake with all it has, so there must be time in hand.
      const bool hemmed_in = follower.way.kind != KITE_WAY_FAN || other.way.kind != KITE_WAY_FAN;
      const double headway = hemmed_in ? kHeadway * length(follower.body.velocity) : 0;
      limits.keep_from(other.body.position, theirs, bodies + kBodyMargin, kFriendShare, headway);
    }
    const Snapshot& player = tick.player.now;
    const double space = follower.values.distance_personal_space;
    if (is_hemmed_in) {
      limits.keep_from(player.position, player.velocity, space + kBodyMargin, kPlayerShare,
                       kHeadway * std::max(0.0, length(follower.body.velocity) - kJog));
    } else if (brakes_in_the_open(follower, tick)) {
      limits.keep_from(player.position, velocity_to_count_on(follower, player), space, kOpenShare);
    }
    Vec velocity = limits.apply(wanted);
    follower.way.giving_way = velocity != asked || follower.avoiding;
    if (tick.ground.has_walls() && limits.mind_wall_toward(follower.body.velocity)) velocity = limits.apply(wanted);
    for (int wall = 0; wall < 3 && tick.ground.has_walls() && limits.mind_wall_toward(velocity); ++wall)
      velocity = limits.apply(wanted);
    if (velocity != asked) acceleration = (velocity - follower.body.velocity) / response;
  }
}

}  // namespace kite::follow
