#pragma once

namespace kite::bench {

// Seconds, for a 60 s take with 4 followers.
struct WhatIfCost {
  double bare;     // the library's steps alone
  double what_if;  // all that the sandbox does when a slider moves, short of drawing
};

WhatIfCost time_what_if();

}  // namespace kite::bench
