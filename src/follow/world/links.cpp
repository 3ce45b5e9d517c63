#include "follow/world/links.hpp"

#include "follow/move/mover.hpp"
#include "follow/navigate/landing.hpp"
#include "follow/navigate/lane.hpp"
#include "follow/world/orders.hpp"
#include "follow/world/placing.hpp"
#include "follow/world/roster.hpp"

namespace kite::follow {
namespace {

constexpr double kLongestWait = 1.5;  // s for someone to leave the landing

bool is_in_use(const World& world, std::uint64_t link) {
  for (std::size_t index = 0; index < world.followers.size(); ++index) {
    const Follower& other = world.followers[index];
    if (other.id != 0 && other.body.is_lent && other.crossing.link.id == link) return true;
  }
  return false;
}

void lend(Follower& follower, const Link& link, const Beat& beat) {
  follower.crossing = {link};
  put_body(follower.body, follower.body.place(), follower.body.facing);
  follower.body.is_lent = true;
  follower.course = {};
  follower.course.facing = follower.body.facing;
  follower.schedule.due_at = follower.schedule.alarm_gap = kNever;
  const kite_reason reason{KITE_REASON_AT_LINK, length(link.to.position - link.from.position),
                           link.to.height - link.from.height};
  beat.events.add({follower.id, KITE_EVENT_LINK, 0, 0, reason});
}

}  // namespace

bool offer_link(World& world, Follower& follower, const Beat& beat, const Ground& ground) {
  Link link = follower.way.link;
  double& ready_at = follower.crossing.ready_at;
  if (follower.way.to_link > follower.radius() || follower.intent.aim == Aim::kStand || is_in_use(world, link.id) ||
      is_player_on(link, follower, beat)) {
    ready_at = kNever;
    return false;
  }
  ready_at = std::min(ready_at, beat.now);
  link.to = landing_of(link, follower, ground);
  if (!is_landing_free(link.to, follower, beat)) {
    // A player who has stood there for long has been waited for already.
    const bool stays_on_it = !beat.player().moving && is_player_on_landing(link.to, follower, beat);
    const double since = stays_on_it ? std::min(ready_at, beat.player().stopped_at) : ready_at;
    const std::optional<Place> beside =
        beat.waited(since, kLongestWait) ? landing_beside(link, follower, beat, ground) : std::nullopt;
    if (!beside) return false;
    link.to = *beside;
  }
  lend(follower, link, beat);
  return true;
}

void take_back(World& world, Follower& follower, const Stance& landed) {
  Party& party = world.parties[follower.party];
  if (follower.is_taken()) resume_order(follower, KITE_REASON_HANDED_BACK);
  follower.body.is_lent = false;
  follower.body.report = {};
  put_body(follower.body, {landed.position, landed.height}, landed.facing, landed.velocity);
  follower.course.facing = landed.facing;
  follower.progress = {landed.position};
  // If it is shut out from here on, it waits on this side.
  follower.threshold.place = follower.body.place();
  forget_plans(follower, party);
  rouse(party, world.time);
}

}  // namespace kite::follow
