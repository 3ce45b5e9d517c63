#include "follow/navigate/escape.hpp"

#include "follow/math/angles.hpp"
#include "follow/navigate/personal_space.hpp"
#include "follow/navigate/slide.hpp"

namespace kite::follow {
namespace {

constexpr std::size_t kMomentsAhead = 10;  // of a beat each
constexpr int kWaysOut = 16;
constexpr double kSafeGap = 1.03;         // of the gap at contact
constexpr double kSafeGapTurning = 1.15;  // likewise, for a body that has to turn first
constexpr double kMisjudged = 0.03;       // s times their relative speed, on top
constexpr double kSlimmestPlayer = 0.3;   // of their radius: games let them through gaps that they would not fit
constexpr double kWorthIt = 0.9;          // of the plan's risk, that another course must come under

// Weights in the risk, against a touch of the player now.
constexpr double kFading = 0.8;      // for each moment later
constexpr double kOnSteadily = 0.5;  // of a player who drops the manoeuvre that they are in
constexpr double kWallBump = 0.02;
constexpr double kFriendBump = 0.04;  // of a friend who can still give way
constexpr double kChangeOfPlan = 2e-4;

// Where the player may be at each moment.
struct Future {
  std::array<Vec, kMomentsAhead + 1> places;
  double weight;
};

// `first` for a moment, and then all that it has toward `way`.
struct Plan {
  Vec first;
  Vec way;
};

struct Risk {
  double touches = 0;   // of the player, and of walls
  double jostling = 0;  // of friends

  double total() const { return touches + jostling; }
};

// m between their centres that counts as no touch.
double safe_gap(const Mover& mover, const Beat& beat) {
  const Tuning& values = *mover.follower.values;
  return (values.sidesteps ? kSafeGap : kSafeGapTurning) * values.contact +
         kMisjudged * length(mover.velocity - beat.live.velocity);
}

// Most threats are met by `planned` for one moment, and then by doing nothing at all.
bool coasts_clear(const Mover& mover, const Beat& beat, const Ground& ground, Vec planned) {
  const Vec velocity = mover.velocity + planned * kBeat;
  const Vec start = mover.position - planned * (0.5 * kBeat * kBeat);
  const Vec offset = start - beat.live.position - beat.live.velocity * (0.5 * mover.interval);
  const Vec relative = velocity - beat.live.velocity;
  const Manoeuvre& theirs = beat.player().manoeuvre;
  const double safe = safe_gap(mover, beat);
  const double horizon = kMomentsAhead * kBeat;
  const auto misses = [&](double from, double to) {
    const double bow = 0.125 * length(theirs.acceleration) * squared(std::min(to, theirs.seconds) - from);
    return distance_to_segment(kZero, offset + relative * from - theirs.drift(from),
                               offset + relative * to - theirs.drift(to)) > safe + bow;
  };
  // A wall that holds it up does no harm behind a player who is moving off.
  const bool is_pursued = dot(beat.live.velocity + theirs.change(), offset) > 0;
  return mover.follower.values->sidesteps && distance_to_segment(kZero, offset, offset + relative * horizon) > safe &&
         (theirs.seconds == 0 || (misses(0, theirs.seconds) && misses(theirs.seconds, horizon))) &&
         (!is_pursued || ground.is_clear(mover.position, start + velocity * horizon, mover.follower.radius()));
}

class Escape {
 public:
  Escape(const Mover& mover, const Beat& beat, const Ground& ground) : mover_(mover), beat_(beat), ground_(ground) {
    const Manoeuvre theirs = beat.player().manoeuvre;
    expect(theirs, 1);
    if (theirs.seconds > 0) expect({}, kOnSteadily);
    const Vec offset = mover.position - futures_[0].places[0];
    away_ = unit_or(offset, -follower_.fan.heading);
    safe_ = std::min(safe_gap(mover, beat), 0.999 * length(offset));
  }

  std::optional<Vec> find(Vec planned) const {
    const std::optional<double> planned_risk = risk_of_going_on(planned);
    if (!planned_risk) return std::nullopt;
    double least = kWorthIt * *planned_risk;
    std::optional<Plan> best;
    const auto consider = [&](const Plan& plan) {
      const double change = kChangeOfPlan * squared(plan.first - planned) / squared(values_.least_cap);
      if (const double found = change + risk(plan, least - change).total(); found < least * (1 - 1e-6)) {
        least = found;
        best = plan;
      }
    };
    for (int index = 0; index < kWaysOut; ++index)
      consider({push({mover_.position, mover_.velocity, follower_.body.height}, hardest(way(index))), way(index)});
    if (best) consider({mix(planned, best->first, 0.5), best->way});
    return best ? std::optional(best->first) : std::nullopt;
  }

 private:
  double time_of(std::size_t moment) const { return 0.5 * mover_.interval + kBeat * static_cast<double>(moment); }

  void expect(const Manoeuvre& theirs, double weight) {
    Future& future = futures_[future_count_++];
    future.weight = weight;
    const auto at = [&](std::size_t moment) {
      return beat_.live.velocity * time_of(moment) + theirs.drift(time_of(moment));
    };
    future.places[0] = beat_.live.position + at(0);
    Slide player{future.places[0], kZero, beat_.player().height};
    for (std::size_t moment = 0; moment < kMomentsAhead; ++moment) {
      player = slide(ground_, player, at(moment + 1) - at(moment), kSlimmestPlayer * values_.distance_player_radius);
      future.places[moment + 1] = player.position;
    }
  }

  // Straight away from the player first, and then further and further to either side.
  Vec way(int index) const {
    const Vec turn = direction_of((index % 2 == 0 ? index : -index - 1) * (180.0 / kWaysOut));
    return away_ * turn.x + left_of(away_) * turn.y;
  }

  // The least, over the ways out that are left a moment later. Nothing if one of them touches neither player nor wall.
  std::optional<double> risk_of_going_on(Vec planned) const {
    double least = kNever;
    for (int index = -1; index < kWaysOut; ++index) {
      const Risk found = risk({planned, index < 0 ? unit_or(planned, away_) : way(index)}, least);
      if (found.touches == 0) return std::nullopt;
      least = std::min(least, found.total());
    }
    return least;
  }

  Vec hardest(Vec way) const { return way * (kPlannedCap * caps_of(values_).toward(way, mover_.velocity)); }

  // As much of `wanted` as leaves it able to stop short of a wall.
  Vec push(const Slide& body, Vec wanted) const {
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

  // A body that cannot sidestep bends its path no faster than it turns.
  Vec feasible(Vec acceleration, Vec velocity) const {
    if (values_.sidesteps) return acceleration;
    const Vec forward = unit_or(velocity, direction_of(follower_.body.facing));
    const double most = most_sideways(values_, length(velocity));
    return forward * dot(acceleration, forward) +
           left_of(forward) * std::clamp(cross(forward, acceleration), -most, most);
  }

  double player_risk(Vec from, Vec to, std::size_t moment) const {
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

  bool has_got_away(Vec from, Vec to, Vec push, std::size_t moment) const {
    return std::ranges::all_of(std::span(futures_).first(future_count_), [&](const Future& future) {
      const Vec offset = to - future.places[moment + 1];
      return is_longer(offset, 1.5 * safe_) && dot(offset, push) > 0 &&
             squared(offset) > squared(from - future.places[moment]);
    });
  }

  double friend_risk(Vec place, std::size_t moment) const {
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

  // How deep and how soon its touches are. It gives up on reaching `bound`.
  Risk risk(const Plan& plan, double bound) const {
    constexpr double kGrazing = 0.3;  // of its cap, that a wall may take from it unnoticed
    Slide body{mover_.position, mover_.velocity, follower_.body.height};
    Risk sum;
    double weight = 1;
    const Vec at_first = hardest(plan.way);
    const Vec once_turned =
        dot(at_first, body.velocity) < 0 ? at_most(at_first, kPlannedCap * values_.motion_max_accel) : at_first;
    for (std::size_t moment = 0; moment < kMomentsAhead && (sum.touches == 0 || sum.total() < bound); ++moment) {
      const Slide from = body;
      const Vec wanted = dot(at_first, from.velocity) < 0 ? at_first : once_turned;
      const Vec acceleration = feasible(moment == 0 ? plan.first : push(from, wanted), from.velocity);
      const Vec velocity = at_most(from.velocity + acceleration * kBeat, values_.motion_max_speed);
      body = slide(ground_, {from.position, velocity, from.height}, (from.velocity + velocity) * (0.5 * kBeat),
                   follower_.radius());
      if (body.velocity != velocity)
        sum.touches += kWallBump * squared(std::max(
                                       0.0, length(velocity - body.velocity) / (values_.least_cap * kBeat) - kGrazing));
      sum.touches += weight * player_risk(from.position, body.position, moment);
      if (moment < kMomentsAhead / 2) sum.jostling += squared(weight) * friend_risk(body.position, moment);
      if (moment >= kMomentsAhead / 2 - 1 && acceleration == wanted &&
          has_got_away(from.position, body.position, wanted, moment))
        break;
      weight *= kFading;
    }
    return sum;
  }

  const Mover& mover_;
  const Beat& beat_;
  const Ground& ground_;
  const Follower& follower_ = mover_.follower;
  const Tuning& values_ = *follower_.values;
  std::array<Future, 2> futures_{};
  std::size_t future_count_ = 0;
  Vec away_{};
  double safe_ = 0;  // m
};

}  // namespace

std::optional<Vec> escape(const Mover& mover, const Beat& beat, const Ground& ground, Vec planned) {
  const Tuning& values = *mover.follower.values;
  const bool is_calm = !beat.player().moving && is_shorter(mover.velocity, 2 * values.settle_stroll_speed);
  if (values.sets_velocity || mover.follower.spot.slips_out || is_calm || coasts_clear(mover, beat, ground, planned) ||
      is_a_mere_touch(mover.follower, beat))
    return std::nullopt;
  return Escape(mover, beat, ground).find(planned);
}

}  // namespace kite::follow
