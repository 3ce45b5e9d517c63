#include "follow/behave/pastime.hpp"

#include <algorithm>

#include "follow/behave/cues.hpp"
#include "follow/behave/states.hpp"

namespace kite::follow {
namespace {

// s that it stands by the player, at the least, when it is hardly restless and when it is wholly so.
constexpr double kLongestCalm = 30;
constexpr double kShortestCalm = 7;
constexpr double kLinger = 2.5;    // s, at the least, at the spot that it went to
constexpr double kTurnTaking = 1;  // s after a friend has come to rest

bool is_a_friend_astir(const Follower& follower, const Beat& beat) {
  return std::ranges::any_of(beat.party.members(), [&](const Follower* other) {
    const Mind& mind = other->mind;
    return other != &follower && mind.follows() && (!mind.is_idle() || beat.now < mind.entered_at + kTurnTaking);
  });
}

}  // namespace

void pass_the_time(Mind& mind, const Follower& follower, const Beat& beat) {
  const Tuning& values = *follower.values;
  if ((values.idle_restlessness == 0 && !mind.potters) || values.style_route > 0 || beat.player().moving) return;
  const double least = mind.potters ? kLinger : mix(kLongestCalm, kShortestCalm, values.idle_restlessness);
  const double since = std::max({mind.entered_at, beat.player().stopped_at, beat.player().turned_at});
  // A player who is looking at it wants it where it is.
  const bool is_looked_at = is_in_view(follower) && (!mind.potters || beat.player().turned_at > follower.spot.tried_at);
  if (!beat.waited(since, least * (1 + follower.luck(mind.outings, 0))) || is_looked_at) return;
  if (is_a_friend_astir(follower, beat)) return beat.wake_at(beat.now + kTurnTaking);

  const bool goes_out = !mind.potters;
  enter_state(mind, follower, beat, KITE_STATE_SETTLE, {KITE_REASON_RESTLESS, beat.now - since, 0});
  mind.potters = goes_out;
  ++mind.outings;
  mind.arrival.begin_stroll(beat.now);
}

}  // namespace kite::follow
