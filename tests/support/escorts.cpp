#include "support/escorts.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "lab/check/check.hpp"
#include "lab/grade/escort.hpp"
#include "lab/grade/smoothness.hpp"

namespace kite::test {
namespace {

std::map<std::string, std::string> escort_faults(const Take& take, const Escort& escort) {
  std::map<std::string, std::string> faults;
  const auto check = [&](bool holds, const std::string& fault, int follower, std::size_t tick) {
    if (!holds) faults.try_emplace(fault, fmt::format("follower {} at {:.2f} s", follower, take.time_of(tick)));
  };
  for (const Failure& failure : judge(take, basic_expectations()))
    check(false, failure.label, failure.follower, failure.tick);
  for (const Event& event : take.events) check(event.type != KITE_EVENT_WARP, "warped", event.follower, event.tick);
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    const Frame& frame = take.frame(tick);
    for (const FollowerFrame& one : frame.followers) {
      for (const FollowerFrame& other : frame.followers)
        check(&other == &one || gap_between(one.place(), other.place()) >= 0.55, "too close", one.follower, tick);
    }
  }
  const Frame& last = take.frame(take.last_tick());
  check(std::ranges::count(take.events, KITE_EVENT_ARRIVED, &Event::type) == 1 &&
            gap_between(last.followers[0].place(), escort.to) < 1,
        "not there", 0, take.last_tick());
  for (const FollowerFrame& one : std::span(last.followers).subspan(1))
    check(one.why.state == KITE_STATE_IDLE, "astir", one.follower, take.last_tick());
  return faults;
}

}  // namespace

Take run_escort(const Venue& venue, const Escort& escort, int followers, const Preset& preset) {
  constexpr double kLastStand = 10;  // s
  ScriptStep step;
  step.speed = escort.speed;
  step.seconds = 40 + (escort.keenness == Keenness::kKeen ? 3 : 12) * escort.metres / escort.speed;
  step.follows = escort.keenness;
  step.seed = escort.seed;
  Script script{{}, {}, {step}};
  script.start.put_at(escort.from);
  ScriptedPlayer player(script);
  player.orders = {{0, {0, KITE_ORDER_LEAD, Destination{escort.to.position, escort.to.height, true}}}};

  Runner runner = start_run(player.frame(0, 60), 0, 60, {}, preset, followers, venue.level, venue.game);
  const Take& take = runner.take();
  const auto has_arrived = [&] {
    return !take.events.empty() && take.frame(take.last_tick()).followers[0].why.state == KITE_STATE_WAIT;
  };
  while (take.size() <= player.last_tick(60) && !has_arrived()) step_along(runner, player);
  PlayerFrame standing = take.frame(take.last_tick()).player;
  standing.velocity = {};
  for (std::size_t tick = 0; tick < take.ticks_in(kLastStand); ++tick) runner.step(standing);
  return std::move(runner.take());
}

void EscortTally::add(const Venue& venue, const Escort& escort, int followers, const std::string& where) {
  const Take take = run_escort(venue, escort, followers);
  for (const auto& [fault, when] : escort_faults(take, escort)) {
    ++faults_[fault];
    ADD_FAILURE() << fmt::format("{}, {}: {}; {} followers, {} at {} m/s, from [{}, {}, {}] to [{}, {}, {}]", fault,
                                 when, where, followers, kKeennessNames.at(static_cast<std::size_t>(escort.keenness)),
                                 escort.speed, escort.from.position.x, escort.from.position.y, escort.from.height,
                                 escort.to.position.x, escort.to.position.y, escort.to.height);
  }
  const Motion motion(take, {0, take.last_tick()}, 0);
  const EscortScore score = score_escort(motion, take, 0).value_or(EscortScore{});
  Sums& sums = by_speed_[escort.speed];
  ++sums.runs;
  sums.seconds += take.time_of(take.last_tick()) - 10;
  sums.jolts += static_cast<double>(lab::Smoothness(motion.follower, 60).jolts(escort.speed == kWalk ? 15 : 50).size());
  sums.held_up += score.held_up;
  sums.out_of_sight += score.out_of_sight;
  sums.stops += score.stops;
  sums.fetches += static_cast<int>(std::ranges::count_if(take.events, [](const Event& event) {
    return event.type == KITE_EVENT_STATE && event.from >= KITE_STATE_LEAD && event.to <= KITE_STATE_RECOVER;
  }));
}

EscortTally::~EscortTally() {
  if (journey_count(0) == 0) return;
  for (const auto& [speed, sums] : by_speed_) {
    std::puts(fmt::format("{} at {} m/s: {} runs; a minute, {:.2f} jolts and {:.2f} stops; held up {:.1f}%, out of "
                          "sight {:.1f}%; {} fetches",
                          name_, speed, sums.runs, 60 * sums.jolts / sums.seconds, 60 * sums.stops / sums.seconds,
                          100 * sums.held_up / sums.seconds, 100 * sums.out_of_sight / sums.seconds, sums.fetches)
                  .c_str());
  }
  for (const auto& [fault, count] : faults_) std::puts(fmt::format("{}: {} {}", name_, fault, count).c_str());
}

}  // namespace kite::test
