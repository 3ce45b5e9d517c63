// Nobody closes on a body or a wall faster than they can brake. Those nearer the player go first and the rest give way,
// which is what makes a party queue at a door, and back out of a dead end as one.
#include "follow/step/stages.hpp"

namespace kite::follow {
namespace {

constexpr double kResponse = 0.08;    // s in which a change of velocity is expected to be made
constexpr double kBodyMargin = 0.06;  // m
constexpr double kHeadStart = 0.14;   // m kept from a player who stands, and may turn and walk straight back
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

constexpr double kLastMoment = 0.18;  // s

// The velocity along `normal` must be at least `least`.
struct Limit {
  Vec normal;
  double least;
};

// A body to keep clear of.
struct Neighbour {
  Vec offset;  // from it to the follower
  Vec velocity;
  double space;    // m between centres
  double braking;  // m/s² that may be counted on
  double headway;  // m more, wanted only in front
};

// The fastest approach from which `clearance` metres are enough to stop in; negative once too close.
double safe_approach(double clearance, double braking) {
  return std::min(clearance / kLastMoment, std::sqrt(2 * braking * std::max(0.0, clearance)));
}

// The same rule, cheaper and a little stricter, since most neighbours are nowhere near limiting anyone.
bool is_plainly_safe(const Neighbour& other, Vec velocity) {
  const double closing = dot(other.velocity - velocity, other.offset);  // times the distance
  if (closing <= 0) return is_longer(other.offset, other.space + other.headway);
  const double distance = length(other.offset);
  const double clearance = distance - other.space - other.headway;
  return closing * kLastMoment < clearance * distance &&
         squared(closing) < 2 * other.braking * clearance * squared(other.offset);
}

// One within braking distance that way.
std::optional<Limit> wall_toward(const Follower& follower, const Ground& ground, Vec velocity) {
  if (!ground.has_walls() || is_shorter(velocity, kTiny)) return std::nullopt;
  const double speed = length(velocity);
  const double braking = kBrakingShare * follower.values->cornering;
  const Vec reach = velocity * (speed / (2 * braking) + 0.25);
  const Vec from = follower.body.position;
  const Ground::Hit hit =
      ground.sweep(from, from + reach, follower.values->distance_body_radius + kBerth * std::min(speed, 6.0));
  if (hit.share >= 1) return std::nullopt;
  const double clearance = -dot(reach, hit.normal) * hit.share;
  return Limit{hit.normal, -safe_approach(std::max(0.0, clearance - kWallMargin), braking)};
}

class Limits {
 public:
  void add(const Limit& limit) { limits_[count_++] = limit; }

  void keep_from(const Neighbour& other, const Follower& follower) {
    const Vec normal = unit_or(other.offset, left_of(follower.fan.heading) * follower.fan.side);
    const double forward = other.headway > 0 ? -dot(normal, unit_or(follower.body.velocity, kZero)) : 0;
    const double clearance = length(other.offset) - other.space - other.headway * std::max(0.0, forward);
    const double least = dot(other.velocity, normal) - safe_approach(clearance, other.braking);
    if (least > -follower.values->motion_max_speed) add({normal, least});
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

 private:
  std::array<Limit, KITE_MAX_FOLLOWERS + 5> limits_;
  std::size_t count_ = 0;
};

// Where it cannot stop in time, all its effort goes to the reflex's sidestep, which is what allows an overshoot.
bool brakes_in_the_open(const Follower& follower, const Tick& tick) {
  constexpr double kTouching = 0.5;  // m
  const Tuning& values = *follower.values;
  if (values.distance_personal_space == 0 || follower.mind.state == KITE_STATE_IDLE || values.walks_trail) return false;
  const Vec offset = follower.body.position - tick.player.now.position;
  const Vec velocity = follower.body.velocity - tick.player.now.velocity;
  const double gap = length(offset);
  if (squared(dot(velocity, offset)) < 2 * values.motion_max_decel * (gap - kTouching) * squared(offset)) return true;
  const double closing = -dot(velocity, unit_or(offset, kZero));
  return closing < kCharge && std::abs(cross(unit_or(velocity, kZero), offset)) < values.distance_personal_space;
}

// A player who is moving off may stop dead, so close on their heels only some of their speed is counted on.
Vec velocity_to_count_on(const Follower& follower, const Snapshot& player) {
  constexpr double kLeastTrust = 0.5;
  constexpr double kFullTrustAt = 1;  // m beyond personal space
  const Vec offset = follower.body.position - player.position;
  const double space = follower.values->distance_personal_space;
  if (is_longer(offset, space + kFullTrustAt) || dot(player.velocity, offset) >= 0) return player.velocity;
  return player.velocity * mix(kLeastTrust, 1.0, std::max(0.0, length(offset) - space) / kFullTrustAt);
}

// Near walls there may be no stepping aside.
bool brakes_for_player(const Follower& follower, const Tick& tick) {
  if (!tick.ground.has_walls() || follower.values->distance_personal_space == 0) return false;
  if (follower.mind.state == KITE_STATE_IDLE && !follower.avoiding) return false;
  // Backing off from a player at a run is hopeless, and would use up the acceleration that the sidestep needs.
  const Vec away = unit_or(follower.body.position - tick.player.now.position, kZero);
  if (follower.avoiding && dot(tick.player.now.velocity, away) > kJog &&
      dot(tick.player.now.velocity - follower.body.velocity, away) > kCharge)
    return false;
  return follower.way.is_in_file() || !follower.way.has_elbow_room;
}

// Backing straight away from the player would end in the corner of a bend or a room, so it turns along the wall ahead.
Vec out_of_the_corner(const Follower& follower, const Tick& tick, Vec wanted) {
  constexpr double kPushedWithin = 0.5;  // m beyond personal space
  constexpr double kCornerSight = 1.2;   // m
  constexpr double kWayOut = 1;          // m to the side
  const Vec here = follower.body.position;
  const Vec offset = here - tick.player.now.position;
  const Vec push = unit_or(tick.player.now.velocity, kZero);
  const double space = follower.values->distance_personal_space;
  if (tick.player.speed < 0.3 || dot(push, offset) <= 0 || std::abs(cross(push, offset)) > space ||
      length(offset) > space + kPushedWithin)
    return wanted;
  const double radius = follower.values->distance_body_radius;
  // Down the middle of the player's way, since the follower may be brushing a wall.
  const Vec start = tick.player.now.position + push * dot(push, offset);
  const double share = tick.ground.sweep(tick.player.now.position, start + push * kCornerSight, 0.9 * radius).share;
  if (share >= 1) return wanted;
  const Vec end = mix(tick.player.now.position, start + push * kCornerSight, share) - push * 0.15;
  const double own_side = sign_of(cross(push, offset));
  for (const double side : {own_side, -own_side}) {
    const Vec way_out = end + left_of(push) * (side * kWayOut);
    if (tick.ground.is_clear(end, way_out, 0.9 * radius))
      return unit_or(way_out - here, push) * (tick.player.speed + 1);
  }
  return wanted;
}

// The party, nearest the player first.
struct Queue {
  explicit Queue(std::span<Follower* const> party) {
    for (std::size_t index = 0; index < party.size(); ++index) {
      std::size_t place = index;
      for (; place > 0 && party[order[place - 1]]->way.length > party[index]->way.length; --place)
        order[place] = order[place - 1];
      order[place] = index;
    }
  }

  std::array<std::size_t, KITE_MAX_FOLLOWERS> order;
  std::array<Vec, KITE_MAX_FOLLOWERS> coming;  // the velocities of those who have had their turn
};

template <typename Visit>
void each_friend(const Follower& follower, const Tick& tick, const Queue& queue, std::size_t place,
                 const Visit& visit) {
  const Tuning& values = *follower.values;
  // A conga line doubles back through itself, so there giving way would be a deadlock.
  if (values.walks_trail && !follower.way.is_in_file()) return;
  for (std::size_t behind = tick.party.size() - 1; behind > place; --behind) {
    const Follower& other = *tick.party[queue.order[behind]];
    visit({follower.body.position - other.body.position, other.body.velocity,
           values.distance_body_radius + other.values->distance_body_radius, 1.5 * kFriendShare * values.cornering, 0});
  }
  for (std::size_t ahead = place; ahead-- > 0;) {
    const Follower& other = *tick.party[queue.order[ahead]];
    // Among walls the one ahead may have to brake with all it has, so there must be time in hand.
    const bool hemmed_in = follower.way.kind != KITE_WAY_FAN || other.way.kind != KITE_WAY_FAN;
    visit({follower.body.position - other.body.position, queue.coming[ahead],
           values.distance_body_radius + other.values->distance_body_radius + kBodyMargin,
           kFriendShare * values.cornering, hemmed_in ? kHeadway * length(follower.body.velocity) : 0});
  }
}

Vec allowed_velocity(Follower& follower, const Tick& tick, const Queue& queue, std::size_t place, Vec asked) {
  const Tuning& values = *follower.values;
  const Snapshot& player = tick.player.now;
  const bool is_hemmed_in = brakes_for_player(follower, tick);
  const Vec wanted = is_hemmed_in ? out_of_the_corner(follower, tick, asked) : asked;
  Neighbour leader{follower.body.position - player.position, player.velocity, values.distance_personal_space,
                   kOpenShare * values.cornering, 0};
  if (is_hemmed_in) {
    leader.space += player.velocity == kZero ? kHeadStart : kBodyMargin;
    leader.braking = kPlayerShare * values.cornering;
    leader.headway = kHeadway * std::max(0.0, length(follower.body.velocity) - kJog);
  } else {
    leader.velocity = velocity_to_count_on(follower, player);
  }
  const std::optional<Limit> wall_ahead = wall_toward(follower, tick.ground, follower.body.velocity);
  bool is_free = !wall_ahead && is_plainly_safe(leader, wanted);
  each_friend(follower, tick, queue, place, [&](const Neighbour& other) { is_free &= is_plainly_safe(other, wanted); });
  follower.way.giving_way = wanted != asked || follower.avoiding;
  if (is_free && !wall_toward(follower, tick.ground, wanted)) return wanted;

  Limits limits;
  each_friend(follower, tick, queue, place, [&](const Neighbour& other) { limits.keep_from(other, follower); });
  if (is_hemmed_in || brakes_in_the_open(follower, tick)) limits.keep_from(leader, follower);
  Vec velocity = limits.apply(wanted);
  follower.way.giving_way = velocity != asked || follower.avoiding;
  const auto mind = [&](const std::optional<Limit>& wall) {
    if (wall) limits.add(*wall);
    if (wall) velocity = limits.apply(wanted);
    return wall.has_value();
  };
  mind(wall_ahead);
  for (int walls = 0; walls < 3 && mind(wall_toward(follower, tick.ground, velocity));) ++walls;
  return velocity;
}

}  // namespace

void give_room(const Tick& tick, std::span<Vec> accelerations) {
  Queue queue(tick.party);
  for (std::size_t place = 0; place < tick.party.size(); ++place) {
    Follower& follower = *tick.party[queue.order[place]];
    Vec& acceleration = accelerations[queue.order[place]];
    // Without caps, the acceleration is that of a single tick.
    const double response = follower.values->sets_velocity ? tick.dt : kResponse;
    const Vec asked = follower.body.velocity + acceleration * response;
    const Vec velocity = allowed_velocity(follower, tick, queue, place, asked);
    if (velocity != asked) acceleration = (velocity - follower.body.velocity) / response;
    acceleration = within_caps(follower, acceleration);
    queue.coming[place] =
        follower.values->sets_velocity ? follower.wanted_velocity : follower.body.velocity + acceleration * kResponse;
  }
}

}  // namespace kite::follow
