// What animators are told. Nothing here changes how a follower moves.
#include "follow/step/stages.hpp"

namespace kite::follow {

Body shown_body(const Follower& follower) {
  const bool is_the_games = follower.is_reported || (follower.is_hosted && !follower.warped_this_step);
  return is_the_games ? Body{follower.body.position, follower.report.velocity, follower.report.facing} : follower.body;
}

void update_gait(Follower& follower, EventLog& events) {
  const Tuning& values = *follower.values;
  const Vec velocity = shown_body(follower).velocity;
  const int from = follower.gait;
  const double walks_above = values.gait_walk_speed * (from >= KITE_GAIT_WALK ? 1 - values.gait_hysteresis : 1);
  const double runs_above = values.gait_run_speed * (from == KITE_GAIT_RUN ? 1 - values.gait_hysteresis : 1);
  int to = KITE_GAIT_STAND;
  if (is_longer(velocity, walks_above)) to = is_longer(velocity, runs_above) ? KITE_GAIT_RUN : KITE_GAIT_WALK;
  if (to == from) return;
  follower.gait = static_cast<std::uint8_t>(to);
  int type = KITE_EVENT_GAIT;
  if (from == KITE_GAIT_STAND) type = KITE_EVENT_START;
  if (to == KITE_GAIT_STAND) type = KITE_EVENT_STOP;
  const double threshold = type == KITE_EVENT_GAIT ? runs_above : walks_above;
  events.add({follower.id, type, from, to, {KITE_REASON_SPEED_PASSED, length(velocity), threshold}});
}

}  // namespace kite::follow
