#include "support/journeys.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "lab/grade/smoothness.hpp"
#include "lab/shapes/face_mesh.hpp"
#include "lab/terrain/terrain.hpp"

namespace kite::test {
namespace {

constexpr double kLastStand = 10;  // s

Place any_place(const terrain::Faces& faces, std::mt19937& random) {
  const auto share = [&] { return static_cast<double>(random() % 1000 + 1) / 1001; };
  double area = 0;
  for (std::uint32_t face = 0; face < faces.count(); ++face) area += std::sqrt(faces.area(face));
  std::uint32_t face = 0;
  for (area *= share(); (area -= std::sqrt(faces.area(face))) > 0;) ++face;
  terrain::Point point{};
  double weights = 0;
  for (const terrain::Spot& corner : faces.corners_of(face)) {
    const double weight = share();
    point = point + corner.point * weight;
    weights += weight;
  }
  point = point * (1 / weights);
  return {terrain::from_point(point), faces.height_on(face, point)};
}

Journey journey_along(const LevelAt& level, Place at, const std::vector<kite_corner>& corners, double speed) {
  constexpr double kRowLength = 0.25;  // m, so that heights keep to the floor
  Journey journey{{}, speed, 0, at, to_place(corners.back().place)};
  const auto add_row = [&](double time) { journey.track.add_row(0, time, at.position, NAN, at.height); };
  add_row(0);
  add_row(1);
  for (const kite_corner& corner : corners) {
    for (const Vec end = to_place(corner.place).position; glm::distance(at.position, end) > 1e-6;) {
      const Vec stride = at_most(end - at.position, kRowLength);
      at = {at.position + stride, level.sweep(at, at.position + stride, 0, Blockers::kAll).height};
      journey.seconds += glm::length(stride) / speed;
      add_row(1 + journey.seconds);
    }
  }
  add_row(1 + journey.seconds + kLastStand);
  journey.track.finish();
  return journey;
}

double jolts_in(const Take& take, double jerk) {
  double jolts = 0;
  for (const FollowerFrame& follower : take.frame(0).followers) {
    const Motion motion(take, {0, take.last_tick()}, follower.follower);
    jolts += static_cast<double>(lab::Smoothness(motion.follower, take.hz).jolts(jerk).size());
  }
  return jolts;
}

}  // namespace

Journey make_journey(const std::shared_ptr<const Level>& level, unsigned seed) {
  constexpr int kTriesForStairs = 200;
  const Navigator navigator(level);
  const LevelAt ground(&navigator);
  const terrain::Faces& faces = navigator.terrain()->mesh().faces();
  std::mt19937 random(seed);
  const double speed = random() % 2 == 0 ? kWalk : kRun;
  for (int tries = 0;; ++tries) {
    const Place from = any_place(faces, random);
    const Place to = any_place(faces, random);
    if (seed % 2 == 0 && tries < kTriesForStairs && is_one_floor(from.height, to.height)) continue;
    const Directions route = ground.route(from, to, 0);
    if (!route.arrives || std::ranges::any_of(route.corners, &kite_corner::link)) continue;
    Journey journey = journey_along(ground, from, route.corners, speed);
    if (journey.seconds * speed > 12 && journey.seconds * speed < 90) return journey;
  }
}

Take run_journey(const Venue& venue, const Journey& journey, int followers) {
  RunPlan plan;
  plan.path = journey.track.copy();
  plan.level = venue.level;
  plan.game = venue.game;
  plan.followers = followers;
  return simulate(plan);
}

std::map<std::string, std::string> journey_faults(const Take& take) {
  constexpr double kMeshRounding = 0.01;  // m
  constexpr double kHighestStep = 0.5;    // m in a tick
  const Navigator navigator(take.setup_at(0).level);
  const LevelAt level(&navigator);
  std::map<std::string, std::string> faults;
  const auto check = [&](bool holds, const char* fault, int follower, std::size_t tick) {
    if (!holds) faults.try_emplace(fault, fmt::format("follower {} at {:.2f} s", follower, take.time_of(tick)));
  };
  for (const Event& event : take.events) check(event.type != KITE_EVENT_WARP, "warped", event.follower, event.tick);
  Frame before = take.frame(0);
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    const Frame& frame = take.frame(tick);
    for (const FollowerFrame& one : frame.followers) {
      const std::optional<Place> floor = level.nearest_free(one.place(), 0, kMeshRounding, Blockers::kAll);
      check(one.is_crossing || floor.has_value(), "off the mesh", one.follower, tick);
      check(std::abs(one.body.height - before.find(one.follower)->body.height) < kHighestStep, "jumped", one.follower,
            tick);
      for (const FollowerFrame& other : frame.followers)
        check(&other == &one || gap_between(one.place(), other.place()) >= 0.55, "too close", one.follower, tick);
    }
    before = frame;
  }
  const double reach = Preset().get("distance.max") * (before.followers.size() > 1 ? 2 : 1);
  for (const FollowerFrame& one : before.followers) {
    Place at = one.place();
    double walk = 0;
    const Directions route = level.route(at, before.player.place(), 0);
    for (const kite_corner& corner : route.corners)
      walk += glm::distance(std::exchange(at, to_place(corner.place)).position, to_place(corner.place).position);
    // On stairs it may rest well above or below the player, and still be a few steps from them.
    const bool is_near_on_foot = route.arrives && walk <= reach;
    check(is_near_on_foot || is_one_floor(one.body.height, at.height), "on the wrong storey", one.follower,
          take.last_tick());
    check(one.why.state == KITE_STATE_IDLE && route.arrives && walk <= 1.5 * reach &&
              glm::distance(one.position(), before.player.position) <= reach,
          "stuck", one.follower, take.last_tick());
  }
  return faults;
}

unsigned journey_count(unsigned usual) {
  const char* asked = std::getenv("KITE_TEST_ROUTES");
  return asked != nullptr ? static_cast<unsigned>(std::stoi(asked)) : usual;
}

std::map<std::string, std::string> Tally::add(const Journey& journey, const Take& take) {
  ++runs;
  std::map<std::string, std::string> found = journey_faults(take);
  for (const auto& [fault, where] : found) ++faults[fault];
  if (const auto followers = static_cast<double>(take.frame(0).followers.size()); followers > 1) {
    smoothness[journey.speed].first += jolts_in(take, journey.speed == kWalk ? 15 : 50);
    smoothness[journey.speed].second += followers * journey.seconds / 60;
  }
  return found;
}

double Tally::jolts_a_minute(double speed) const {
  return smoothness.contains(speed) ? smoothness.at(speed).first / smoothness.at(speed).second : 0;
}

std::string Tally::text() const {
  std::string text = fmt::format("{} runs, jolts a minute {:.2f} walking and {:.2f} running", runs,
                                 jolts_a_minute(kWalk), jolts_a_minute(kRun));
  for (const auto& [fault, count] : faults) text += fmt::format(", {} {}", fault, count);
  return text;
}

void expect_sound_journeys(const Venue& venue, const std::string& name, unsigned usual_count) {
  Tally tally;
  for (unsigned seed = 0; seed < journey_count(usual_count); ++seed) {
    const Journey journey = make_journey(venue.level, seed);
    for (const int followers : {1, 4}) {
      for (const auto& [fault, where] : tally.add(journey, run_journey(venue, journey, followers)))
        ADD_FAILURE() << fmt::format("{}, journey {} with {}: {}, {}", name, seed, followers, fault, where);
    }
  }
  if (journey_count(0) > 0) fmt::print("{}: {}\n", name, tally.text());
}

std::shared_ptr<const Level> level_from_file(const std::string& name_or_file) {
  return std::make_shared<Level>(open_level(name_or_file, {}, ignore_warning).level);
}

}  // namespace kite::test
