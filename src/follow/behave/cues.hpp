// What makes a resting follower get going. A touch of the stick or a dawdler's shuffle does not.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

void notice_cue(Mind& mind, Fan& fan, const Follower& follower, const Beat& beat);
void be_patient(Mind& mind, const Tuning& values, double now);
// Whether it sets off for a reason that has nothing to do with the player.
inline bool is_its_own_affair(const kite_reason& cue) {
  return cue.code == KITE_REASON_SLOT_MOVED || cue.code == KITE_REASON_PUSHED || cue.code == KITE_REASON_IN_THE_WAY ||
         cue.code == KITE_REASON_MAKES_ROOM;
}
// A player who walks up to it, facing it, wants to talk. Taking its slot would put it at their back.
bool is_walked_up_to(const Follower& follower, const Beat& beat);
// Whether the player, as it sees them, has it in view.
bool is_in_view(const Follower& follower);

}  // namespace kite::follow
