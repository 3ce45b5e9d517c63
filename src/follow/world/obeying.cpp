#include "follow/world/obeying.hpp"

#include "follow/behave/errand.hpp"
#include "follow/behave/lead.hpp"
#include "follow/behave/orders.hpp"
#include "follow/navigate/guiding.hpp"
#include "follow/navigate/planning.hpp"
#include "follow/navigate/shared_place.hpp"
#include "follow/navigate/wayfinding.hpp"
#include "follow/world/platforms.hpp"

namespace kite::follow {
namespace {

// What its way leads to.
enum class Role : std::uint8_t { kFollows, kWaits, kLeads };

Role role_of(const Follower& follower) {
  if (follower.mind.follows()) return Role::kFollows;
  return follower.order.kind == KITE_ORDER_LEAD && follower.mind.state != KITE_STATE_TAKEN ? Role::kLeads
                                                                                           : Role::kWaits;
}

void find_its_way(Follower& follower, const Beat& beat, const Ground& ground) {
  GoalMove goal_move;
  const Role role = role_of(follower);
  if (role == Role::kFollows) find_way(follower.way, follower.threshold, follower, beat, ground, goal_move);
  if (role == Role::kWaits) find_way_to_place(follower.way, follower, beat, ground, goal_move);
  if (role == Role::kLeads) look_back(follower.way, follower, beat, ground, goal_move);
  if (follower.order.kind != KITE_ORDER_LEAD) return;
  Escort& escort = *follower.escort;
  plan_itinerary(escort, follower.way.asked_at, follower, beat, ground);
  if (escort.has_plan) keep_to_itinerary(escort, follower.way, follower, beat, ground);
}

// The game is given time to drop a search that it was in the middle of.
void find_it_afresh(Follower& follower, const Beat& beat, const Ground& ground) {
  const double asked_at = follower.way.asking ? beat.now : follower.way.asked_at;
  if (follower.is_stuck() && follower.escort != nullptr) follower.escort->is_stale = true;
  follower.way = unknown_way({beat.live.position, beat.player().height});
  follower.way.asked_at = asked_at;
  follower.lane = {};
  follower.spot = {};
  follower.threshold = {};
  follower.progress = {follower.body.position};
  find_its_way(follower, beat, ground);
  if (!follower.way.direct) follower.lane.kind = KITE_WAY_ROUTE;
}

}  // namespace

void obey(Follower& follower, const Beat& beat, const Ground& ground) {
  Order& order = follower.order;
  if (!is_on_the_move(beat.party)) order.carrier = Carrier::kNone;
  const bool is_new = order.is_new;
  const bool carries_on =
      follower.mind.follows() && order.kind != KITE_ORDER_WAIT && order.cause == KITE_REASON_TOLD_TO_FOLLOW;
  if (is_new) {
    fit_order_to_ground(order, follower.escort, follower, ground);
    take_up_order(order, follower.mind, follower.fan, follower, beat);
  }
  (is_new && !carries_on ? find_it_afresh : find_its_way)(follower, beat, ground);

  const Role role = role_of(follower);
  if (order.kind == KITE_ORDER_WAIT) {
    share_place(order, follower, beat, ground);
    run_errand(order, follower.mind, follower, beat);
  }
  if (order.kind == KITE_ORDER_LEAD)
    lead_on(order, follower.escort->pacing, follower.mind, follower.fan, follower, beat);
  if (role_of(follower) != role) find_it_afresh(follower, beat, ground);
}

}  // namespace kite::follow
