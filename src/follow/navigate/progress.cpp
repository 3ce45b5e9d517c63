#include "follow/navigate/progress.hpp"

namespace kite::follow {

void watch_progress(Progress& progress, const Follower& follower, const Beat& beat) {
  constexpr double kGettingOn = 0.67;  // radii
  constexpr double kSlowest = 0.25;    // s of strolling, at the most
  constexpr double kTrying = 0.45;     // of the stroll speed
  constexpr double kGaining = 0.25;    // of its walking effort
  constexpr double kForAFriend = 0.25;
  constexpr double kRoundabout = 4;  // radii
  const double elapsed = beat.elapsed;
  const Course& course = follower.course;
  const Tuning& values = *follower.values;
  // An arrival keeps its own watch, and gives up by itself.
  // It wants little speed beside a corner, which it may never get round, or a step short of being back in range.
  const bool has_far_to_go = follower.lane.is_in_file()
                                 ? follower.lane.kind == KITE_WAY_ROUTE && follower.file_left() > values.distance_max
                                 : follower.mind.hurries() && course.wanted_velocity != kZero;
  const bool would_go = has_far_to_go || is_longer(course.wanted_velocity, kTrying * values.settle_stroll_speed);
  const bool trying = would_go && !follower.mind.rests();
  // A heavy body takes a while to set off or turn about.
  const Vec velocity = follower.body.report.is_standing ? follower.body.report.velocity : follower.body.velocity;
  const double least_gain = kGaining * std::min(values.walk_accel, values.least_cap) * elapsed;
  const bool gains = trying && dot(velocity - progress.velocity, unit_or(course.wanted_velocity, kZero)) > least_gain;
  const Vec here = follower.body.position;
  // Once kept back, it stops weaving and counts on friends to make way, unless one is on its very place.
  const bool insists =
      follower.is_kept_back() && is_longer(follower.lane.place - here, kRoundabout * follower.radius());
  const bool is_hindered = !follower.mind.follows() && (course.weave != kZero || insists);
  // A player who moves will soon change matters, unless they are too far off to have any part in them.
  const bool is_up_to_it =
      !beat.player().moving || (follower.is_on_its_errand() && beat.distance(follower) > values.distance_max);
  const bool lingers = (trying || (would_go && is_hindered)) && is_up_to_it &&
                       is_shorter(here - progress.lingers_at, kRoundabout * follower.radius());
  progress.lingered_for = lingers ? progress.lingered_for + elapsed : 0;
  if (!lingers) progress.lingers_at = here;
  // A large body gets on no faster than a small one.
  const double getting_on = std::min(kGettingOn * follower.radius(), kSlowest * values.settle_stroll_speed);
  // Going to and fro is no progress either.
  const bool dithers = progress.lingered_for > values.walls_patience + kTiny;
  if (!trying || (!dithers && is_longer(here - progress.made_at, getting_on))) {
    progress.made_at = here;
    progress.stalled_for = 0;
  } else if ((!gains && !follower.pivots()) || dithers) {
    const bool stops_to_pivot = course.halts && !values.sidesteps;
    progress.stalled_for += elapsed * (course.avoiding || stops_to_pivot ? kForAFriend : 1);
  }
  progress.velocity = velocity;
}

}  // namespace kite::follow
