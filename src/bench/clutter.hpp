// How the cost of a map grows with its walls.
#pragma once

namespace kite::bench {

// Imports three maps with a tenth of their cells walls at random, and finds a route across each. Gives how many times
// as much ten times the walls cost, at worst.
double clutter_tenfold();

}  // namespace kite::bench
