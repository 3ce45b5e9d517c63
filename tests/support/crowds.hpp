// Seeded walks through 60 people who give no way (case H4).
#pragma once

#include "support/journeys.hpp"

namespace kite::test {

// 12 m wide, along x from 0 to 60 m.
std::shared_ptr<const Level> street();
// Walkers turn about in an instant, which nobody can see coming.
enum class Turning : std::uint8_t { kAtTheEdges, kAnywhere };
// The venue's level, or open ground, with people walking along and across 60 by 10 m of it.
Take walk_through_crowd(const Venue& venue, unsigned seed, int followers, Turning turning);
// With 1 follower and with 4. With KITE_TEST_ROUTES set, it prints the tally.
void expect_clean_passages(const Venue& venue, const std::string& name, unsigned usual_count,
                           Turning turning = Turning::kAtTheEdges);

}  // namespace kite::test
