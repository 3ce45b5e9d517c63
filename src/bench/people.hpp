// What it costs to have people about.
#pragma once

namespace kite::bench {

// Gives the cost with 1,000 people over that with 100, as many of them being near the followers.
double many_people_against_few();

}  // namespace kite::bench
