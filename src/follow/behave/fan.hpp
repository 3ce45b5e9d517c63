// The breathing fan: urgency moves the slot from the side-rear, near Min, toward the rear axis and Max.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

void breathe(Fan& fan, const Follower& follower, const Beat& beat);
// After the earlier seats.
void take_offset(Fan& fan, const Follower& follower, const Party& party);
Vec slot_of(const Follower& follower, const Beat& beat);
// Where along the player's trail its slot lies.
double trail_slot(const Follower& follower, const Beat& beat);

}  // namespace kite::follow
