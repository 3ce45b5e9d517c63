// Seeded journeys over a level with storeys, and what must hold at the end of each (case H1).
#pragma once

#include <map>

#include "support/play.hpp"

namespace kite::test {

// A level for the player and the judge, and whatever else answers the followers' questions about it.
struct Venue {
  std::shared_ptr<const Level> level;
  OtherGame game{};
};

struct Journey {
  Track track;  // at a constant speed along the shortest way, and then a stand of 10 s
  double speed;
  double seconds;  // under way
  Place from{};
  Place to{};
};

// Between places that are 12 to 90 m apart on foot. Every second one ends on another storey, if the level has one.
Journey make_journey(const std::shared_ptr<const Level>& level, unsigned seed);
Take run_journey(const Venue& venue, const Journey& journey, int followers);
// Such as "warped", each with a follower and a time.
std::map<std::string, std::string> journey_faults(const Take& take);

struct Tally {
  int runs = 0;
  std::map<std::string, int> faults;                       // the runs that have each
  std::map<double, std::pair<double, double>> smoothness;  // of parties, by speed: jolts, and followers' minutes

  // Gives the run's faults.
  std::map<std::string, std::string> add(const Journey& journey, const Take& take);
  double jolts_a_minute(double speed) const;
  std::string text() const;
};

// KITE_TEST_ROUTES says how many there are.
unsigned journey_count(unsigned usual);
// With 1 follower and with 4. With KITE_TEST_ROUTES set, it prints the tally.
void expect_sound_journeys(const Venue& venue, const std::string& name, unsigned usual_count);
std::shared_ptr<const Level> level_from_file(const std::string& name_or_file);

}  // namespace kite::test
