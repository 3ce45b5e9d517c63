// Long takes, and simulating them again a piece at a time.
#include <gmock/gmock.h>

#include "lab/run/run_plan.hpp"
#include "lab/run/variant.hpp"
#include "lab/take/journal.hpp"
#include "lab/take/recording_file.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

using namespace lab;

// A player who wanders, stops and runs without end.
void wander(Runner& runner, PlayerModel& player, double seconds) {
  for (std::size_t left = runner.take().ticks_in(seconds); left > 0; --left) {
    const double time = runner.take().time_of(runner.take().size());
    const double speed = std::max(0.0, 2 + 3.5 * std::sin(time * 0.5));
    const Vec velocity = direction(40 * time + 90 * std::sin(time * 0.31)) * speed;
    runner.step(player.step({velocity}, {}, 1 / runner.take().hz, runner.level_ahead()));
  }
}

Take wandering_take(double seconds, int followers = 1, const std::string& level_name = "", const Preset& preset = {}) {
  const auto level =
      std::make_shared<Level>(level_name.empty() ? Level() : open_level(level_name, {}, ignore_warning).level);
  PlayerFrame start;
  start.position = level->spawn;
  PlayerModel player(start);
  Runner runner = start_run(start, 0, 60, {}, preset, followers, level);
  runner.step(start);
  wander(runner, player, seconds / 2);
  runner.command(SetValue{0, {"fan.rest_angle", 40}});
  wander(runner, player, seconds / 2);
  return std::move(runner.take());
}

Changes slower(double tau) { return Changes(Pins{std::nullopt, {{"timing.reaction_delay", tau}}}); }
bool no_time() { return false; }
bool all_the_time() { return true; }

TEST(Resume, FromAnyMomentGivesTheSameBitsAsNeverHavingStopped) {
  const Take take = wandering_take(40, 3, "tavern");
  ASSERT_GE(take.keyframes.size(), 3U);
  for (const std::size_t tick : {0U, 300U, 511U, 512U, 1199U, 1201U, 2000U}) {
    Runner runner = resume_at(take, tick);
    ASSERT_EQ(runner.take().last_tick(), tick);
    for (std::size_t next = tick + 1; next < take.size(); ++next) {
      for (const Command& command : take.commands_in(next, next + 1)) runner.command(command.action);
      runner.step(take.frame(next).player);
    }
    EXPECT_FALSE(first_difference(take, runner.take())) << tick;
    EXPECT_EQ(runner.take().events.size(), take.events.size()) << tick;
  }
}

class Preview : public testing::TestWithParam<bool> {};
INSTANTIATE_TEST_SUITE_P(WithAndWithoutKeyframes, Preview, testing::Bool());

TEST_P(Preview, ShowsTheVisibleRangeOfALongTakeFirstAndEndsExact) {
  // A preview cannot know of a change of side in the minutes that it skips.
  Take take = wandering_take(300, 1, "", Pins{std::nullopt, {{"side.keep", 1}}}.over({}));
  if (!GetParam()) take.keyframes.clear();
  const TickRange shown{15000, 15360};
  Variant variant;
  variant.change(slower(0.9));
  int calls = 0;
  for (; variant.take_with(shown.last) == nullptr; ++calls) variant.work_on(shown, take, no_time);
  EXPECT_GT(calls, 10) << "each call does only a little";
  EXPECT_LT(calls * 32, 1500) << "it did not start from the beginning";
  EXPECT_TRUE(variant.is_preview());
  const Vec previewed = variant.take_with(shown.last)->frame(shown.last).followers[0].position();

  variant.work_on_the_rest(take, all_the_time);
  variant.work_on(shown, take, no_time);
  EXPECT_EQ(variant.progress(take), 1);
  const Take exact = simulate_again(take, slower(0.9).of(0));
  EXPECT_FALSE(first_difference(exact, *variant.take_with(0)));
  EXPECT_LT(glm::length(previewed - exact.frame(shown.last).followers[0].position()), 0.05);
  EXPECT_EQ(exact.setup_at(shown.last).presets.at(0).get("fan.rest_angle"), 40) << "other edits stay";
}

TEST(Variant, KeepsShowingNewVersionsWhileASliderNeverRests) {
  const Take take = wandering_take(10);
  Variant variant;
  std::vector<double> seen;
  for (int frame = 0; frame < 100; ++frame) {
    variant.change(slower(0.5 + 0.01 * frame));
    variant.work_on({0, 360}, take, no_time);
    const Take* shown = variant.take_with(360);
    EXPECT_TRUE(shown != nullptr || seen.empty()) << "it flickered";
    const double tau = shown != nullptr ? shown->frame(360).followers[0].why.reaction_delay : 0;
    if (shown != nullptr && (seen.empty() || seen.back() != tau)) seen.push_back(tau);
  }
  EXPECT_GE(seen.size(), 7U);
}

TEST(Variant, SaysOnceThatAValueCannotGoWithTheRecordedOnes) {
  const Take take = wandering_take(2);
  Variant variant;
  variant.change(Changes(Pins{std::nullopt, {{"distance.min", 9}}}));
  EXPECT_THROW(variant.work_on({0, 60}, take, nullptr), UserError);
  variant.work_on({0, 60}, take, nullptr);
  EXPECT_EQ(variant.progress(take), 1);
  variant.change(slower(1));
  variant.work_on({0, 60}, take, nullptr);
  EXPECT_NE(variant.take_with(60), nullptr);
}

TEST(LongTake, KeepsLittleInMemoryAndEveryBitAndEveryPeak) {
  const Take source = wandering_take(80, 4);
  const auto memory_after = [&](Take& take, int laps) {
    for (std::size_t tick = 0; tick < source.size() * static_cast<std::size_t>(laps); ++tick)
      take.append(source.frame(tick % source.size()));
    return static_cast<double>(take.bytes_in_memory());
  };
  Take take;
  const double early = memory_after(take, 5);
  EXPECT_LT(memory_after(take, 5), early * 1.03);
  for (const std::size_t tick : {7U, 30000U, 20000U, 47000U})
    EXPECT_TRUE(same_bits(take.frame(tick), source.frame(tick % source.size())));

  float thinned = 0;
  take.each_slice({0, take.last_tick()},
                  [&](const Slice& slice) { thinned = std::max(thinned, slice.high[signal::kDistance]); });
  double peak = 0;
  for (std::size_t tick = 0; tick < source.size(); ++tick) {
    const Frame& frame = source.frame(tick);
    for (const FollowerFrame& one : frame.followers)
      peak = std::max(peak, glm::length(one.position() - frame.player.position));
  }
  EXPECT_NEAR(thinned, peak, 1e-5);
}

TEST(LongTake, KnowsTheSetupAtAnyTickInAnyOrder) {
  Runner runner = start_run({}, 0, 60, {}, {}, 1);
  for (int tick = 0; tick < 300; ++tick) {
    runner.command(SetValue{0, {"fan.rest_angle", tick * 0.5}});
    runner.step({});
  }
  for (const std::size_t tick : {150U, 3U, 299U, 61U, 62U, 125U})
    EXPECT_EQ(runner.take().setup_at(tick).presets.at(0).get("fan.rest_angle"), static_cast<double>(tick) * 0.5);
}

TEST(Journal, OpensAtEveryStageAsAllThatWasWritten) {
  const Scratch scratch;
  Take take = wandering_take(50);
  take.marks = {{5, "起步, \"late\""}};
  Journal journal(scratch / "take.kite");
  for (const std::size_t tick : {10U, 400U, 511U, 513U, 3000U}) {
    while (!journal.catch_up(take.until(tick))) continue;
    const Take opened = open_recording(journal.path(), ignore_warning).take;
    ASSERT_EQ(opened.last_tick(), tick);
    EXPECT_FALSE(first_difference(opened, take));
    EXPECT_EQ(opened.marks, take.marks);
  }
}

}  // namespace
}  // namespace kite::test
