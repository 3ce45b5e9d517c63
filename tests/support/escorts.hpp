// A leader, a player who steers at it, and what must hold by the end (case L8).
#pragma once

#include "support/journeys.hpp"

namespace kite::test {

struct Escort {
  Place from;
  Place to;
  double speed;
  double metres;  // on foot
  Keenness keenness = Keenness::kKeen;
  int seed = 1;
};

// The first follower leads. The run ends 10 s after it arrives, or when it has had three times as long as it needs.
Take run_escort(const Venue& venue, const Escort& escort, int followers, const Preset& preset = {});

class EscortTally {
 public:
  explicit EscortTally(std::string name) : name_(std::move(name)) {}
  // With KITE_TEST_ROUTES set, it prints itself.
  ~EscortTally();
  EscortTally(const EscortTally&) = delete;
  EscortTally& operator=(const EscortTally&) = delete;

  // Fails the test for each fault.
  void add(const Venue& venue, const Escort& escort, int followers, const std::string& where);

 private:
  struct Sums {
    int runs = 0;
    double seconds = 0;
    double jolts = 0;
    double held_up = 0;
    double out_of_sight = 0;
    double stops = 0;
    int fetches = 0;
  };

  std::string name_;
  std::map<double, Sums> by_speed_;
  std::map<std::string, int> faults_;
};

}  // namespace kite::test
