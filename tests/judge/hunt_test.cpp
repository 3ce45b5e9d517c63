// The moves that a hunt tries, and that it finds nothing in the shipped characters.
#include "lab/search/hunt.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "lab/scenario/scenario.hpp"
#include "lab/search/episode.hpp"
#include "support/play.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

std::vector<PlayerFrame> frames_of(const Script& script, const Level& level = {}) {
  const Navigator navigator(level);
  ScriptedPlayer player(script);
  player.move_in(level.is_open_ground() ? nullptr : &navigator);
  std::vector<PlayerFrame> frames;
  while (frames.size() <= player.last_tick(60)) frames.push_back(player.frame(frames.size(), 60));
  return frames;
}

Script script_of(const std::string& steps) {
  const Scratch scratch;
  return open_scenario(scratch.write("s.json", fmt::format(R"({{"player": {{"steps": [{}]}}}})", steps))).script;
}

TEST(ScriptedMoves, HoldAFacingForOneStep) {
  const std::vector<PlayerFrame> frames = frames_of(
      script_of(R"({"move": "walk", "seconds": 2, "heading": 90, "facing": -20}, {"move": "walk", "seconds": 1})"));
  EXPECT_NEAR(frames[120].facing, -20, 1e-9);
  EXPECT_NEAR(frames[120].position.x, 0, 1e-9);
  EXPECT_NEAR(frames[120].position.y, 3, 0.06);
  EXPECT_NEAR(frames.back().facing, 90, 1e-9);
}

TEST(ScriptedMoves, SwayOnTheSpot) {
  const std::vector<PlayerFrame> frames = frames_of(script_of(R"({"seconds": 3, "sway": 0.05, "sway_hz": 2})"));
  for (std::size_t tick = 0; tick < frames.size(); ++tick) {
    EXPECT_NEAR(frames[tick].position.y, 0.05 * std::sin(radians(12.0 * static_cast<double>(tick))), 1e-9);
    EXPECT_EQ(frames[tick].facing, 0);
  }
}

TEST(ScriptedMoves, SlipThroughAGapOnlyWithASmallRadius) {
  Level level;
  level.walls = {{{2, 0.2}, {3, 0.2}, {3, 5}, {2, 5}}, {{2, -0.2}, {3, -0.2}, {3, -5}, {2, -5}}};
  EXPECT_LT(frames_of(script_of(R"({"move": 2, "seconds": 3})"), level).back().position.x, 2);
  EXPECT_GT(frames_of(script_of(R"({"move": 2, "seconds": 3, "radius": 0.15})"), level).back().position.x, 5);
}

TEST(Hunt, TriesEveryKindOfMoveAndWritesEachAsItWasPlayed) {
  const Scratch scratch;
  const Episodes episodes({}, {}, 0.3, 2);
  std::set<std::string> kinds;
  for (std::size_t index = 0; index < 60; ++index) {
    const Episode episode = episodes.make(1, index);
    const std::vector<PlayerFrame> frames = frames_of(episode.script, *episode.level);
    const Json file{{"player", script_to_json(episode.script)}, {"orders", orders_to_json(episode.orders)}};
    const Script read = open_scenario(scratch.write("s.json", file.dump())).script;
    EXPECT_EQ(frames_of(read, *episode.level).back().position, frames.back().position) << index;

    const Navigator level(*episode.level);
    for (const PlayerFrame& frame : frames) {
      const double speed = glm::length(frame.velocity);
      if (speed > 0 && speed <= 0.3 && frame.velocity == frame.input.velocity) kinds.insert("creeps");
      if (!level.nearest_free(frame.position, 0.25, 0, Blockers::kWalls)) kinds.insert("slips");
    }
    for (const ScriptStep& step : episode.script.steps) {
      const double off = std::abs(wrap_degrees(step.facing.value_or(NAN) - step.heading.value_or(NAN)));
      if (off == 90) kinds.insert("strafes");
      if (off == 180) kinds.insert("backs up");
      if (step.sway > 0) kinds.insert("sways");
    }
    const auto ends_at_a_wall = [&](double way) {
      return level.sweep(frames.back().position, frames.back().position + direction(way) * 2.0, 0.3, Blockers::kWalls)
                 .share < 1;
    };
    if (episode.level->name.empty() && ends_at_a_wall(180) && ends_at_a_wall(-90)) kinds.insert("shoves");
  }
  EXPECT_THAT(kinds, testing::UnorderedElementsAre("backs up", "creeps", "shoves", "slips", "strafes", "sways"));
}

void expect_no_find(const std::string& preset, int followers, std::uint64_t seed, int tries) {
  Job job;
  const HuntRequest request{
      open_preset(preset, ignore_warning, shipped_presets()).preset, {}, {}, followers, seed, tries};
  if (const std::optional<Find> found = hunt(request, job)) {
    ADD_FAILURE() << fmt::format("kite hunt --preset {} --followers {} --seed {} --out fault.json\n{}. Try {}: {}",
                                 preset, followers, seed, found->failure.title(), found->tries, found->failure.found);
  }
}

TEST(Hunt, FindsNothingInTheDefaultPresetOverSeveralSeeds) {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    for (const int followers : {1, 4}) expect_no_find("default", followers, seed, 45);
  }
}

// The goal, which is not met: docs/performance.md says what it finds. It takes minutes, so run it with
// --gtest_also_run_disabled_tests.
TEST(Hunt, DISABLED_FindsNothingInAnyCharacterOverTwentySeeds) {
  for (const std::string& preset : json_names_in(shipped_presets())) {
    if (preset == "naive" || preset == "conga-line" || preset == "fixed-escort")
      continue;  // the baselines are bad on purpose
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      for (const int followers : {1, 4}) expect_no_find(preset, followers, seed, HuntRequest().tries);
    }
  }
}

}  // namespace
}  // namespace kite::test
