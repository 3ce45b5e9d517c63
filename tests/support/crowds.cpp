#include "support/crowds.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "lab/grade/smoothness.hpp"

namespace kite::test {
namespace {

constexpr double kCrowdSeconds = 56;  // that the player walks for

std::vector<Walker> sixty_people(unsigned seed, double height, Turning turning) {
  std::mt19937 random(seed);
  const auto among = [&](double low, double high) {
    return low + (high - low) * static_cast<double>(random() % 1001) / 1000;
  };
  std::vector<Walker> people;
  for (int person = 0; person < 60; ++person) {
    const bool crosses = person % 3 == 0;
    const double sign = random() % 2 == 0 ? 1 : -1;
    const Vec from{among(0, 60), among(-5, 5)};
    const Vec way = sign * (crosses ? Vec(among(-0.4, 0.4), 1) : Vec(1, -from.y * among(0, 0.01)));
    // As far as the edge of the street, or well past its end.
    const auto end_of = [&](Vec way_out) {
      const double left = crosses ? 5.5 - from.y * way_out.y : 55 - (from.x - 30) * way_out.x;
      return Place{from + way_out * (left * (turning == Turning::kAnywhere ? among(0.05, 0.6) : 1)), height};
    };
    Walker& walker = people.emplace_back(Walker{{{from, height}, end_of(way)}, among(0.9, 1.5)});
    if (turning == Turning::kAtTheEdges) {
      for (int leg = 0; leg < 10; ++leg) walker.path.push_back(end_of(leg % 2 == 0 ? -way : way));
    }
  }
  return people;
}

struct Passage {
  double nearest = INFINITY;  // m to anyone
  double nearest_at = 0;      // s
  double furthest = 0;        // m from the player
};

Passage passage_of(const Take& take) {
  const std::shared_ptr<const Level> level = take.setup_at(0).level;
  Passage passage;
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    const Frame& frame = take.frame(tick);
    for (const FollowerFrame& follower : frame.followers)
      passage.furthest = std::max(passage.furthest, gap_between(follower.place(), frame.player.place()));
    for (const Walker& walker : level->walkers) {
      const Place place = to_place(walker_at(walker, take.time_of(tick)).place);
      for (const FollowerFrame& follower : frame.followers) {
        const double gap = gap_between(place, follower.place());
        if (gap < passage.nearest) passage = {gap, take.time_of(tick), passage.furthest};
      }
    }
  }
  return passage;
}

}  // namespace

std::shared_ptr<const Level> street() {
  Level level;
  level.walls = {{{0, 6}, {60, 6}, {60, 9}, {0, 9}}, {{0, -9}, {60, -9}, {60, -6}, {0, -6}}};
  return std::make_shared<Level>(level);
}

Take walk_through_crowd(const Venue& venue, unsigned seed, int followers, Turning turning) {
  const auto level = venue.level ? std::make_shared<Level>(*venue.level) : std::make_shared<Level>();
  level->walkers = sixty_people(seed, level->spawn_height, turning);
  Script script;
  script.start.put_at({{-10, 0}, level->spawn_height});
  script.steps.resize(3);
  script.steps[0].seconds = 1;
  script.steps[1].seconds = kCrowdSeconds;
  script.steps[1].speed = kWalk;
  script.steps[2].seconds = 3;
  RunPlan plan;
  plan.path = std::make_unique<ScriptedPlayer>(script);
  plan.level = level;
  plan.game = venue.game;
  plan.followers = followers;
  return simulate(plan);
}

void expect_clean_passages(const Venue& venue, const std::string& name, unsigned usual_count, Turning turning) {
  for (const int followers : {1, 4}) {
    int touches = 0;
    double jolts = 0;
    double hard = 0;
    Passage worst;
    for (unsigned seed = 0; seed < journey_count(usual_count); ++seed) {
      const Take take = walk_through_crowd(venue, seed, followers, turning);
      const Passage passage = passage_of(take);
      const std::string which = fmt::format("{}, crowd {} with {}", name, seed, followers);
      EXPECT_GE(passage.nearest, 0.5) << which << ", at " << passage.nearest_at << " s";
      EXPECT_LE(passage.furthest, 8) << which;
      EXPECT_EQ(std::ranges::count(take.events, int{KITE_EVENT_WARP}, &Event::type), 0) << which;
      touches += passage.nearest < 0.5 ? 1 : 0;
      worst = {std::min(worst.nearest, passage.nearest), 0, std::max(worst.furthest, passage.furthest)};
      for (int follower = 0; follower < followers; ++follower) {
        const lab::Smoothness smoothness(Motion(take, {0, take.last_tick()}, follower).follower, take.hz);
        jolts += static_cast<double>(smoothness.jolts().size());
        hard += percentile_95(smoothness.acceleration);
      }
    }
    const double runs = static_cast<double>(journey_count(0)) * followers;
    if (runs == 0) continue;
    fmt::print(
        "{} with {}: touched in {}, nearest {:.2f} m, furthest {:.1f} m, jolts a minute {:.2f}, acceleration p95 "
        "{:.2f}\n",
        name, followers, touches, worst.nearest, worst.furthest, jolts / runs * 60 / kCrowdSeconds, hard / runs);
  }
}

}  // namespace kite::test
