#include "lab/project/context.hpp"

#include <gtest/gtest.h>

#include <random>

#include "lab/preset/preset_file.hpp"

namespace kite::test {
namespace {

using namespace lab;

Preset character(const std::string& name) { return open_preset(name, ignore_warning).preset; }

Preset preset_with(const std::vector<Setting>& settings) {
  Preset preset;
  preset.set(settings);
  return preset;
}

TEST(Contexts, GiveTheDefaultTheirModelsValuesAndExploreChangesNobody) {
  for (const Context& context : shipped_contexts()) {
    const Preset result = in_context({}, context);
    for (const Parameter& which : parameters()) EXPECT_EQ(result[which], context.model[which]) << which.key;
  }
  for (const std::string& name : json_names_in(shipped_presets()))
    EXPECT_EQ(in_context(character(name), shipped_contexts()[0]), character(name));
}

TEST(Contexts, ADogInTownIsACalmerDog) {
  const Preset dog = in_context(character("dog"), shipped_contexts()[1]);
  EXPECT_EQ(dog.get("motion.walk_accel"), 3.75);  // 4.5 * 2 / 2.4
  EXPECT_EQ(dog.get("fan.rest_angle"), 130.2);    // 10 / 105 of the way from 125 to 180
  EXPECT_EQ(dog.get("fan.run_reach"), 0.2009);    // 0.25 * 0.45 / 0.56
  EXPECT_EQ(dog.get("motion.max_speed"), 11);
  EXPECT_EQ(dog.name, "Dog");
}

TEST(Contexts, AChoiceIsTheCharactersUnlessLeftAtTheDefault) {
  const Context context{"Duty", "", preset_with({{"side.keep", 1}, {"motion.turn_radius", 1}})};
  const Preset guard = in_context(character("bodyguard"), context);
  EXPECT_EQ(guard.get("side.keep"), 1);
  EXPECT_EQ(guard.get("side.start"), 1);
  EXPECT_EQ(in_context(character("horse"), context).get("motion.turn_radius"), 3);  // no ratio to a default of 0
}

TEST(Contexts, TheLayerGivesWayToOwnValuesAndThenThoseThatDoNotFit) {
  const Context sneak = shipped_contexts()[2];  // Max is 3.5
  const Preset fits = in_context({}, sneak, {{"distance.min", 4}});
  EXPECT_EQ(fits.get("distance.min"), 4);
  EXPECT_EQ(fits.get("distance.max"), 5);
  EXPECT_EQ(fits.get("fan.rest_angle"), 28);
  const Preset misfit = in_context({}, sneak, {{"distance.min", 6}, {"nothing", 1}, {"follow.gain", 3}});
  EXPECT_EQ(misfit.get("distance.min"), 1.15);
  EXPECT_EQ(misfit.get("distance.max"), 3.5);
  EXPECT_EQ(misfit.get("follow.gain"), 3);
  EXPECT_EQ(in_context({}, sneak, {{"distance.min", 6}, {"distance.max", 7}}).get("distance.min"), 6);
}

TEST(Contexts, KeepAnyCharacterValid) {
  std::mt19937 dice(5);  // NOLINT(bugprone-random-generator-seed): the test must repeat
  const auto extreme = [&] {
    Preset preset;
    for (const Parameter& which : parameters()) {
      try {
        preset.set({{which.key, dice() % 2 == 0 ? which.info.lowest : which.info.highest}});
      } catch (const UserError&) {
        continue;  // Min over Max
      }
    }
    return preset;
  };
  for (int round = 0; round < 30; ++round) {
    const Preset own = extreme();
    const Preset result = in_context(own, {"Odd", "", extreme()}, {{"follow.gain", 2}});
    EXPECT_EQ(kite_preset_check(result.to_library().get()), KITE_OK);
    EXPECT_EQ(result.get("follow.gain"), 2);  // so it did not fall back on the character
  }
}

}  // namespace
}  // namespace kite::test
