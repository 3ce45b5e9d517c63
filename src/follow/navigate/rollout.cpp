#include "follow/navigate/rollout.hpp"

#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

constexpr double kSafeGap = 1.03;         // of the gap at contact
constexpr double kSafeGapTurning = 1.15;  // likewise, for a body that has to turn first
constexpr double kMisjudged = 0.03;       // s times their relative speed, on top
constexpr double kSlimmestPlayer = 0.3;   // of their radius: games let them through gaps that they would not fit

// Weights in the risk, against a touch of the player now.
constexpr double kFading = 0.8;      // for each moment later
constexpr double kOnSteadily = 0.5;  // of a player who drops the manoeuvre that they are in
constexpr double kWallBump = 0.02;
constexpr double kFriendBump = 0.04;  // of a friend who can still give way

}  // namespace

double safe_gap(const Mover& mover, const Beat& beat) {
  const Tuning& values = *mover.follower.values;
  return (values.sidesteps ? kSafeGap : kSafeGapTurning) * values.contact +
         kMisjudged * length(mover.velocity - beat.live.velocity);
}

Rollout::Rollout(const Mover& mover, const Beat& beat, const Ground& ground)
    : mover_(mover), beat_(beat), ground_(ground) {
  const Manoeuvre theirs = beat.player().manoeuvre;
  expect(theirs, 1);
  if (theirs.seconds > 0) expect({}, kOnSteadily);
  const Vec offset = mover.position - futures_[0].places[0];
  away_ = unit_or(offset, -follower_.fan.heading);
  safe_ = std::min(safe_gap(mover, beat), 0.999 * length(offset));
  if (!values_.sidesteps) facing_ = direction_of(follower_.body.facing);
}

Plan Rollout::dash(Vec way) const {
  return {push({mover_.position, mover_.velocity, follower_.body.height}, hardest(way)), way};
}

void Rollout::expect(const Manoeuvre& theirs, double weight) {
  Future& future = futures_[future_count_++];
  future.weight = weight;
  const auto at = [&](std::size_t moment) {
    return beat_.live.velocity * time_of(moment) + theirs.drift(time_of(moment));
  };
  future.places[0] = beat_.live.position + at(0);
  Slide player{future.places[0], kZero, beat_.player().height};
  for (std::size_t moment = 0; moment < moments_; ++moment) {
    player = slide(ground_, player, at(moment + 1) - at(moment), kSlimmestPlayer * values_.distance_player_radius);
    future.places[moment + 1] = player.position;
  }
}

// As much of `wanted` as leaves it able to stop short of a wall.
Vec Rollout::push(const Slide& body, Vec wanted) const {
  if (!ground_.has_walls()) return wanted;
  const Manner manner = urgent_manner(values_);
  Limits limits;
  Vec granted = wanted;
  for (int look = 0; look < 2; ++look) {
    const Vec soon = body.velocity + granted * kBeat;
    const Vec reach = soon * (length(soon) / (2 * manner.braking) + manner.headway + manner.unhurry);
    const Hit hit = ground_.sweep(body.position, body.position + reach, follower_.radius());
    if (hit.share >= 1) break;
    const double clearance = std::max(0.0, -dot(reach, hit.normal) * hit.share);
    limits.add({hit.normal, least_retreat(clearance, -dot(body.velocity, hit.normal), manner)});
    double shortfall = 0;
    granted = limits.nearest(wanted * 2.0, kPlannedCap * values_.least_cap, shortfall);
  }
  return granted;
}

// Until it can set off, forward or backward.
double Rollout::pivoting_time(const Plan& plan) const {
  constexpr double kShiftingWeight = 0.15;  // s
  if (!plan.pivots) return 0;
  const double degrees = std::abs(degrees_between(facing_, plan.way));
  const double stopping = length(mover_.velocity + plan.first * kBeat) / values_.motion_max_decel;
  return (plan.first == braking(mover_.velocity) ? 0 : kBeat) + stopping + kShiftingWeight +
         std::min(degrees, 180 - degrees) / values_.motion_max_turn_rate;
}

// A body that cannot sidestep bends its path no faster than it turns, and is slow to begin.
Vec Rollout::feasible(Vec acceleration, Vec velocity, Vec facing) const {
  if (values_.sidesteps) return acceleration;
  const double speed = std::max(0.0, length(velocity) - 0.18 * values_.settle_stroll_speed);
  return mostly_along(unit_or(velocity, facing), acceleration, 0.5 * most_sideways(values_, speed));
}

double Rollout::player_risk(Vec from, Vec to, std::size_t moment) const {
  double sum = 0;
  for (const Future& future : std::span(futures_).first(future_count_)) {
    const Vec before = from - future.places[moment];
    const Vec after = to - future.places[moment + 1];
    if (dot(before, after) > squared(safe_) && is_longer(before, safe_) && is_longer(after, safe_)) continue;
    const double gap = distance_to_segment(kZero, before, after);
    if (gap < safe_) sum += future.weight * squared(1 - gap / safe_);
  }
  return sum;
}

bool Rollout::has_got_away(Vec from, Vec to, Vec push, std::size_t moment) const {
  return std::ranges::all_of(std::span(futures_).first(future_count_), [&](const Future& future) {
    const Vec offset = to - future.places[moment + 1];
    return is_longer(offset, 1.5 * safe_) && dot(offset, push) > 0 &&
           squared(offset) > squared(from - future.places[moment]);
  });
}

double Rollout::friend_risk(Vec place, std::size_t moment) const {
  double sum = 0;
  for (const Follower* other : beat_.party.members()) {
    const Vec offset = other->body.position + other->body.velocity * time_of(moment + 1) - place;
    const double bodies = std::min(squared(follower_.radius() + other->radius()),
                                   squared(other->body.position - follower_.body.position));
    if (squared(offset) >= bodies || !follower_.body.is_level_with(other->body.height)) continue;
    const bool is_fixed = (other->course.cornered || other->course.pinned != kZero) &&
                          is_shorter(beat_.live.velocity, 0.4 * values_.fan_run_speed);
    sum += (is_fixed ? 1 : kFriendBump) * squared(1 - std::sqrt(squared(offset) / bodies));
  }
  return sum;
}

Risk Rollout::risk(const Plan& plan, double bound) const {
  constexpr double kGrazing = 0.3;  // of its cap, that a wall may take from it unnoticed
  Slide body{mover_.position, mover_.velocity, follower_.body.height};
  Risk sum;
  double weight = 1;
  const Vec at_first = hardest(plan.way);
  const Vec once_turned =
      dot(at_first, body.velocity) < 0 ? at_most(at_first, kPlannedCap * values_.motion_max_accel) : at_first;
  Vec facing = facing_;
  const double sets_off_at = pivoting_time(plan);
  for (std::size_t moment = 0; moment < moments_ && (sum.touches == 0 || sum.total() < bound); ++moment) {
    const Slide from = body;
    const Vec wanted = dot(at_first, from.velocity) < 0 ? at_first : once_turned;
    const bool waits = kBeat * (static_cast<double>(moment) + 0.5) < sets_off_at;
    const Vec asked = moment == 0 ? plan.first : (waits ? braking(from.velocity) : push(from, wanted));
    if (!values_.sidesteps) facing = waits && moment > 0 ? plan.way : unit_or(from.velocity, facing);
    const Vec acceleration = feasible(asked, from.velocity, facing);
    const Vec velocity = at_most(from.velocity + acceleration * kBeat, values_.motion_max_speed);
    body = slide(ground_, {from.position, velocity, from.height}, (from.velocity + velocity) * (0.5 * kBeat),
                 follower_.radius());
    if (body.velocity != velocity)
      sum.touches +=
          kWallBump * squared(std::max(0.0, length(velocity - body.velocity) / (values_.least_cap * kBeat) - kGrazing));
    // One that cannot sidestep does not slide along a wall either.
    if (body.velocity != velocity && !values_.sidesteps) body.velocity = kZero;
    sum.touches += weight * player_risk(from.position, body.position, moment);
    if (moment < kMoments / 2) sum.jostling += squared(weight) * friend_risk(body.position, moment);
    if (moment >= kMoments / 2 - 1 && acceleration == wanted &&
        has_got_away(from.position, body.position, wanted, moment))
      break;
    weight *= kFading;
  }
  return sum;
}

}  // namespace kite::follow
