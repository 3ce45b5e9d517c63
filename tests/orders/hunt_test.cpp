// The runs of a hunt that have orders, and the basic that judges them.
#include "lab/search/hunt.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "lab/search/episode.hpp"
#include "orders/ordered.hpp"

namespace kite::test {
namespace {

std::vector<Failure> failures_in(const Episode& episode, int followers) {
  RunPlan plan;
  plan.path = std::make_unique<ScriptedPlayer>(episode.script);
  plan.path->orders = episode.orders;
  plan.level = episode.level;
  plan.followers = followers;
  return judge(simulate(plan), basic_expectations());
}

// How many runs fail each basic.
std::map<std::string, int> hunt_orders(std::uint64_t seeds, int tries, int followers) {
  const Episodes episodes({}, {}, 0.3, 40);
  std::map<std::string, int> faults;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    for (int index = 0; index < tries; ++index) {
      const Episode episode = episodes.make(seed, static_cast<std::size_t>(index));
      if (episode.orders.empty()) continue;
      ++faults["(runs)"];
      for (const Failure& failure : failures_in(episode, followers)) {
        ++faults[failure.label];
        EXPECT_NE(failure.label, "goal") << "seed " << seed << ", try " << index + 1 << ": " << failure.found;
      }
    }
  }
  return faults;
}

TEST(OrderHunt, EveryoneGetsThere) { EXPECT_EQ(hunt_orders(3, 60, 1)["(runs)"], 30); }

TEST(OrderHunt, PastFindsAreClean) {
  struct Try {
    const char* what;
    std::uint64_t seed;
    std::size_t number;
    int followers;
  };
  const Episodes episodes({}, {}, 0.3, 40);
  for (const Try& past :
       {Try{"sent ashore from the ferry", 10, 324, 1}, Try{"crushed in a dead end", 3, 354, 4},
        Try{"leads into its friends in a passage", 9, 306, 4}, Try{"meets a runner at a corner", 12, 246, 1},
        Try{"boards as the ferry casts off", 14, 216, 1}}) {
    for (const Failure& failure : failures_in(episodes.make(past.seed, past.number - 1), past.followers))
      ADD_FAILURE() << past.what << ": " << failure.found;
  }
}

// It takes minutes, so run it with --gtest_also_run_disabled_tests.
TEST(OrderHunt, DISABLED_EveryoneGetsThereOverTwentySeeds) {
  for (const int followers : {1, 4})
    fmt::print("{} following: {}\n", followers, hunt_orders(20, HuntRequest().tries, followers));
}

TEST(GoalBasic, ExcusesAFollowerOnlyWhileThePlayerPlugsItsWay) {
  const auto failures = [](double width, double top_speed) {
    const Take take = Play()
                          .in(walled({box(-5, width / 2, 5, 3), box(-5, -3, 5, -width / 2), box(-6, -3, -5, 3)}))
                          .set("motion.max_speed", top_speed)
                          .stand(25)
                          .order(1, to_wait_at({8, 0}))
                          .take(1);
    EXPECT_LT(take.frame(take.last_tick()).followers[0].position().x, 5);
    const std::vector<Failure> all = judge(take, basic_expectations());
    return std::ranges::count(all, "goal", &Failure::label);
  };
  EXPECT_EQ(failures(1.2, 7.5), 0);
  EXPECT_EQ(failures(3, 0.1), 1) << "one that has room, and does not get on";
}

}  // namespace
}  // namespace kite::test
