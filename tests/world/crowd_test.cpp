// Case H4: people who give no way.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/crowds.hpp"

namespace kite::test {
namespace {

TEST(H4, WeavesThroughSixtyPeopleOnOpenGround) { expect_clean_passages({}, "open ground", 4); }

TEST(H4, WeavesThroughSixtyPeopleInAStreet) { expect_clean_passages({street()}, "street", 4); }

}  // namespace
}  // namespace kite::test
