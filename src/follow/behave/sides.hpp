// Left or right. Distance alone would flip sides behind a weaving player, so the question is put once per large turn.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

// The party changes side as one, so that no two followers want the same slot.
void choose_side(SideChoice& choice, const Beat& beat);

}  // namespace kite::follow
