#include "support/bound.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace kite::test {

Bound::Bound(std::string name, Kind kind, double limit) : name_(std::move(name)), kind_(kind), limit_(limit) {}

Bound::~Bound() {
  if (worst_) {
    testing::Test::RecordProperty(name_, fmt::format("{:.4g}", *worst_));
  } else {
    ADD_FAILURE() << name_ << " was never measured";
  }
}

void Bound::check(const Reading& reading, const std::string& whose) {
  const double sign = kind_ == Kind::kAtMost ? 1 : -1;
  if (!worst_ || sign * reading.value > sign * *worst_) worst_ = reading.value;
  if (sign * reading.value <= sign * limit_) return;
  ADD_FAILURE() << fmt::format("{}{} is {:.4g}{}; it should be at {} {:g}", whose.empty() ? "" : whose + ": ", name_,
                               reading.value, reading.t ? fmt::format(" at {:.2f} s", *reading.t) : "",
                               kind_ == Kind::kAtMost ? "most" : "least", limit_);
}

}  // namespace kite::test
