// Where each member of a party belongs in the fan.
#pragma once

#include "follow/model/party.hpp"

namespace kite::follow {

Seat seat_for(const Tuning& values, int number);
// Within the seat's reach. CatchUp has an angle of its own.
SlotOffset slot_offset(const Tuning& values, const Seat& seat, double urgency, bool catches_up = false);
// m further back than `own` that it must be, to clear the slots of earlier seats with other presets.
double set_back(const Follower& follower, const Party& party, SlotOffset own);

}  // namespace kite::follow
