#include "follow/world/decide.hpp"

#include "follow/behave/errand.hpp"
#include "follow/behave/fan.hpp"
#include "follow/behave/follow.hpp"
#include "follow/behave/lead.hpp"
#include "follow/behave/sides.hpp"
#include "follow/behave/states.hpp"
#include "follow/move/gait.hpp"
#include "follow/move/gaze.hpp"
#include "follow/move/mover.hpp"
#include "follow/navigate/course.hpp"
#include "follow/navigate/lane.hpp"
#include "follow/navigate/personal_space.hpp"
#include "follow/navigate/progress.hpp"
#include "follow/navigate/rest_spot.hpp"
#include "follow/navigate/trail_walk.hpp"
#include "follow/navigate/wayfinding.hpp"
#include "follow/sense/observe.hpp"
#include "follow/sense/perceive.hpp"
#include "follow/world/links.hpp"
#include "follow/world/obeying.hpp"
#include "follow/world/placing.hpp"
#include "follow/world/schedule.hpp"
#include "follow/world/surroundings.hpp"

namespace kite::follow {
namespace {

// Those of a party who are due decide together, layer by layer.
class Decision {
 public:
  Decision(const Stage& stage, Party& party, double now, double step)
      : stage_(stage), party_(party), now_(now), step_(std::max(step, kGlance)), live_(live_at(party.player, now)) {
    for (Follower* follower : party.members()) {
      if (follower->body.is_lent || (stage.soloist != nullptr && follower != stage.soloist)) stand_by(*follower);
      due_[due_count_] = follower;
      due_count_ += is_due(*follower) ? 1U : 0U;
    }
  }

  void make() {
    take_stock();
    behave();
    navigate();
    party_.is_asleep = may_sleep(party_);
    party_.due_at = kNever;
    double furthest = 0;
    for (const Follower* follower : party_.members()) {
      party_.due_at = std::min(party_.due_at, follower->schedule.due_at);
      furthest = std::max(furthest, squared(follower->body.position - live_.position));
    }
    party_.spread = std::sqrt(furthest);
    if (party_.is_asleep) party_.due_at = kLongAgo;
  }

 private:
  bool is_due(const Follower& follower) const { return follower.schedule.due_at <= now_ + kSameMoment; }
  std::span<Follower* const> due() const { return {due_.data(), due_count_}; }

  Beat beat_of(Follower& follower) const {
    const double elapsed = std::min(now_ - follower.schedule.decided_at, 2 * kBeat);
    return {now_, elapsed, step_, party_, live_, stage_.events, follower.schedule.timer};
  }

  Ground ground_for(const Follower& follower) const { return {stage_.level, party_.frame, follower}; }

  void stand_by(Follower& follower) const {
    follower.schedule.due_at = kNever;
    if (follower.is_taken() && follower.mind.state != KITE_STATE_TAKEN)
      enter_state(follower.mind, follower, beat_of(follower), KITE_STATE_TAKEN, {KITE_REASON_TAKEN, 0, 0});
  }

  void take_stock() {
    GoalMove goal_move;
    for (Follower* follower : due()) {
      const Beat beat = beat_of(*follower);
      const Ground ground = ground_for(*follower);
      follower->schedule.timer = kNever;
      perceive(follower->perception, *follower, beat);
      if (stage_.soloist == nullptr) step_out_of_walls(*follower, beat, ground);
      watch_progress(follower->progress, *follower, beat);
      if (follower->order.kind == KITE_ORDER_FOLLOW && !follower->order.is_new) {
        find_way(follower->way, follower->threshold, *follower, beat, ground_for(*follower), goal_move);
      } else {
        obey(*follower, beat, ground_for(*follower));
      }
    }
    form_queue(party_.queue, party_);
  }

  void behave() {
    for (Follower* follower : due()) {
      if (!follower->mind.follows()) continue;
      const Beat beat = beat_of(*follower);
      const bool was_hurrying = follower->mind.hurries();
      if (choose_state(follower->mind, follower->fan, *follower, beat) && stage_.soloist == nullptr)
        warp(*follower, beat, ground_for(*follower));
      if (follower->mind.hurries() && !was_hurrying) look_now(follower->perception, live_);
      breathe(follower->fan, *follower, beat);
    }
    choose_sides();
    for (Follower* follower : due()) {
      if (follower->mind.follows()) {
        take_offset(follower->fan, *follower, party_);
        intend_to_follow(follower->intent, *follower, beat_of(*follower));
      } else {
        (follower->leads() ? intend_to_lead : intend_errand)(follower->intent, *follower, beat_of(*follower));
      }
    }
  }

  void choose_sides() {
    const auto members = party_.members();
    const auto first = std::ranges::find_if(members, [](const Follower* member) { return member->mind.follows(); });
    if (first == members.end() || !is_due(**first)) return;
    const std::optional<kite_reason> reason = choose_side(party_.side_choice, **first, beat_of(**first));
    if (!reason) return;
    for (Follower* follower : members) change_side(follower->fan, follower->id, *reason, stage_.events);
    call_party(party_, next_glance(now_));
  }

  void navigate() {
    for (std::size_t rank = 0; rank < party_.size; ++rank) {
      Follower& follower = *party_.seats[party_.queue[rank]];
      if (!is_due(follower)) continue;
      const Ground ground = ground_for(follower);
      Bystanders bystanders;
      gather_bystanders(bystanders, stage_.world, party_, follower, stage_.people_at - now_);
      Beat beat = beat_of(follower);
      beat.people = bystanders.all();
      beat.interests = stage_.world.interests;
      if (follower.way.has_link() && stage_.soloist == nullptr && offer_link(stage_.world, follower, beat, ground))
        continue;
      find_place(follower, beat, ground, static_cast<int>(rank));
      const bool threatened = is_threatened(follower, party_.player, live_);
      follower.schedule.interval = interval_for(follower, beat, threatened);
      follower.course = plan_course(follower, beat, ground, {rank, follower.schedule.interval, threatened});
      set_off(follower, beat);
      if (follower.course.is_close || (follower.course.pressed && follower.lane.is_in_file()))
        warn_neighbours(party_, follower, now_);
    }
  }

  static void find_place(Follower& follower, const Beat& beat, const Ground& ground, int rank) {
    if (follower.mind.follows() && follower.values->walks_trail) advance_on_trail(follower.lane, follower, beat);
    (follower.mind.follows() ? keep_rest_spot : keep_ordered_spot)(follower.spot, follower, beat, ground);
    fit_lane(follower.lane, follower, beat, ground, rank);
  }

  void set_off(Follower& follower, const Beat& beat) {
    take_course(follower.body, follower.course, *follower.values);
    announce_turn(follower.body, follower, stage_.events);
    announce_stop(follower.body, follower, stage_.events);
    choose_gaze(follower.gaze, follower, beat);
    const bool minds_no_gap = follower.mind.state == KITE_STATE_RECOVER || !follower.mind.follows();
    follower.schedule.alarm_gap =
        minds_no_gap ? kNever : (follower.mind.hurries() ? lost_at(follower) : follower.max_gap());
    plan_next_beat(follower.schedule, follower, now_);
  }

  const Stage& stage_;
  Party& party_;
  double now_;
  double step_;
  Snapshot live_;
  std::array<Follower*, KITE_MAX_FOLLOWERS> due_;
  std::size_t due_count_ = 0;
};

}  // namespace

void decide(const Stage& stage, Party& party, double now, double step) { Decision(stage, party, now, step).make(); }

}  // namespace kite::follow
