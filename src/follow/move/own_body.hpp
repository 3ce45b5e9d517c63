// A game that owns the body may be late in doing as Kite asks, or be stopped or pushed.
#pragma once

#include "follow/model/follower.hpp"

namespace kite::follow {

struct Stance {
  Vec position;
  Vec velocity;
  double facing;
  double height;
};

// Gives whether the report is news.
bool take_report(Body& body, const Follower& follower, const Stance& reported);
// The body as the game last reported it, or else as Kite moved it.
Stance shown_stance(const Body& body);
bool is_shown_as_reported(const Body& body);
// At the start of each step.
void begin_step(Body& body, const Follower& follower, double dt);

}  // namespace kite::follow
