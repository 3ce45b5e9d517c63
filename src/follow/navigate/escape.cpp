#include "follow/navigate/escape.hpp"

#include "follow/math/angles.hpp"
#include "follow/navigate/personal_space.hpp"
#include "follow/navigate/rollout.hpp"

namespace kite::follow {
namespace {

constexpr int kWaysOut = 16;
constexpr double kWorthIt = 0.9;        // of the plan's risk, that another course must come under
constexpr double kWavering = 0.5;       // of a plan's risk, more where it undoes the hardest push
constexpr double kChangeOfPlan = 2e-4;  // the risk that it is worth, against 1 for a touch of the player now
constexpr double kFastestPivot = 2.5;   // of the stroll speed: from any faster, stopping takes too long

// Most threats are met by `planned` for one moment, and then by doing nothing at all.
bool coasts_clear(const Mover& mover, const Beat& beat, const Ground& ground, Vec planned) {
  const Vec velocity = mover.velocity + planned * kBeat;
  const Vec start = mover.position - planned * (0.5 * kBeat * kBeat);
  const Vec offset = start - beat.live.position - beat.live.velocity * (0.5 * mover.interval);
  const Vec relative = velocity - beat.live.velocity;
  const Manoeuvre& theirs = beat.player().manoeuvre;
  const double safe = safe_gap(mover, beat);
  const double horizon = Rollout::kMoments * kBeat;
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
  Escape(const Mover& mover, const Beat& beat, const Ground& ground) : mover_(mover), rollout_(mover, beat, ground) {}

  std::optional<WayOut> find(Vec planned) const {
    const std::optional<double> planned_risk = is_pivoting() ? kNever : risk_of_going_on(planned);
    if (!planned_risk) return std::nullopt;
    double least = kWorthIt * *planned_risk * wavering(planned);
    std::optional<Plan> best;
    const auto consider = [&](const Plan& plan) {
      const double change = kChangeOfPlan * change_in(plan, planned);
      const double found = change + rollout_.risk(plan, least - change).total() * wavering(plan.first);
      if (found >= least * (1 - 1e-6)) return;
      least = found;
      best = plan;
    };
    for (int index = 0; index < kWaysOut; ++index) consider(rollout_.dash(way(index)));
    for (int index = 0; may_pivot_ && index < kWaysOut; ++index) consider(rollout_.pivot(way(index)));
    if (!best) return std::nullopt;
    // It backs away if that is the shorter turn.
    if (best->pivots)
      return WayOut{dead_stop(), degrees_of(best->way * sign_of(dot(best->way, direction_of(follower_.body.facing))))};
    consider({mix(planned, best->first, 0.5), best->way});
    return WayOut{best->first, std::nullopt};
  }

 private:
  // Straight away from the player first, and then further and further to either side.
  Vec way(int index) const {
    const Vec turn = direction_of((index % 2 == 0 ? index : -index - 1) * (180.0 / kWaysOut));
    return turned_by(rollout_.away(), turn);
  }

  // The least, over the ways out that are left a moment later. Nothing if one of them touches neither player nor wall.
  std::optional<double> risk_of_going_on(Vec planned) const {
    double least = kNever;
    for (int index = -1; index < (may_pivot_ ? 2 : 1) * kWaysOut; ++index) {
      const Risk found = rollout_.risk(
          {planned, index < 0 ? unit_or(planned, rollout_.away()) : way(index % kWaysOut), index >= kWaysOut}, least);
      if (found.touches == 0) return std::nullopt;
      least = std::min(least, found.total());
    }
    return least;
  }

  // From 0, for none, to about 1.
  double change_in(const Plan& plan, Vec planned) const {
    if (is_pivoting()) return std::abs(cross(plan.way, direction_of(follower_.course.facing)));
    return squared(plan.first - planned) / squared(values_.least_cap);
  }

  // Of two ways out that are nearly as good, taking each in turn gets it nowhere.
  double wavering(Vec first) const {
    if (!follower_.course.pressed) return 1;
    return 1 +
           kWavering * std::max(0.0, -dot(unit_or(first, kZero), follower_.course.acceleration)) / values_.least_cap;
  }

  // To get out of the way. A step now would only have to be stopped again.
  bool is_pivoting() const {
    constexpr double kNearlyRound = 10;  // degrees
    const Course& course = follower_.course;
    return may_pivot_ && course.halts && course.pressed &&
           std::abs(wrapped(course.facing - follower_.body.facing)) > kNearlyRound;
  }

  // Harder than it must be, so that the stop does not tail off.
  Vec dead_stop() const {
    const Body& body = follower_.body;
    if (body.velocity == kZero) return kZero;
    if (dot(body.velocity, mover_.velocity) <= 0) return body.acceleration;
    const double needed = length(mover_.velocity) / (0.5 * mover_.interval);
    return -unit_or(body.velocity, kZero) *
           std::min(kPlannedCap * values_.motion_max_decel, needed + 0.2 * values_.least_cap);
  }

  const Mover& mover_;
  const Follower& follower_ = mover_.follower;
  const Tuning& values_ = *follower_.values;
  Rollout rollout_;
  bool may_pivot_ = !values_.sidesteps && is_shorter(mover_.velocity, kFastestPivot* values_.settle_stroll_speed);
};

}  // namespace

std::optional<WayOut> escape(const Mover& mover, const Beat& beat, const Ground& ground, Vec planned) {
  const Tuning& values = *mover.follower.values;
  const bool is_calm = !beat.player().moving && is_shorter(mover.velocity, 2 * values.settle_stroll_speed);
  if (values.sets_velocity || mover.follower.enters_their_space() || is_calm ||
      coasts_clear(mover, beat, ground, planned) || is_a_mere_touch(mover.follower, beat))
    return std::nullopt;
  return Escape(mover, beat, ground).find(planned);
}

}  // namespace kite::follow
