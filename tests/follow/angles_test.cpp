#include "follow/math/angles.hpp"

#include <gtest/gtest.h>

namespace kite::follow {
namespace {

TEST(Angles, AgreeWithTheStandardLibrary) {
  for (int step = -4000; step <= 4000; ++step) {
    const double degrees = step * 0.25 + (step % 3) * 0.013;
    const Vec exact{std::cos(degrees * kRadiansPerDegree), std::sin(degrees * kRadiansPerDegree)};
    ASSERT_LT(length(direction_of(degrees) - exact), 1e-12) << degrees;
    ASSERT_NEAR(wrapped(degrees_of(exact * 3.0) - degrees), 0, 1e-10) << degrees;
  }
  EXPECT_EQ(degrees_of(kZero), 0);
}

}  // namespace
}  // namespace kite::follow
