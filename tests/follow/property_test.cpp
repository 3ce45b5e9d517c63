// Case F9, and what else must hold for any player and any valid preset.
#include <rapidcheck.h>

#include <map>

#include "lab/run/replay.hpp"
#include "support/cases.hpp"

namespace kite::test {
namespace {

constexpr std::uint64_t kSeed = 20;

double between(double low, double high) {
  return low + (high - low) * *rc::gen::resize(100, rc::gen::inRange(0, 1001)) / 1000.0;
}

bool one_in(int odds) { return *rc::gen::resize(100, rc::gen::inRange(0, odds)) == odds - 1; }

Play any_player() {
  Play play(between(-180, 180));
  play.player(&PlayerTuning::acceleration, one_in(4) ? kSuddenly : between(5, 40));
  for (int steps = static_cast<int>(between(1, 10)); steps > 0; --steps) {
    play.move(one_in(4) ? 0 : between(0, 9), between(0.02, 2.5)).toward(between(-180, 180));
    if (one_in(5)) play.with(&ScriptStep::weave_angle, between(0, 90));
    if (one_in(5)) play.with(&ScriptStep::curve, between(-300, 300));
    if (one_in(8)) play.with(&ScriptStep::dash, between(0, 40));
    if (one_in(20)) play.with(&ScriptStep::teleport, between(0, 500));
  }
  return play;
}

// Anywhere in the allowed ranges, and often at their very ends.
std::vector<Setting> any_valid_values() {
  std::map<std::string, double> values;
  for (const Parameter& which : parameters()) {
    const kite_param_info& info = which.info;
    double value = info.default_value;
    if (one_in(2)) value = between(info.slider_low, info.slider_high);
    if (one_in(12)) value = one_in(2) ? info.lowest : info.highest;
    values[which.key] = which.choices.empty() ? std::clamp(value, info.lowest, info.highest) : std::round(value);
  }
  values["distance.max"] = std::max(values["distance.max"], values["distance.min"]);
  values["recover.distance"] = std::max(values["recover.distance"], values["distance.max"]);
  std::vector<Setting> settings;
  settings.reserve(values.size());
  for (const auto& [key, value] : values) settings.push_back({key, value});
  return settings;
}

template <typename Property>
void check(int runs, const Property& property) {
  rc::detail::TestParams options;
  options.seed = kSeed;
  options.maxSuccess = runs;
  const rc::detail::TestResult result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), options);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

bool is_in_the_state_table(const Event& event) {
  const std::set<std::pair<int, int>> ordinary{
      {KITE_STATE_IDLE, KITE_STATE_REACT},      {KITE_STATE_REACT, KITE_STATE_FOLLOW},
      {KITE_STATE_REACT, KITE_STATE_IDLE},      {KITE_STATE_FOLLOW, KITE_STATE_SETTLE},
      {KITE_STATE_CATCH_UP, KITE_STATE_FOLLOW}, {KITE_STATE_SETTLE, KITE_STATE_IDLE},
      {KITE_STATE_SETTLE, KITE_STATE_FOLLOW},   {KITE_STATE_RECOVER, KITE_STATE_FOLLOW}};
  return event.to == KITE_STATE_RECOVER || (event.to == KITE_STATE_CATCH_UP && event.from != KITE_STATE_RECOVER) ||
         ordinary.contains({event.from, event.to});
}

TEST(F9, AnyPlayerAndAnyPresetKeepToTheCaps) {
  check(400, [] {
    const int followers = one_in(4) ? 3 : 1;
    const Take take = any_player().set(any_valid_values()).take(followers, one_in(3) ? between(5, 200) : 60);
    for (int follower = 0; follower < followers; ++follower) RC_ASSERT(result_of(take, follower).broken_cap() == "");
    for (const Event& event : take.events) {
      RC_ASSERT(event.type != KITE_EVENT_STATE || is_in_the_state_table(event));
      RC_ASSERT(event.reason.code != KITE_REASON_SPAWNED && std::isfinite(event.reason.value + event.reason.limit));
    }
    RC_ASSERT(decode_block(take.encoded_block(0)).size() == std::min(take.size(), kBlockTicks));
  });
}

TEST(Property, WhateverThePlayerDidTheDefaultFollowerComesToRestNearby) {
  check(300, [] {
    const Result run = any_player().stand(14).run();
    RC_ASSERT(run.last().state() == KITE_STATE_IDLE);
    RC_ASSERT(run.last().speed() == 0.0);
    RC_ASSERT(run.last().gap() > 0.69);
    RC_ASSERT(run.last().gap() < 3.0);
  });
}

TEST(Property, PastMaxItIsAlwaysCatchingUpOrRecovering) {
  check(200, [] {
    for (const Moment& now : any_player().run().moments) {
      RC_ASSERT(now.gap() < 5.01 || now.state() == KITE_STATE_CATCH_UP || now.state() == KITE_STATE_RECOVER);
    }
  });
}

TEST(Property, SimulatingAgainGivesTheSameBits) {
  check(40, [] {
    const Take take = any_player().set(any_valid_values()).take(2);
    RC_ASSERT(!first_difference(take, simulate_again(take)));
  });
}

}  // namespace
}  // namespace kite::test
