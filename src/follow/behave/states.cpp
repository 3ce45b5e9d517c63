#include "follow/behave/states.hpp"

#include "follow/behave/arrival.hpp"
#include "follow/behave/cues.hpp"
#include "follow/behave/pastime.hpp"
#include "follow/behave/seats.hpp"
#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

constexpr double kShortestState = 0.2;     // s in Follow or Recover, so that neither flickers past unseen
constexpr double kSeenEarly = 0.03;        // s: a stop shows from the sample in which it begins
constexpr double kFacingTolerance = 0.01;  // degrees

class StateMachine {
 public:
  StateMachine(Mind& mind, Fan& fan, const Follower& follower, const Beat& beat)
      : mind_(mind), fan_(fan), follower_(follower), values_(*follower.values), beat_(beat), player_(beat.player()) {}

  bool run() {
    if (guard_the_gap()) return warps_;
    switch (mind_.state) {
      case KITE_STATE_IDLE:
        leave_idle();
        break;
      case KITE_STATE_REACT:
        wait_out_delay();
        break;
      case KITE_STATE_FOLLOW:
        leave_follow();
        break;
      case KITE_STATE_SETTLE:
        leave_settle();
        break;
      case KITE_STATE_CATCH_UP:
        leave_catch_up();
        break;
      default:
        leave_recover();
    }
    return warps_;
  }

 private:
  void enter(kite_state state, kite_reason reason) { enter_state(mind_, follower_, beat_, state, reason); }

  bool is_held_up() const { return follower_.way.is_cut_off() || follower_.is_stuck(); }

  kite_reason why_held_up(double gap) const {
    if (follower_.threshold.is_shut_out) return {KITE_REASON_NO_WAY_IN, gap, 2 * follower_.radius()};
    if (follower_.way.is_cut_off()) return {KITE_REASON_NO_ROUTE, gap, 0};
    return {KITE_REASON_STUCK, follower_.progress.stalled_for, 0};
  }

  // The real-time channel: it looks at the true gap alone, and does not wait for τ.
  bool guard_the_gap() {
    const double gap = beat_.gap(follower_);
    const bool recovering = mind_.state == KITE_STATE_RECOVER;
    const bool may_warp = values_.recover_warp != 0;
    const bool too_far =
        beat_.distance(follower_) > lost_at(follower_) && follower_.way.has_goal && !follower_.threshold.is_shut_out;
    const bool has_given_up =
        follower_.progress.stalled_for > values_.walls_patience && !follower_.threshold.is_shut_out;
    if (player_.teleported || too_far || (may_warp && has_given_up)) {
      const int distant = may_warp ? KITE_REASON_TOO_FAR : KITE_REASON_RUNNING_BACK;
      if (!recovering)
        enter(KITE_STATE_RECOVER, {player_.teleported ? KITE_REASON_TELEPORTED : distant, gap, lost_at(follower_)});
      warps_ = may_warp && !follower_.body.warped;
      return true;
    }
    if (!recovering && is_held_up()) {
      enter(KITE_STATE_RECOVER, why_held_up(gap));
      return true;
    }
    if (mind_.hurries() || gap <= follower_.max_gap()) return false;
    enter(KITE_STATE_CATCH_UP, {KITE_REASON_PAST_MAX, gap, follower_.max_gap()});
    return true;
  }

  void wait_out_delay() {
    const bool reacting = mind_.state == KITE_STATE_REACT;
    const double moved = length(beat_.live.position - mind_.rest_origin);
    const double radius = values_.distance_dawdle_radius;
    const double delay = follower_.seat.reaction_delay;
    if (mind_.cue.code == KITE_REASON_START_CONFIRMED && !player_.moving && moved < radius) {
      if (reacting) enter(KITE_STATE_IDLE, {KITE_REASON_FALSE_START, moved, radius});
      mind_.has_cue = false;
      be_patient(mind_, values_, beat_.now);
    } else if (beat_.waited(mind_.cue_at, delay)) {
      const kite_reason over{reacting ? KITE_REASON_DELAY_OVER : KITE_REASON_PLAYER_SET_OFF, beat_.now - mind_.cue_at,
                             delay};
      enter(KITE_STATE_FOLLOW, is_its_own_affair(mind_.cue) ? mind_.cue : over);
      watch_for_stop();
    }
  }

  void leave_idle() {
    notice_cue(mind_, fan_, follower_, beat_);
    if (!mind_.has_cue) return pass_the_time(mind_, follower_, beat_);
    enter(KITE_STATE_REACT, mind_.cue);
    wait_out_delay();
  }

  // Too far to stroll, or round a corner from the player.
  bool has_far_to_go() const {
    return follower_.has_to_cross() ||
           (follower_.lane.is_in_file() && follower_.file_left() > 0.5 * values_.distance_max);
  }

  // It makes for its rest slot as it sees the player stop, so that stopping and arriving are one move.
  void watch_for_stop() {
    const double delay = follower_.seat.reaction_delay;
    if (follower_.is_trapped_by(beat_.live)) {
      if (!mind_.rests()) begin_arrival(mind_, fan_, follower_, beat_);
    } else if (mind_.rests()) {
      if (player_.dashed() || (player_.moving && (taps_away() || beat_.waited(player_.moving_since, delay))))
        mind_.arrival.begin(Phase::kGo, beat_.now);
    } else if (!player_.moving && !player_.dashed() && !expects_more() && !has_far_to_go() &&
               beat_.waited(player_.braked_at, delay - kSeenEarly)) {
      begin_arrival(mind_, fan_, follower_, beat_);
    }
  }

  bool expects_more() const { return beat_.is_fitful() && !values_.answers_instantly; }

  // No one tap may last as long as τ.
  bool taps_away() const {
    return expects_more() &&
           is_longer(follower_.perception.seen.position - mind_.rest_origin, 0.5 * values_.distance_dawdle_radius);
  }

  // Once it has its place, or the player sets the pace again.
  void finish_rejoining() {
    const Vec error = follower_.lane.place - follower_.body.position;
    const bool has_place =
        follower_.lane.is_in_file() ? follower_.file_left() < values_.contact : is_shorter(error, values_.contact);
    if (mind_.entered_at < beat_.now && has_place) mind_.rejoins = false;
  }

  void leave_follow() {
    if (mind_.rejoins) finish_rejoining();
    if (mind_.rests()) go_on_arriving(mind_.arrival, follower_, beat_);
    watch_for_stop();
    if (player_.moving || !mind_.rests()) return;
    const double wait =
        std::max(follower_.seat.reaction_delay, values_.answers_instantly ? 0 : values_.timing_stop_confirm);
    const double stood_for = beat_.now - std::max(player_.stopped_at, 0.0);  // they may never have moved
    if (beat_.waited(player_.stopped_at, wait) && beat_.waited(mind_.entered_at, kShortestState))
      enter(KITE_STATE_SETTLE, {KITE_REASON_PLAYER_STOPPED, stood_for, wait});
  }

  bool has_settled() const {
    const Body& body = follower_.body;
    const bool has_place = follower_.has_rest_spot() || !follower_.lane.is_in_file();
    return mind_.arrival.phase == Phase::kStand && follower_.intent.aim == Aim::kStand && has_place &&
           body.velocity == kZero && body.mean_velocity == kZero && !follower_.spot.slips_out &&
           std::abs(wrapped(follower_.course.facing - body.facing)) < kFacingTolerance;
  }

  void leave_settle() {
    if (!mind_.has_cue) notice_cue(mind_, fan_, follower_, beat_);
    go_on_arriving(mind_.arrival, follower_, beat_);
    if (mind_.has_cue) return wait_out_delay();
    if (mind_.arrival.phase == Phase::kStand && !follower_.has_rest_spot() && has_far_to_go())
      return enter(KITE_STATE_RECOVER, {KITE_REASON_STUCK, kGiveUpAfter, 0});
    if (!has_settled()) return;
    const double left = distance_left(follower_);
    enter(KITE_STATE_IDLE, is_in_place(follower_) ? kite_reason{KITE_REASON_AT_REST, left, values_.fan_tolerance}
                                                  : kite_reason{KITE_REASON_SLOT_BLOCKED, left, kGiveUpAfter});
  }

  void leave_catch_up() {
    const bool is_in_file = follower_.lane.is_in_file();
    const bool has_its_place = is_in_file && follower_.file_left() < 0.5 * values_.contact;
    const double in_range = has_its_place ? follower_.max_gap() : back_in_range(follower_);
    const double gap = beat_.gap(follower_);
    const bool near_on_foot = !is_in_file || has_its_place || follower_.way.length <= in_range;
    if (gap > in_range || !near_on_foot || player_.dashing || expects_more()) return;
    enter(KITE_STATE_FOLLOW, {KITE_REASON_BACK_IN_RANGE, gap, in_range});
    watch_for_stop();
  }

  void leave_recover() {
    if (follower_.body.warped || !beat_.waited(mind_.entered_at, kShortestState) || is_held_up()) return;
    const int why = mind_.reason.code;
    if (mind_.warped || why == KITE_REASON_NO_ROUTE || why == KITE_REASON_STUCK || why == KITE_REASON_NO_WAY_IN) {
      enter(KITE_STATE_FOLLOW, mind_.warped ? mind_.cue : kite_reason{KITE_REASON_WAY_FOUND, follower_.way.length, 0});
      guard_the_gap();
    } else {
      leave_catch_up();
    }
  }

  Mind& mind_;
  Fan& fan_;
  const Follower& follower_;
  const Tuning& values_;
  const Beat& beat_;
  const Player& player_;
  bool warps_ = false;
};

}  // namespace

void enter_state(Mind& mind, const Follower& follower, const Beat& beat, kite_state state, kite_reason reason) {
  if (state != mind.state) beat.events.add({follower.id, KITE_EVENT_STATE, mind.state, state, reason});
  mind.state = state;
  mind.reason = reason;
  mind.entered_at = beat.now;
  mind.has_cue = mind.has_cue && state == KITE_STATE_REACT;
  mind.slot_moved = mind.is_approached = mind.made_way = false;
  mind.potters = mind.potters && state == KITE_STATE_IDLE;
  mind.rejoins = mind.rejoins && state != KITE_STATE_IDLE && mind.follows();
  if (state == KITE_STATE_RECOVER) mind.warped = false;
  if (state == KITE_STATE_FOLLOW || mind.hurries()) mind.arrival.begin(Phase::kGo, beat.now);
}

bool choose_state(Mind& mind, Fan& fan, const Follower& follower, const Beat& beat) {
  return StateMachine(mind, fan, follower, beat).run();
}

double back_in_range(const Follower& follower) {
  const Tuning& values = *follower.values;
  const double slot_gap = slot_offset(values, follower.seat, 1, true).distance();
  const double usual = follower.max_gap() - (follower.seat.max_distance - slot_gap) * values.catch_up_hysteresis;
  return std::max(usual, follower.lane.crowded_gap);
}

// A back row's Max may be larger than the recover distance.
double lost_at(const Follower& follower) {
  const Tuning& values = *follower.values;
  return values.recover_distance + follower.seat.max_distance - values.distance_max + follower.blend.max_grace +
         follower.lane.crowded_gap;
}

}  // namespace kite::follow
