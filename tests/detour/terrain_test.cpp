// Cases H2 to H6 through the Detour adapter, and what else its terrain promises.
#include <gmock/gmock.h>

#include "detour/baked.hpp"
#include "support/crowds.hpp"
#include "support/world_cases.hpp"

namespace kite::test {
namespace {

constexpr Bake kAsDrawn{0.1, 0.3, 64, false};

// From (left, bottom) to (right, top) in Kite's world, facing up.
void add_floor(ObjFile& file, double left, double bottom, double right, double top, double height) {
  const auto first = static_cast<std::uint32_t>(file.vertices.size());
  for (const Vec corner : {Vec(left, bottom), Vec(right, bottom), Vec(right, top), Vec(left, top)})
    file.vertices.emplace_back(corner.x, height, -corner.y);
  file.faces.push_back({first, first + 1, first + 2, first + 3});
}

ObjFile one_floor(double left, double bottom, double right, double top) {
  ObjFile file;
  add_floor(file, left, bottom, right, top, 0);
  return file;
}

class DetourInn : public testing::Test {
 protected:
  BakedMesh inn{floors_of(*level_from_file("inn")), kAsDrawn};
};

TEST_F(DetourInn, H2TakesOffMeshConnectionsOneAtATime) {
  expect_links_taken_in_turn(inn.venue());
  expect_links_taken_in_turn(inn.venue(true));
}

TEST_F(DetourInn, H5AHorseWaitsOutside) { expect_horse_waits_outside(inn.venue()); }

TEST_F(DetourInn, ItsObjHasTheLinksAndLeavesOutWhatTheFilterRefuses) {
  const std::vector<Link> links = inn.venue().level->links;
  ASSERT_EQ(links.size(), 2U);
  EXPECT_NE(links[0].two_way, links[1].two_way);
  inn.filter.setIncludeFlags(2);
  EXPECT_EQ(inn.ground->obj(), "o navmesh\n");
}

TEST(DetourTerrain, H3RidesAMeshThatMoves) {
  BakedMesh ship(one_floor(-10, -2, 10, 2), {});
  const kite_terrain terrain = ship.ground->terrain();
  Game game;
  require(kite_world_set_terrain(game.world, &terrain));
  Game::Party& party = game.add_party({{-4, 0}}, 0, 3);
  Vec on_deck{-4, 0};
  for (int tick = 1; tick <= 30 * 60; ++tick) {
    const auto deck = [](double at) { return DeckPose{{}, {Vec(3, 1) * at, 0.1 * at}, 6 * at}; };
    const double time = tick / 60.0;
    const Vec carried = deck(time).moved({on_deck}).position - deck(time - 1.0 / 60).moved({on_deck}).position;
    if (time > 10 && time < 17) on_deck.x += kWalk / 60;
    party.pose.ground = {to_c(carried * 60.0), 0.1, 6};
    party.pose.position = to_c(deck(time).moved({on_deck}).position);
    party.pose.height = deck(time).now.height;
    party.pose.facing = deck(time).turned;
    ship.ground->set_placement(to_c(deck(time).now), deck(time).turned);
    game.step();
    for (const kite_follower_id follower : party.followers) {
      const Place aboard = deck(time).unmoved(game.place_of(follower));
      ASSERT_LT(std::abs(aboard.position.y), 1.75) << time;
      ASSERT_NEAR(aboard.height, 0.1, 0.11) << time;
      ASSERT_TRUE(time < 25 || glm::distance(aboard.position, on_deck) < 4) << time;
    }
  }
  EXPECT_EQ(game.count(KITE_EVENT_START), 3);
  EXPECT_EQ(game.count(KITE_EVENT_WARP), 0);
}

TEST(DetourTerrain, H4WeavesThroughACrowdInAStreet) {
  BakedMesh street(one_floor(-20, -6, 90, 6), {0.2, 0.4, 48});
  expect_clean_passages(street.venue(), "street on Detour", 2);
}

TEST(DetourTerrain, H6OneBlendCopesWithAMount) {
  BakedMesh road(one_floor(-20, -8, 340, 8), {0.3, 0.6, 64});
  const kite_terrain terrain = road.ground->terrain();
  for (const int size : {1, 4}) {
    Game game;
    require(kite_world_set_terrain(game.world, &terrain));
    expect_one_blend_copes_with_a_mount(game, {}, size, size > 1);
  }
}

TEST(DetourTerrain, ASmallBodyKeepsToItsOwnFloorOnABridgeAndUnderIt) {
  ObjFile file = one_floor(-5, -3, 40, 3);
  add_floor(file, -5, -1.2, 40, 9, 10);
  BakedMesh floors(file, {0.3, 0.6, 0});
  for (const double height : {0.0, 10.0}) {
    // Along an edge that has the other floor beyond it.
    const double y = height == 0 ? 2 : -0.2;
    const Take take = play_at(floors.venue(), {{0, y}, height}, {going_to({{35, y}, height}, kRun, 14)}, 4,
                              preset_with({{"distance.body_radius", 0.1}}));
    EXPECT_EQ(count_of(take, KITE_EVENT_WARP), 0);
    for (std::size_t tick = 0; tick < take.size(); ++tick) {
      for (const FollowerFrame& follower : take.frame(tick).followers) ASSERT_NEAR(follower.body.height, height, 0.25);
    }
    EXPECT_FALSE(journey_faults(take).contains("off the mesh"));
  }
}

TEST(DetourTerrain, TakesOtherUnitsAndAxes) {
  BakedMesh metres(one_floor(0, 0, 20, 10), {});
  DetourGround ground(metres.query, metres.filter, {0, 2, {0, 1}, {1, 0}});
  const kite_terrain terrain = ground.terrain();
  EXPECT_FLOAT_EQ(static_cast<float>(terrain.baked_radius), 0.15F);
  constexpr std::array<float, 3> kMiddle{10, 0.1F, -5};
  const kite_place middle = ground.place_of(kMiddle.data());
  EXPECT_EQ(to_place(middle).position, Vec(-2.5, 5));
  kite_vec2 normal{};
  double height = 0;
  EXPECT_NEAR(terrain.sweep(terrain.user, middle, {-2.5, 15}, 0.15, &normal, &height), 0.48, 0.01);
  EXPECT_NEAR(normal.y, -1, 1e-6);
  std::array<float, 3> back{};
  ground.position_of(middle, back.data());
  EXPECT_EQ(back, kMiddle);
}

}  // namespace
}  // namespace kite::test
