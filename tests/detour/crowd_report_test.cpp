// DetourCrowd on the journeys of case H1, for the figures in docs/performance.md.
#include <DetourCrowd.h>
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "detour/baked.hpp"

namespace kite::test {
namespace {

// Each agent starts where Kite's follower did, and is sent four times a second to a rest slot by the player.
Take with_detour_crowd(BakedMesh& baked, const Take& kites) {
  constexpr std::array kSlots{Vec{-0.39, 1.45}, Vec{-0.39, -1.45}, Vec{-1.19, 0.58}, Vec{-1.19, -0.58}};
  constexpr std::array<float, 3> kReach{2, 1, 2};
  const std::unique_ptr<dtCrowd, decltype(&dtFreeCrowd)> crowd(dtAllocCrowd(), dtFreeCrowd);
  crowd->init(4, 0.6F, baked.mesh.get());
  dtCrowdAgentParams agent{0.3F, 1.8F, 8, 7.5F, 3.6F, 9, 2, 0, 0, 0, nullptr};
  agent.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO |
                      DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_SEPARATION;
  std::array<float, 3> position{};
  for (const FollowerFrame& follower : kites.frame(0).followers) {
    baked.ground->position_of(to_c(follower.place()), position.data());
    crowd->addAgent(position.data(), &agent);
  }
  Take take;
  take.commands = kites.commands;
  for (std::size_t tick = 0; tick < kites.size(); ++tick) {
    Frame frame = kites.frame(tick);
    for (FollowerFrame& follower : frame.followers) {
      const Vec slot =
          frame.player.position + rotated(kSlots.at(static_cast<std::size_t>(follower.follower)), frame.player.facing);
      if (tick % 15 == 0) {
        baked.ground->position_of(to_c(Place{slot, frame.player.height}), position.data());
        dtPolyRef polygon = 0;
        std::array<float, 3> target{};
        baked.query.findNearestPoly(position.data(), kReach.data(), &baked.filter, &polygon, target.data());
        if (polygon != 0) crowd->requestMoveTarget(follower.follower, polygon, target.data());
      }
      const Place place = to_place(baked.ground->place_of(crowd->getAgent(follower.follower)->npos));
      follower.body.position = to_c(place.position);
      follower.body.height = place.height;
      follower.why.state = KITE_STATE_IDLE;  // it has no states, and so is judged by its place alone
    }
    take.append(std::move(frame));
    crowd->update(1.0F / 60, nullptr);
  }
  return take;
}

TEST(DetourCrowd, DISABLED_OnTheSameJourneys) {
  const char* data = std::getenv("KITE_TEST_DATA");
  if (data == nullptr) GTEST_SKIP() << "KITE_TEST_DATA is not set";
  for (const std::string name : {"inn", "dungeon", "nav_test"}) {
    const ObjFile geometry = read_obj(read_file(to_path(data) / "meshes" / (name + ".obj"), 16 * kMegabyte));
    Tally tally;
    for (const Bake& bake : kBakes) {
      BakedMesh baked(geometry, bake);
      const Venue venue = baked.venue();
      for (unsigned seed = 0; seed < journey_count(2); ++seed) {
        const Journey journey = make_journey(venue.level, seed);
        for (const int followers : {1, 4})
          tally.add(journey, with_detour_crowd(baked, run_journey(venue, journey, followers)));
      }
    }
    EXPECT_GT(tally.runs, 0);
    fmt::print("DetourCrowd, {}: {}\n", name, tally.text());
  }
}

}  // namespace
}  // namespace kite::test
