#include "lab/camera/game_camera.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>

#include "lab/grade/grade.hpp"
#include "lab/level/level_file.hpp"
#include "lab/run/poses.hpp"
#include "support/play.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

Take standing_at(const Place& place, double facing) {
  Take take;
  take.append({{.position = place.position, .facing = facing, .input = {}, .height = place.height}, {}});
  return take;
}

// The player is at the origin, facing along +x.
Sighting seen_at(Vec follower, const CameraRig& rig = {}, const std::vector<Polygon>& walls = {}) {
  const auto level = std::make_shared<Level>();
  level->walls = walls;
  const Take take = standing_at({}, 0);
  return GameCamera(take, rig, level).sight(0, {follower});
}

// A player at the controls, added to the end of a take.
class Driver {
 public:
  explicit Driver(Take before = Play().stand(0.1).take())
      : take(std::move(before)), player_(take.frame(take.last_tick()).player) {}
  void hold(const PlayerInput& input, double seconds) {
    for (long tick = std::lround(seconds * take.hz); tick > 0; --tick)
      take.append({player_.step(input, {}, 1 / take.hz), {}});
  }
  double camera_facing() const { return camera_at(take, take.last_tick(), {}).facing; }

  Take take;

 private:
  PlayerModel player_;
};

TEST(Sight, TheSideRearIsOutOfTheWayAndStraightBehindOrAheadIsNot) {
  const Sighting side_rear = seen_at(direction(180 + 50) * 1.5);
  EXPECT_TRUE(side_rear.in_frame);
  EXPECT_FALSE(side_rear.blocks_view || side_rear.hidden);
  EXPECT_EQ(side_rear.turn, 0);

  EXPECT_TRUE(seen_at({-1.5, 0}).blocks_view);
  EXPECT_TRUE(seen_at({4, 0}).blocks_view);
  EXPECT_FALSE(seen_at({6.1, 0}).blocks_view) << "past the lane's end";
  EXPECT_FALSE(seen_at({-4, 0}).in_frame) << "behind the camera";

  const Sighting behind_the_player = seen_at({3, 0.6});
  EXPECT_TRUE(behind_the_player.hidden);
  EXPECT_FALSE(behind_the_player.blocks_view);
  EXPECT_GT(behind_the_player.turn, 0);
}

TEST(Sight, KnownAnswersForACentredCamera) {
  const CameraRig rig{3, 0, 90, 0};
  EXPECT_TRUE(seen_at({0, 2.99}, rig).in_frame);
  EXPECT_FALSE(seen_at({0, 3.01}, rig).in_frame);
  // On a circle through the camera, the angle at the centre is twice that at the camera: the edge is abreast.
  EXPECT_NEAR(seen_at(direction(130) * 3.0, rig).turn, 40, 1e-6);
  EXPECT_NEAR(seen_at(direction(-130) * 3.0, rig).turn, 40, 1e-6);
  EXPECT_NEAR(seen_at({3, 0}, rig).turn, 2 * std::asin(0.3 / 3) * 180 / std::numbers::pi, 1e-6);
  EXPECT_TRUE(seen_at({2, 0.79}, rig).blocks_view);
  EXPECT_FALSE(seen_at({2, 0.81}, rig).blocks_view);
}

TEST(Sight, TheTurnIsTheLeastThatATrialOfEveryAngleFinds) {
  std::mt19937 random(4);  // NOLINT(bugprone-random-generator-seed): it is meant to repeat
  const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
  for (int trial = 0; trial < 200; ++trial) {
    const CameraRig rig{between(1, 6), between(-1, 1), between(30, 140), 0};
    const Vec player{between(-50, 50), between(-50, 50)};
    const Vec follower = player + direction(between(0, 360)) * between(0.6, 8);
    const double facing = between(-180, 180);
    const auto after = [&](double turn) {
      return sight(camera_behind({player}, facing + turn, rig), rig, {player}, {follower});
    };
    const auto finds = [&](double turn) { return after(turn).in_frame && !after(turn).hidden; };
    double least = 0;
    while (least < 180 && !finds(least) && !finds(-least)) least += 0.1;
    const Take take = standing_at({player}, facing);
    EXPECT_NEAR(GameCamera(take, rig).sight(0, {follower}).turn, least, 0.11) << "trial " << trial;
  }
}

TEST(Camera, TrailsBySpeedTimesLagAtAnyTickRate) {
  const CameraRig rig{3, 0.6, 80, 0.2};
  for (const double hz : {20.0, 60.0, 240.0}) {
    const Take take = Play(90).move(5, 3).take(1, hz);
    const CameraPose camera = camera_at(take, take.last_tick(), rig);
    const Vec offset = camera.position - take.frame(take.last_tick()).player.position;
    EXPECT_NEAR(offset.x, 0.6, 1e-6);
    EXPECT_NEAR(offset.y, -3 - 5 * 0.2, 1e-6);
    EXPECT_NEAR(camera.facing, 90, 1e-6);
  }
}

TEST(Camera, CutsAtATeleport) {
  const Take take = Play().stand(1).stand(1).with(&ScriptStep::teleport, 3).take();
  for (std::size_t tick = 0; tick < take.size(); ++tick)
    EXPECT_NEAR(take.frame(tick).player.position.x - camera_at(take, tick, {}).position.x, 3, 1e-9);
}

TEST(Camera, SwingsBehindAScriptAndIsNotJoltedByATakeOverInMidTurn) {
  Driver driver(Play(170).move(kWalk, 1).move(kWalk, 0.3).toward(120).take());
  EXPECT_GT(std::abs(wrap_degrees(driver.camera_facing() - 290)), 45);
  driver.hold({direction(290) * kWalk}, 2);
  EXPECT_NEAR(wrap_degrees(driver.camera_facing() - 290), 0, 0.1);
  for (std::size_t tick = 1; tick < driver.take.size(); ++tick) {
    const double step = camera_at(driver.take, tick, {}).facing - camera_at(driver.take, tick - 1, {}).facing;
    EXPECT_LT(std::abs(wrap_degrees(step)), 4) << "tick " << tick;
  }
}

TEST(Camera, StaysWhereItIsTurnedUntilThePlayerMovesUnlessItIsHeld) {
  Driver driver;
  PlayerInput look;
  look.look = 100;
  driver.hold(look, 0.5);
  driver.hold({}, 3);
  EXPECT_NEAR(driver.camera_facing(), 50, 1e-6);
  PlayerInput walk{{kWalk, 0}};
  walk.holds_camera = true;
  driver.hold(walk, 2);
  EXPECT_NEAR(driver.camera_facing(), 50, 1e-6);
  walk.holds_camera = false;
  driver.hold(walk, 2);
  EXPECT_NEAR(driver.camera_facing(), 0, 0.1);
}

TEST(Camera, TheLibraryIsToldWhereItIsAtAnyRateAndFromAnyTickOn) {
  for (const double hz : {5.0, 60.0, 144.0, 500.0}) {
    const Take take =
        Play(30).move(kRun, 4).with(&ScriptStep::curve, 70).move(kWalk, 2).with(&ScriptStep::teleport, 50).take(1, hz);
    Poses poses(hz);
    for (std::size_t tick = 0; tick < take.size(); ++tick) {
      poses.add(take.frame(tick).player);
      const CameraPose camera = camera_at(take, tick, {});
      for (const kite_player_pose& pose : {poses.latest(), Poses(take, tick).latest()}) {
        ASSERT_EQ(to_vec(pose.camera_position), camera.position) << tick << " at " << hz;
        ASSERT_EQ(pose.camera_facing, camera.facing);
        ASSERT_EQ(pose.flags & ~std::uint32_t{KITE_POSE_TELEPORTED}, KITE_POSE_HAS_CAMERA_POSITION);
      }
    }
  }
}

Polygon slab(double left, double bottom, double right, double top) {
  return {{left, bottom}, {left, top}, {right, top}, {right, bottom}};
}

std::shared_ptr<const Level> level_named(const std::string& name) {
  return std::make_shared<Level>(open_level(name, {}, [](const std::string& /*warning*/) {}).level);
}

TEST(Sight, AWallHidesAFollowerAndEndsTheLane) {
  const Sighting walled_off = seen_at({4, 0}, {}, {slab(2, -20, 2.2, 20)});
  EXPECT_TRUE(walled_off.in_frame && walled_off.hidden);
  EXPECT_FALSE(walled_off.blocks_view);
  EXPECT_EQ(walled_off.turn, 180);

  const Sighting past_a_pillar = seen_at({3, -3}, {}, {slab(-0.2, -2, 0.2, -1.6)});
  EXPECT_TRUE(past_a_pillar.hidden);
  EXPECT_THAT(past_a_pillar.turn, testing::AllOf(testing::Gt(1), testing::Lt(30)));

  EXPECT_TRUE(seen_at({4, -0.7}).blocks_view);
  const Sighting past_the_lane = seen_at({4, -0.7}, {}, {slab(2, -0.2, 2.2, 3)});
  EXPECT_TRUE(past_the_lane.is_seen());
  EXPECT_FALSE(past_the_lane.blocks_view);
}

TEST(Sight, ThePulledInCameraLosesAFollowerAtItsSide) {
  EXPECT_TRUE(seen_at({-0.6, -1.5}).in_frame);
  EXPECT_FALSE(seen_at({-0.6, -1.5}, {}, {slab(-1.5, -9, -1.2, 9)}).in_frame);
}

TEST(Sight, AHighCameraSeesOverBodiesAndHasATopToItsFrame) {
  const CameraRig& far = kRigs[1].rig;
  EXPECT_TRUE(seen_at({1, 0}, far).hidden);
  EXPECT_FALSE(seen_at({5, 0}, far).hidden);
  EXPECT_TRUE(seen_at({-1.5, 0}, far).blocks_view);
  const CameraRig& isometric = kRigs[2].rig;
  EXPECT_TRUE(seen_at(direction(225) * 1.0, isometric).blocks_view);
  EXPECT_TRUE(seen_at(direction(225) * 3.0, isometric).is_seen());
  EXPECT_FALSE(seen_at(direction(225) * 3.0, isometric).blocks_view);
  EXPECT_FALSE(seen_at(direction(45) * 15.0, isometric).in_frame);
}

TEST(Sight, AFloorHidesWhoeverIsUpstairs) {
  const Take take = standing_at({{4, 5}, 0}, 0);
  GameCamera camera(take, {}, level_named("inn"));
  EXPECT_TRUE(camera.glance(0, {{9, 4}, 0}).is_seen());
  EXPECT_TRUE(camera.glance(0, {{9, 4}, 3}).hidden);
}

TEST(Sight, GradesUseTheTakesWalls) {
  Level level;
  level.walls = {slab(3, -3, 3.2, 3)};
  const Take take = Play().in(level).stand(14).order(0, to_wait_at({6, -1})).take();
  const std::optional<Grade> result = grade(take, {take.tick_at(12), take.last_tick()}, 0);
  EXPECT_EQ(result ? (*result)["hidden_share"] : std::nullopt, 1);
}

TEST(Camera, NeverHasAWallBetweenItAndThePlayerAndEasesOut) {
  for (const char* name : {"to-the-tavern", "upstairs", "dungeon-run"}) {
    RunOptions options;
    options.scenario = name;
    const Take take = simulate(plan_run(options, [](const std::string& /*warning*/) {}));
    const auto scenery = scenery_of(take.setup_at(0).level);
    for (const NamedRig& named : {kRigs[0], kRigs[1]}) {
      GameCamera camera(take, named.rig);
      double shortest = named.rig.distance;
      double before = 100;
      for (std::size_t tick = 0; tick < take.size(); ++tick) {
        const CameraPose pose = camera.pose(tick);
        const Vec3 head = to_vec3(take.frame(tick).player.place()) + Vec3(0, 0, kAimHeight);
        const Vec3 eye{pose.position, pose.height};
        ASSERT_EQ(scenery->sweep(head, eye, 0, HUGE_VAL), 1) << name << " at " << tick;
        ASSERT_LT(glm::distance(head, eye) - before, 0.06 * named.rig.distance) << name << " at " << tick;
        before = glm::distance(head, eye);
        shortest = std::min(shortest, before);
        ASSERT_TRUE(tick % 50 != 0 || GameCamera(take.until(tick), named.rig).pose(tick).position == pose.position);
      }
      EXPECT_LT(shortest, 0.8 * named.rig.distance) << name;
    }
  }
}

TEST(Camera, GivesUpItsOffsetBeforeItsDistanceBesideAWall) {
  Level level;
  level.walls = {slab(-20, -1, 20, -0.5)};
  const Take take = Play().in(level).stand(2).take();
  const CameraPose pose = GameCamera(take, {}).pose(take.last_tick());
  EXPECT_NEAR(pose.position.x, -3, 1e-6);
  EXPECT_GT(pose.position.y, -0.3);
}

TEST(Scenery, AMeshGetsWallsStairsAndRailings) {
  const auto inn = scenery_of(level_named("inn"));
  const auto kind_at = [&](Vec point, double height) {
    std::optional<Block::Kind> kind;
    inn->for_each_near(point, 0, [&](const Block& block) {
      const double top = block.top.height_at(point);
      if (block.covers(point) && height < top && height > top - block.depth) kind = block.kind;
    });
    return kind;
  };
  EXPECT_EQ(kind_at({0.1, 3}, 1), Block::Kind::kWall);
  EXPECT_EQ(kind_at({0.1, 6}, 1), std::nullopt) << "the door";
  EXPECT_EQ(kind_at({0.2, 6}, 4.5), Block::Kind::kWall) << "over the door";
  EXPECT_EQ(kind_at({3.7, 2.6}, 1), Block::Kind::kWall) << "a pillar is solid";
  EXPECT_EQ(kind_at({5.55, 2}, 4.5), Block::Kind::kWall) << "between bedrooms";
  EXPECT_EQ(kind_at({8, -2.56}, 3.5), Block::Kind::kRailing);
  EXPECT_EQ(kind_at({10.5, -2.56}, 3.5), std::nullopt) << "at the ladder";
  EXPECT_EQ(kind_at({7.75, 10.9}, 1.4), Block::Kind::kStep);
}

TEST(Scenery, AWallOfAnyShapeIsSolidOnlyWithinItsOutline) {
  const auto level = std::make_shared<Level>();
  level->walls = {{{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 4}, {0, 4}}};
  const auto scenery = scenery_of(level);
  EXPECT_NEAR(scenery->sweep({5, 2, 1}, {-5, 2, 1}, 0, HUGE_VAL), 0.4, 1e-9);
  EXPECT_EQ(scenery->sweep({5, 2, 3}, {-5, 2, 3}, 0, HUGE_VAL), 1) << "over it";
  EXPECT_EQ(scenery->sweep({5, 2, 2}, {-5, 2, 2}, 0, 1.5), 1) << "cut away";
}

TEST(Camera, ARigWithNoHeightIsLevelAndEveryNamedOneIsSaved) {
  const Json first_release{{"distance", 4}, {"offset", -1}, {"field_of_view", 60}, {"lag", 0}};
  const CameraRig rig = rig_from_json(JsonObject(first_release));
  EXPECT_EQ(rig, CameraRig(4, -1, 60, 0));
  EXPECT_EQ(rig.pitch(), 0);
  for (const NamedRig& named : kRigs) EXPECT_EQ(rig_from_json(JsonObject(rig_to_json(named.rig))), named.rig);
  const Json wild{{"fixed", "yes"}};
  EXPECT_THAT(error_of([&] { rig_from_json(JsonObject(wild)); }), testing::HasSubstr("true or false"));
}

TEST(Camera, TheRigIsSavedAndAWildOneRefused) {
  const CameraRig rig{4.5, -0.3, 65, 0};
  EXPECT_EQ(rig_from_json(JsonObject(rig_to_json(rig))), rig);
  const Json wild{{"field_of_view", 200}};
  EXPECT_THAT(error_of([&] { rig_from_json(JsonObject(wild)); }), testing::HasSubstr("from 30 to 140"));
}

}  // namespace
}  // namespace kite::test
