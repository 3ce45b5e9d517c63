// The order to wait: going to its place, standing there, and going back after stepping aside.
#pragma once

#include "follow/model/beat.hpp"

namespace kite::follow {

void run_errand(Order& order, Mind& mind, const Follower& follower, const Beat& beat);
void intend_errand(Intent& intent, const Follower& follower, const Beat& beat);

}  // namespace kite::follow
