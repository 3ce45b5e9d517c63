// Nobody runs into a player on a keyboard: case N4.
#include "support/cases.hpp"
#include "support/inputs.hpp"
#include "support/readings.hpp"
#include "support/smoothness.hpp"

namespace kite::test {
namespace {

// A player who swerves or sets off into a follower at more than a walk leaves it no time to step aside.
bool was_run_down(const Result& run, const Moment& touch) {
  constexpr double kTimeToDodge = 0.7;  // s
  constexpr double kChargeSpeed = 2;    // m/s
  constexpr double kSwerve = 1.5;       // m/s
  const Vec velocity = touch.player.velocity;
  const Vec approach = run.at(std::max(0.0, touch.t - 0.15)).offset();  // before a fast player is already level with it
  const auto change = [&](const Moment& then) { return glm::length(then.player.velocity - velocity); };
  return glm::length(velocity) >= kChargeSpeed && glm::dot(velocity, approach) > 0 &&
         highest(run, change, touch.t - kTimeToDodge, touch.t).value > kSwerve;
}

std::vector<double> times_it_ran_into_the_player(const Result& run) {
  constexpr double kGraze = 0.05;  // m, as in the cases that keep bodies of radius 0.3 m at 0.55 m
  const double touch = run.preset.get("distance.body_radius") + run.preset.get("distance.player_radius") - kGraze;
  std::vector<double> times;
  bool touching = false;
  for (const Moment& now : run.moments) {
    if (now.gap() < touch && !touching && !was_run_down(run, now)) times.push_back(now.t);
    touching = now.gap() < touch;
  }
  return times;
}

void expect_no_collisions(int size, unsigned takes) {
  Bound collisions = upper_bound_on("collisions", 0);
  unsigned seed = 0;
  for (const Preset& character : characters()) {
    for (unsigned take = 0; take < takes; ++take) {
      SCOPED_TRACE(testing::Message() << character.name << ", seed " << ++seed << ", " << size << " followers");
      for (const Result& run : party_of(keyboard_play(seed, 30).preset(character).take(size)))
        collisions.check(tally(times_it_ran_into_the_player(run)), who(run));
    }
  }
}

TEST(N4, NoCharacterRunsIntoThePlayer) { expect_no_collisions(1, 8); }

TEST(N4, TheNaiveBaselineDoesRunIntoThePlayer) {
  const Preset naive = character("naive");
  double collisions = 0;
  for (unsigned seed = 0; seed < 8; ++seed)
    collisions += tally(times_it_ran_into_the_player(keyboard_play(seed, 30).preset(naive).run())).value;
  lower_bound_on("collisions", 1).check({collisions});
}

TEST(N4, NobodyInAPartyRunsIntoThePlayer) { expect_no_collisions(4, 4); }

}  // namespace
}  // namespace kite::test
