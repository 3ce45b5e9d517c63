#include "follow/behave/lead.hpp"

#include <algorithm>
#include <optional>

#include "follow/behave/arrival.hpp"
#include "follow/behave/cues.hpp"
#include "follow/behave/effort.hpp"
#include "follow/behave/lead_pace.hpp"
#include "follow/behave/orders.hpp"
#include "follow/behave/states.hpp"
#include "follow/math/angles.hpp"

namespace kite::follow {
namespace {

// Of the lead distance.
constexpr double kWellAhead = 0.85;
constexpr double kAtItsHeels = 0.7;

constexpr double kShowingTime = 0.4;  // s of walking on, after which a player may not have seen where it went
constexpr double kPeekAfter = 1.5;    // s out of their sight
constexpr double kFirstBeckon = 0.8;  // s after they stray
constexpr double kShortestFetch = 1;  // s
constexpr double kTurningBack = 1;    // s
constexpr double kHairpinSwing = 4;   // radii by which its way round a hairpin is longer than the player's

class Leader {
 public:
  Leader(Order& order, Pacing& pacing, Mind& mind, Fan& fan, const Follower& follower, const Beat& beat)
      : order_(order), pacing_(pacing), mind_(mind), fan_(fan), follower_(follower), beat_(beat) {}

  void run() {
    if (escort_.has_no_route) return give_up();
    if (escort_.has_plan) time_the_player(pacing_, follower_, beat_);
    if (!is_under_way()) return take_the_lead();
    if (const std::optional<kite_reason> why = why_fetch()) return fetch(*why);
    fan_.urgency = mix(fan_.urgency, ramp(pacing_.pace, 0.27 * values_.fan_run_speed, values_.fan_run_speed),
                       smoothing(beat_.elapsed + kTiny, 3 * values_.fan_breath_time));
    if (has_the_goal_in_reach()) return finish();
    watch_for_straying();
    mind_.is_approached = is_followed(follower_, beat_) || (beat_.player().moving && is_walked_up_to(follower_, beat_));
    if (mind_.rests()) return wait();
    if (should_wait()) mind_.arrival.begin_stroll(beat_.now);
  }

 private:
  bool is_under_way() const { return !mind_.follows() && pacing_.has_led && escort_.has_plan; }
  bool is_fixed() const { return values_.lead_pace >= 0.5; }
  bool is_coming() const { return pacing_.idle_since >= beat_.now; }
  double gap() const { return beat_.distance(follower_); }

  // Where the route doubles back, it is less than the lead.
  double headway() const {
    const double lead = escort_.lead;
    if (follower_.way.direct || lead <= gap()) return std::min(lead, gap());
    // Its route swings wider round a corner than the player need.
    const double swing = kHairpinSwing * follower_.radius();
    return std::max(gap(), lead - swing * (1 - gap() / lead));
  }

  // m. With a wide Min its lead is hardly more than that, and a player would take it to be resting beside them.
  double well_ahead() const {
    return std::max(kWellAhead * values_.walking_lead,
                    std::min(values_.clearly_ahead(), values_.waiting_distance() - 0.5 * values_.contact));
  }

  void fetch(kite_reason reason) {
    if (!mind_.follows()) pacing_.strayed_at = beat_.now;
    if (!mind_.follows()) rejoin(mind_, fan_, follower_, beat_, reason);
  }

  // A route that it has had may open again.
  void give_up() {
    tell_no_route(order_, follower_, beat_);
    fetch({KITE_REASON_NO_ROUTE_THERE, distance_to_place(follower_), 0});
    if (!pacing_.has_led) order_.kind = KITE_ORDER_FOLLOW;
  }

  // A player who comes its way is not met head on: it needs room to stop and turn before they are on it.
  double meeting_gap() const {
    const bool meets_them = is_coming() && escort_.lead > 0 && escort_.player.distance < values_.distance_min;
    const double closing = length(follower_.body.velocity - beat_.live.velocity);
    const double early = std::min(values_.distance_max + kTurningBack * closing, 0.8 * values_.recover_distance);
    return std::max(values_.distance_max, meets_them ? early : 0);
  }

  // As one does who takes it to be leading still. To give way before them would only draw them further off.
  bool is_come_up_to() const {
    constexpr double kTowardIt = 0.9;  // the cosine of 26 degrees
    return is_made_for(follower_, beat_.live, kTowardIt) &&
           is_made_for(follower_, follower_.perception.seen, kTowardIt) && gap() < 2 * values_.distance_min;
  }

  // One who creeps about has as good as stopped, and might never quite do so.
  bool is_beside_a_dawdler() const {
    const double pace = std::max(length(beat_.live.velocity), fan_.urgency * values_.fan_run_speed);
    return pace < kFastestCreep * values_.settle_stroll_speed && follower_.way.direct &&
           gap() < 2 * values_.distance_min;
  }

  // To turn back before they could see it would be no use to them.
  bool has_shown_itself() const {
    return mind_.rests() && (follower_.way.direct || follower_.has_rest_spot() || mind_.is_idle());
  }

  // m. Its own way may follow their trail, which winds to and fro where the route does not.
  double walk_to_them() const {
    const double by_the_route =
        escort_.own.distance + std::abs(escort_.own.along - escort_.player.along) + escort_.player.distance;
    return mind_.rests() ? std::min(follower_.way.length, by_the_route) : follower_.way.length;
  }

  // It tags along behind a wanderer until they stop, turn the right way, or come to it.
  void take_the_lead() {
    const bool is_with_them = escort_.has_plan && escort_.is_on_it && walk_to_them() < meeting_gap() &&
                              !follower_.way.has_link() && !follower_.is_stuck() && gap() < meeting_gap() &&
                              !beat_.player().jumped();
    const bool would_follow =
        is_coming() || (beat_.player().moving ? is_come_up_to() || is_beside_a_dawdler() : has_shown_itself());
    const bool is_time =
        !pacing_.has_led ||
        (would_follow && (pacing_.strayed_at == kNever || beat_.waited(pacing_.strayed_at, kShortestFetch)));
    const kite_reason told{KITE_REASON_TOLD_TO_LEAD, distance_to_place(follower_), 0};
    if (!is_with_them || !is_time) return fetch(told);
    enter_state(mind_, follower_, beat_, KITE_STATE_LEAD,
                pacing_.has_led ? kite_reason{KITE_REASON_PLAYER_COMES, gap(), 0} : told);
    mind_.arrival.begin(Phase::kGo, beat_.now);
    pacing_.has_led = true;
    pacing_.shows_the_way = true;
    pacing_.lead = escort_.lead;
    pacing_.strayed_at = kNever;
    fan_.urgency = 0;
  }

  bool is_away() const {
    return gap() > values_.distance_max + 1.67 * values_.contact || (!follower_.way.direct && mind_.is_idle());
  }

  std::optional<kite_reason> why_fetch() {
    const double strayed = beat_.now - pacing_.strayed_at;
    const bool is_lost = beat_.player().teleported || gap() > values_.recover_distance ||
                         (!escort_.is_on_it && !mind_.rests()) ||
                         follower_.progress.stalled_for > 2 * values_.walls_stuck_time;
    if (!is_lost && !(is_away() && strayed > values_.lead_patience)) return std::nullopt;
    if (is_lost) return kite_reason{KITE_REASON_OFF_THE_ROUTE, gap(), 0};
    return kite_reason{KITE_REASON_OUT_OF_PATIENCE, strayed, values_.lead_patience};
  }

  bool is_near_the_end() const {
    return escort_.is_whole && escort_.limit >= escort_.itinerary.end() &&
           escort_.itinerary.end() - escort_.player.along < values_.distance_max + 0.5 * values_.contact;
  }

  // A player who got there first has nothing left to be shown, and must not be waited for.
  bool has_the_goal_in_reach() const {
    const bool is_outrun = escort_.is_blocked && !is_coming();
    return is_near_the_end() && (escort_.sees_goal || is_outrun) &&
           escort_.itinerary.end() - escort_.own.along < values_.distance_max;
  }

  // The last steps are those of any errand.
  void finish() {
    order_.kind = KITE_ORDER_WAIT;
    if (mind_.state != KITE_STATE_LEAD)
      enter_state(mind_, follower_, beat_, KITE_STATE_LEAD, {KITE_REASON_PLAYER_COMES, gap(), 0});
    mind_.arrival.begin_stroll(beat_.now);
  }

  void watch_for_straying() {
    const bool wanders = follower_.perception.speed > 0 && beat_.player().moving;
    if (is_coming() || (!wanders && !is_away())) {
      pacing_.strayed_at = kNever;
    } else {
      pacing_.strayed_at = std::min(pacing_.strayed_at, beat_.now);
    }
  }

  bool has_no_further() const {
    return escort_.own.along > escort_.limit - values_.contact && !follower_.way.has_link();
  }

  bool should_wait() {
    const double lead = escort_.lead;
    if (is_near_the_end() && !escort_.is_blocked) return false;
    if (is_fixed() && !escort_.is_blocked) return lead > values_.waiting_distance();
    if (lead > furthest_lead(values_)) return true;
    if (is_coming()) return pacing_.shows_the_way = false;
    if (!beat_.player().moving && beat_.now > pacing_.idle_since + kShowingTime) pacing_.shows_the_way = true;
    return headway() > well_ahead() || escort_.is_blocked || has_no_further() || follower_.is_trapped_by(beat_.live);
  }

  bool should_go_on() const {
    const double lead = escort_.lead;
    if (follower_.spot.slips_out) return false;
    if (is_fixed() && !escort_.is_blocked) return lead < values_.lead_distance_at(0);
    if (is_coming()) return lead < values_.waiting_distance() + values_.contact + 0.2 * pacing_.pace;
    if (escort_.is_blocked || !beat_.waited(mind_.arrival.phase_at, kShowingTime)) return false;
    const bool has_come_up = beat_.player().stirred_at > follower_.spot.tried_at + kPeekAfter || lead < 0;
    // It stopped only to get out of a corner, and has yet to show them anything.
    const Vec here = follower_.body.position;
    const bool was_cut_short = pacing_.shows_the_way && follower_.way.direct && !has_no_further() &&
                               escort_.lead > 0.5 * values_.contact &&
                               dot(follower_.way.guide - here, beat_.live.position - here) < 0;
    if ((has_come_up || was_cut_short) && headway() < kAtItsHeels * values_.walking_lead) return true;
    // If they stay where they are, it shows them the way again.
    return headway() < well_ahead() && beat_.waited(mind_.arrival.phase_at, values_.lead_patience);
  }

  void wait() {
    Arrival& arrival = mind_.arrival;
    pacing_.shows_the_way = pacing_.shows_the_way || follower_.spot.slips_out;
    if (should_go_on()) {
      if (mind_.state != KITE_STATE_LEAD)
        enter_state(mind_, follower_, beat_, KITE_STATE_LEAD, {KITE_REASON_PLAYER_COMES, gap(), 0});
      return arrival.begin(Phase::kGo, beat_.now);
    }
    if (arrival.phase == Phase::kStand && follower_.spot.slips_out) arrival.begin(Phase::kStroll, beat_.now);
    if (arrival.phase == Phase::kStroll && follower_.has_rest_spot()) stroll(arrival, follower_, beat_);
    if (arrival.phase == Phase::kStand && mind_.state == KITE_STATE_LEAD)
      enter_state(mind_, follower_, beat_, KITE_STATE_AWAIT, {KITE_REASON_PLAYER_LAGS, gap(), 0});
    if (mind_.state != KITE_STATE_AWAIT) return;
    beckon();
    // It comes back to where they can see it.
    const bool has_news = pacing_.shows_the_way || beat_.player().stopped_at > follower_.spot.tried_at;
    if (arrival.phase == Phase::kStand && !follower_.way.direct && has_news && !beat_.player().moving && !is_fixed() &&
        beat_.waited(arrival.phase_at, pacing_.shows_the_way ? kPeekAfter : 0)) {
      pacing_.shows_the_way = false;
      arrival.begin_stroll(beat_.now);
    }
  }

  void beckon() {
    const bool strays = pacing_.strayed_at != kNever;
    const double interval = values_.lead_beckon_interval;
    const bool is_due =
        beat_.waited(pacing_.beckoned_at, (strays ? 1 : 2) * interval + kGlance) &&
        (strays ? beat_.waited(pacing_.strayed_at, kFirstBeckon) : beat_.waited(mind_.entered_at, interval));
    if (!is_due || is_coming()) return;
    beat_.wake_at((pacing_.beckoned_at = beat_.now) + interval);
    beat_.events.add(
        {follower_.id, KITE_EVENT_BECKON, 0, 0,
         strays ? kite_reason{KITE_REASON_PLAYER_STRAYS, beat_.now - pacing_.strayed_at, values_.lead_patience}
                : kite_reason{KITE_REASON_PLAYER_LAGS, gap(), 0}});
  }

  Order& order_;
  Pacing& pacing_;
  Mind& mind_;
  Fan& fan_;
  const Follower& follower_;
  const Beat& beat_;
  const Escort& escort_ = *follower_.escort;
  const Tuning& values_ = *follower_.values;
};

}  // namespace

void lead_on(Order& order, Pacing& pacing, Mind& mind, Fan& fan, const Follower& follower, const Beat& beat) {
  Leader(order, pacing, mind, fan, follower, beat).run();
}

void intend_to_lead(Intent& intent, const Follower& follower, const Beat& beat) {
  const Escort& escort = *follower.escort;
  const Tuning& values = *follower.values;
  const Mind& mind = follower.mind;
  const double ahead = mind.rests() ? values.waiting_distance() : values.lead_distance_at(follower.fan.urgency);
  const double along = std::min(escort.player.along + ahead, escort.itinerary.end());
  const Vec onward = escort.itinerary.direction_at(along, values.contact);
  intent.slot = escort.itinerary.at(along).position + left_of(onward) * (escort.side * values.lead_side_offset);
  intent.aside = intent.velocity = kZero;
  intent.facing = watching_the_player(follower);
  if (mind.rests()) {
    // It walks up to its spot at the pace that it had.
    intent.aim = mind.arrival.phase == Phase::kStand ? Aim::kStand : Aim::kArrive;
    intent.faces_travel = intent.aim == Aim::kArrive && (!follower.has_rest_spot() || turns_to_stroll(follower));
    const bool walks_on =
        !follower.has_rest_spot() || dot(follower.body.velocity, follower.spot.position - follower.body.position) > 0;
    intent.pace =
        std::clamp(intent.pace, (walks_on ? 0.45 : 1) * values.settle_stroll_speed,
                   std::max(values.settle_stroll_speed, length(follower.body.velocity) + values.order_walk_speed));
    intent.effort = effort_for(follower, beat, 0);
    return;
  }
  const LeadPace pace = lead_pace(follower, beat);
  intent.aim = Aim::kLead;
  intent.faces_travel = true;
  intent.pace = pace.speed;
  intent.effort = effort_for(follower, beat, pace.need);
}

}  // namespace kite::follow
