// The article's state machine. States change intent and caps; only a warp changes position or velocity.
#include "follow/walls/walls.hpp"

namespace kite::follow {
namespace {

constexpr double kWarpWhenStuck = 4;    // s
constexpr double kShortestState = 0.2;  // s in Follow or Recover, so that neither flickers past unseen

void enter(Follower& follower, const Tick& tick, kite_state state, kite_reason reason) {
  Mind& mind = follower.mind;
  tick.events.add({follower.id, KITE_EVENT_STATE, mind.state, state, reason});
  mind.state = state;
  mind.reason = reason;
  mind.entered_at = tick.now;
  mind.has_cue = mind.has_cue && state == KITE_STATE_REACT;
  mind.slot_moved = false;
  follower.report.pushed = {};
}

void warp(Follower& follower, const Tick& tick) {
  const Vec from = follower.body.position;
  const Player& player = tick.player;
  if (follower.values->walks_trail) follower.trail_along = player.trail.end();
  stand_in_rest_slot(follower, player);
  // Without a camera to go by, the view is ahead of the player, where some presets rest.
  if (player.next_pose.has_camera || follower.fan.back < 0)
    stand_back_from_camera(follower, player.next_pose.has_camera ? player.next_pose.camera : player.now.facing);
  if (tick.ground.has_walls()) put_on_free_ground(follower, tick);
  follower.way.stalled_for = 0;
  follower.mind.warped = follower.warped_this_step = true;
  const kite_reason reason{KITE_REASON_WARPED, length(follower.body.position - from), 0};
  follower.mind.cue = reason;
  tick.events.add({follower.id, KITE_EVENT_WARP, 0, 0, reason});
}

bool is_held_up(const Follower& follower) {
  return follower.way.is_cut_off() || follower.way.stalled_for > kStuckAfter;
}

// The real-time channel: it looks at the true gap alone, and does not wait for τ.
bool guard_the_gap(Follower& follower, const Tick& tick) {
  const Tuning& values = *follower.values;
  const Player& player = tick.player;
  const double gap = tick.ground.has_walls() ? tick.gap(follower) : follower.way.length;
  if (gap <= values.distance_max && !player.teleported && !is_held_up(follower)) return false;

  // A back row's Max may be larger than the recover distance.
  const double lost_at =
      values.recover_distance + follower.max_distance - values.distance_max + follower.blend.max_grace;
  const bool recovering = follower.mind.state == KITE_STATE_RECOVER;
  const bool warps = values.recover_warp != 0;

  // With the player deep in a wall or far out over a pit, no warp would get it any nearer.
  const bool too_far = gap > lost_at && (!tick.ground.has_walls() ||
                                         tick.ground.fits(follower.way.goal, 0.5 * values.distance_body_radius));
  if (player.teleported || too_far || (warps && follower.way.stalled_for > kWarpWhenStuck)) {
    if (!recovering) {
      const int distant = warps ? KITE_REASON_TOO_FAR : KITE_REASON_RUNNING_BACK;
      enter(follower, tick, KITE_STATE_RECOVER, {player.teleported ? KITE_REASON_TELEPORTED : distant, gap, lost_at});
      follower.mind.warped = false;
    }
    forget_the_past(follower, player);
    if (warps) warp(follower, tick);
    return true;
  }
  if (!recovering && is_held_up(follower)) {
    const bool cut_off = follower.way.is_cut_off();
    enter(follower, tick, KITE_STATE_RECOVER,
          {cut_off ? KITE_REASON_NO_ROUTE : KITE_REASON_STUCK, cut_off ? gap : follower.way.stalled_for, 0});
    follower.mind.warped = false;
    return true;
  }
  if (follower.hurries() || gap <= follower.max_gap() + kTiny) return false;

  enter(follower, tick, KITE_STATE_CATCH_UP, {KITE_REASON_PAST_MAX, gap, follower.max_gap()});
  forget_the_past(follower, player);
  return true;
}

void wait_out_delay(Follower& follower, const Tick& tick) {
  Mind& mind = follower.mind;
  const bool reacting = mind.state == KITE_STATE_REACT;
  const double moved = length(tick.player.now.position - mind.rest_origin);
  const double radius = follower.values->distance_dawdle_radius;
  if (mind.cue.code == KITE_REASON_START_CONFIRMED && !tick.player.moving && moved < radius) {
    if (reacting) enter(follower, tick, KITE_STATE_IDLE, {KITE_REASON_FALSE_START, moved, radius});
    mind.has_cue = false;
    be_patient(follower, tick);
  } else if (tick.waited(mind.cue_at, follower.reaction_delay)) {
    const kite_reason over{reacting ? KITE_REASON_DELAY_OVER : KITE_REASON_PLAYER_SET_OFF, tick.now - mind.cue_at,
                           follower.reaction_delay};
    enter(follower, tick, KITE_STATE_FOLLOW, is_its_own_affair(mind.cue) ? mind.cue : over);
  }
}

void leave_idle(Follower& follower, const Tick& tick) {
  notice_cue(follower, tick);
  if (follower.mind.has_cue) enter(follower, tick, KITE_STATE_REACT, follower.mind.cue);
}

void leave_follow(Follower& follower, const Tick& tick) {
  const Player& player = tick.player;
  const double confirm = follower.values->answers_instantly ? 0 : follower.values->timing_stop_confirm;
  const double wait = std::max(follower.reaction_delay, confirm);
  if (player.moving || !tick.waited(player.stopped_at, wait)) return;
  if (!tick.waited(follower.mind.entered_at, kShortestState)) return;
  if (follower.way.is_in_file() && file_left(follower) > follower.values->distance_max) return;  // too far to stroll
  enter(follower, tick, KITE_STATE_SETTLE, {KITE_REASON_PLAYER_STOPPED, tick.now - player.stopped_at, wait});
  begin_settling(follower, tick);
}

void leave_settle(Follower& follower, const Tick& tick) {
  if (!follower.mind.has_cue) notice_cue(follower, tick);
  kite_reason reason{};
  const bool settled = has_settled(follower, tick, reason);
  if (follower.mind.has_cue) {
    wait_out_delay(follower, tick);
  } else if (settled) {
    enter(follower, tick, KITE_STATE_IDLE, reason);
  }
}

void leave_catch_up(Follower& follower, const Tick& tick) {
  const double slot_gap = std::min(slot_offset(follower, 1).distance(), follower.max_distance);
  const double back_in_range =
      follower.max_gap() - (follower.max_distance - slot_gap) * follower.values->catch_up_hysteresis;
  const double gap = tick.gap(follower);
  const bool near_on_foot =
      !follower.way.is_in_file() || follower.way.length <= back_in_range || file_left(follower) < 0.5;
  if (gap <= back_in_range && near_on_foot && !tick.player.dashing) {
    enter(follower, tick, KITE_STATE_FOLLOW, {KITE_REASON_BACK_IN_RANGE, gap, back_in_range});
  }
}

void leave_recover(Follower& follower, const Tick& tick) {
  if (follower.warped_this_step || !tick.waited(follower.mind.entered_at, kShortestState)) return;
  if (is_held_up(follower)) return;
  const int why = follower.mind.reason.code;
  if (follower.mind.warped || why == KITE_REASON_NO_ROUTE || why == KITE_REASON_STUCK) {
    enter(follower, tick, KITE_STATE_FOLLOW,
          follower.mind.warped ? follower.mind.cue : kite_reason{KITE_REASON_WAY_FOUND, follower.way.length, 0});
    guard_the_gap(follower, tick);
  } else {
    leave_catch_up(follower, tick);
  }
}

}  // namespace

void choose_state(Follower& follower, const Tick& tick) {
  if (guard_the_gap(follower, tick)) return;
  switch (follower.mind.state) {
    case KITE_STATE_IDLE:
      return leave_idle(follower, tick);
    case KITE_STATE_REACT:
      return wait_out_delay(follower, tick);
    case KITE_STATE_FOLLOW:
      return leave_follow(follower, tick);
    case KITE_STATE_SETTLE:
      return leave_settle(follower, tick);
    case KITE_STATE_CATCH_UP:
      return leave_catch_up(follower, tick);
    default:
      return leave_recover(follower, tick);
  }
}

}  // namespace kite::follow
