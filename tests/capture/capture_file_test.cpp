// Captures as files, and the commands that open them.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "capture/rounds.hpp"
#include "lab/run/open_take.hpp"
#include "lab/run/replay.hpp"
#include "lab/take/capture_file.hpp"
#include "lab/take/capture_take.hpp"
#include "lab/take/recording_file.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

using testing::HasSubstr;

const Path kSample = source_folder() / "tests/samples/capture-v1.kitecap";

std::string short_capture() {
  CapturingGame game({}, rounds(12), 1, {20});
  game.play_until(12);
  return game.capture();
}

// Gives the error or else the warning, and nothing if there is neither.
std::string complaint_about(const std::string& bytes) {
  std::string said;
  try {
    take_of(read_capture(bytes, [&](const std::string& warning) { said = warning; }), nullptr);
  } catch (const UserError& error) {
    said = error.what();
  }
  return said;
}

TEST(CaptureFile, Version1OpensWhole) {
  const Take take = open_take(kSample, {}, [](const std::string& warning) { FAIL() << warning; });
  EXPECT_EQ(take.hz, 20);
  EXPECT_EQ(take.size(), 141U);
  EXPECT_EQ(take.frame(0).followers.size(), 2U);
  EXPECT_EQ(take.setup_at(take.last_tick()).presets.at(1).get("distance.min"), 2);
  EXPECT_EQ(take.frame(take.last_tick()).find(0)->why.order, KITE_ORDER_LEAD);
  EXPECT_EQ(take.capture->people_at(take.time_of(take.last_tick())).size(), 1U);
  EXPECT_EQ(simulate_again(take).size(), take.size());
}

TEST(CaptureFile, NoCutOrChangedByteGoesUnnoticed) {
  const std::string whole = short_capture();
  ASSERT_EQ(complaint_about(whole), "");
  for (std::size_t at = 0; at < whole.size(); at += at < 200 ? 1 : 499) {
    EXPECT_NE(complaint_about(whole.substr(0, at)), "") << at;
    std::string changed = whole;
    changed[at] = static_cast<char>(changed[at] ^ 0x10);
    EXPECT_NE(complaint_about(changed), "") << at;
  }
  EXPECT_THAT(complaint_about(whole.substr(0, whole.size() * 2 / 3)), HasSubstr("cut short; opened its first 4.9 s"));
  EXPECT_THAT(complaint_about(whole.substr(0, whole.size() - 1)), HasSubstr("opened its first 12.0 s"));
}

TEST(CaptureFile, ANewerVersionAndATextModeCopyAreRefusedByName) {
  std::string bytes = short_capture();
  bytes[8] = 2;
  EXPECT_THAT(complaint_about(bytes), HasSubstr("capture version 2"));
  EXPECT_THAT(complaint_about(bytes.insert(6, "\r")), HasSubstr("as binary"));
}

TEST(CaptureFile, SavedAsARecordingItStillRedrawsFromTheGame) {
  const Scratch scratch;
  const Take take = open_take(kSample, {}, ignore_warning);
  save_recording(take, scratch / "kept.kite");
  const Take opened = open_take(scratch / "kept.kite", {}, ignore_warning);
  EXPECT_FALSE(first_difference(take, opened));
  EXPECT_FALSE(first_difference(simulate_again(take), simulate_again(opened)));
}

class CaptureCommands : public testing::Test {
 protected:
  void SetUp() override {
    const Venue house{level_from_file(scratch.write("house.obj", kRampAndGallery))};
    const Journey journey = make_journey(house.level, 0);
    CapturingGame game(house, journey.track, 2, {30});
    game.play_until(journey.track.duration());
    scratch.write("ugly.kitecap", game.capture());
    arrives_at = journey.to;
  }

  Scratch scratch;
  Place arrives_at;
};

TEST_F(CaptureCommands, TakeTheLevelThatIsNamedOrElseTheOneBeside) {
  const Outcome alone = scratch.run("kite replay ugly.kitecap --verify");
  EXPECT_EQ(alone.status, 1);
  EXPECT_THAT(alone.err, HasSubstr("put the navmesh beside it as ugly.obj, or give --level"));
  EXPECT_THAT(alone.out, HasSubstr("strays up to"));
  EXPECT_THAT(scratch.run("kite replay ugly.kitecap --set distance.min=2").err, HasSubstr("even with nothing changed"));
  EXPECT_THAT(scratch.run("kite replay ugly.kitecap --level house.obj --verify").out, HasSubstr("verified"));
  const Outcome beside = scratch.run("cp house.obj ugly.obj && kite replay ugly.kitecap --verify");
  EXPECT_EQ(beside.status, 0);
  EXPECT_EQ(beside.err, "");
}

TEST_F(CaptureCommands, GradeItAsItsTraceIsGraded) {
  ASSERT_EQ(scratch.run("kite replay ugly.kitecap --level house.obj --out game.csv").status, 0);
  const Json direct = Json::parse(scratch.run("kite grade ugly.kitecap --level house.obj --json").out);
  const Json traced = Json::parse(scratch.run("kite grade game.csv --level house.obj --json").out);
  ASSERT_EQ(direct["followers"].size(), 2U);
  EXPECT_NEAR(direct["followers"][1]["distance_mean"].get<double>(),
              traced["followers"][1]["distance_mean"].get<double>(), 0.01);
  const Outcome fitted =
      scratch.run("kite fit ugly.kitecap --level house.obj --params distance.min --out fit.json --json");
  ASSERT_EQ(fitted.status, 0) << fitted.err;
  EXPECT_LT(Json::parse(fitted.out)["error"]["held_out"].get<double>(), 0.01);
}

TEST_F(CaptureCommands, ATraceWithNoHeightsIsPutOnTheLevelsFloors) {
  const Take game = open_take(scratch / "ugly.kitecap", {}, ignore_warning);
  std::string rows = "t,player_x,player_y,x,y\n";
  for (std::size_t tick = 0; tick < game.size(); ++tick) {
    const Frame& frame = game.frame(tick);
    for (const double value :
         {game.time_of(tick), frame.player.position.x, frame.player.position.y, frame.followers[0].position().x})
      rows += std::to_string(value) + ',';
    rows += std::to_string(frame.followers[0].position().y) + '\n';
  }
  const Take take =
      open_take(scratch.write("flat.csv", rows), {.level = to_text(scratch / "house.obj")}, ignore_warning);
  EXPECT_TRUE(take.setup_at(0).level->has_mesh());
  EXPECT_NEAR(take.frame(take.last_tick()).player.height, arrives_at.height, 0.05);
  EXPECT_NEAR(take.frame(take.last_tick()).followers[0].body.height,
              game.frame(game.last_tick()).followers[0].body.height, 0.05);
  EXPECT_THAT(
      scratch.run("kite simulate --scenario hard-stop --record a.kite && kite grade a.kite --level house.obj").err,
      HasSubstr("a recording has its own level"));
}

}  // namespace
}  // namespace kite::test
