// How hard a follower works for the velocity that it wants, before anything gets in its way.
#pragma once

#include "follow/navigate/avoidance.hpp"

namespace kite::follow {

Effort effort_now(const Follower& follower, const Beat& beat, bool is_threatened);
// Getting onto its line comes before getting up to speed, or it would skid wide.
Vec on_line_first(const Mover& mover, Vec wanted);
// It closes on the wanted velocity no harder than it can ease off again by the time that it gets there.
Vec acceleration_toward(const Mover& mover, Vec wanted);

}  // namespace kite::follow
