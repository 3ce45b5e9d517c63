// The fan's angle and distance over urgency.
#include <algorithm>
#include <random>

#include "support/cases.hpp"

namespace kite::test {
namespace {

TEST(Curves, TheDefaultsAreAParabolaAndALineAndTheSmallestEditStaysNearThem) {
  Preset nudged;
  nudged.set({{"curve.angle_50", 0.75 + 1e-9}, {"curve.distance_50", 0.5 + 1e-9}});
  for (const Preset& preset : {Preset(), nudged}) {
    const SlotCurves curves(preset);
    for (int step = 0; step <= 50; ++step) {
      const double urgency = step / 50.0;
      EXPECT_NEAR(curves.at(urgency).angle, 75 - 70 * urgency * (2 - urgency), 1e-6);
      EXPECT_NEAR(curves.at(urgency).distance, 1.5 + 3.5 * 0.56 * urgency, 1e-6);
    }
  }
}

TEST(Curves, AnyPointsAreMetSmoothlyAndNeverOvershot) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    std::mt19937 random(seed);
    std::array shares{0.0, 0.0, 0.0, 0.0, 1.0};
    for (std::size_t point = 1; point < 4; ++point) shares[point] = static_cast<double>(random() % 21) / 20;
    Preset preset;
    preset.set({{"curve.angle_25", shares[1]}, {"curve.angle_50", shares[2]}, {"curve.angle_75", shares[3]}});
    const SlotCurves curves(preset);
    const auto share_at = [&](double urgency) { return (75 - curves.at(urgency).angle) / 70; };
    for (std::size_t point = 0; point < 4; ++point) {
      const double start = 0.25 * static_cast<double>(point);
      ASSERT_NEAR(share_at(start), shares[point], 1e-12);
      for (int step = 1; step <= 10; ++step) {
        const double share = share_at(start + step / 40.0);
        ASSERT_GE(share, std::min(shares[point], shares[point + 1]) - 1e-12);
        ASSERT_LE(share, std::max(shares[point], shares[point + 1]) + 1e-12);
      }
      if (point == 0) continue;
      ASSERT_NEAR(share_at(start + 1e-6) - shares[point], shares[point] - share_at(start - 1e-6), 1e-9) << "a kink";
    }
  }
}

TEST(Curves, AFollowerKeepsToThem) {
  Preset preset;
  preset.set({{"curve.angle_25", 0}, {"curve.angle_50", 0.1}, {"curve.distance_25", 0.8}, {"curve.distance_50", 0.9}});
  for (const double speed : {kWalk, 2.75, 4.0}) {
    const Moment last = Play().preset(preset).move(speed, 12).run().last();
    const SlotCurves::Slot slot = SlotCurves(preset).at(speed / kRun);
    EXPECT_NEAR(last.angle(), slot.angle, 1);
    EXPECT_NEAR(last.gap(), slot.distance, 0.05);
  }
  double unused = 0;
  for (const double urgency : {-0.1, 1.1, std::nan("")})
    EXPECT_EQ(kite_preset_slot_at(preset.to_library().get(), urgency, &unused, &unused), KITE_ERROR_VALUE);
}

}  // namespace
}  // namespace kite::test
