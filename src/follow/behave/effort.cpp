#include "follow/behave/effort.hpp"

#include <algorithm>

namespace kite::follow {
namespace {

// Of the run speed.
constexpr double kEffortBegins = 0.33;
constexpr double kFullEffort = 0.72;
constexpr double kEasyClosing = 0.18;  // its own speed counts for this much less: hurrying a little is no effort

constexpr double kEffortMemory = 1;  // s in which it goes from all to none

// A jog in its own time is no effort either.
double easy_speed(const Follower& follower) {
  const Tuning& values = *follower.values;
  const double closing = kEasyClosing * values.fan_run_speed;
  const bool takes_its_time = follower.mind.rejoins || follower.order.kind == KITE_ORDER_WAIT;
  return takes_its_time ? std::max(closing, values.order_jog_speed - 0.9 * kEffortBegins * values.fan_run_speed)
                        : closing;
}

}  // namespace

double effort_for(const Follower& follower, const Beat& beat, double pace) {
  const Tuning& values = *follower.values;
  const double own_pace = length(follower.body.velocity) - easy_speed(follower);
  double need = ramp(std::max(pace, own_pace) / values.fan_run_speed, kEffortBegins, kFullEffort);
  // A dodge has to be undone as briskly as it was made.
  const double walking = 1.3 * values.walk_accel;
  if (is_longer(follower.body.acceleration, walking))
    need = std::max(need, ramp(length(follower.body.acceleration), walking, std::max(values.least_cap, 2 * walking)));
  if (follower.mind.warped && follower.mind.state == KITE_STATE_RECOVER) return need;

  // A stop or a turn gets the effort of the run that it ends.
  const bool is_working = is_longer(follower.body.acceleration, walking) && !follower.course.avoiding;
  const bool is_stopping = follower.mind.rests() && is_longer(follower.body.velocity, 1.2 * values.settle_stroll_speed);
  if (!follower.mind.hurries() || follower.mind.rejoins)
    return std::max(need, follower.intent.effort - (is_working || is_stopping ? 0 : beat.elapsed / kEffortMemory));
  if (beat.player().dashed()) return 1;
  need = std::max(need, ramp(beat.gap(follower) - follower.max_gap(), 0, 0.5 * values.distance_max));
  return std::max(need, follower.intent.effort);
}

}  // namespace kite::follow
