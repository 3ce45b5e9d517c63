// Left or right. Distance alone would flip sides behind a weaving player, so the question is put once per large turn.
#pragma once

#include <optional>

#include "follow/model/beat.hpp"

namespace kite::follow {

// The party changes side as one, so that no two followers want the same slot. Gives why, if it does.
std::optional<kite_reason> choose_side(SideChoice& choice, const Follower& first, const Beat& beat);
void change_side(Fan& fan, kite_follower_id follower, kite_reason reason, EventLog& events);

}  // namespace kite::follow
