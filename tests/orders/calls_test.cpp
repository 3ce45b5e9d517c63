// Orders, cutscenes and a change of player, as a game calls them.
#include "lab/check/clip.hpp"
#include "lab/run/replay.hpp"
#include "lab/take/recording_file.hpp"
#include "lab/take/trace.hpp"
#include "orders/ordered.hpp"
#include "support/game.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

TEST(Orders, BadOnesAreRefusedAndChangeNothing) {
  Game game;
  const kite_follower_id follower = game.add_party({}, 0, 1).followers[0];
  const std::string before = game.saved();
  const kite_place nowhere{NAN, 0, 0};
  const auto give = [&](kite_order order) {
    order.size = sizeof order;
    return kite_follower_order(game.world, follower, &order);
  };
  EXPECT_EQ(give({0, 3, 0, 0, {}, 0, nullptr}), KITE_ERROR_VALUE);
  EXPECT_EQ(give({0, KITE_ORDER_LEAD, 0, 0, {}, 0, nullptr}), KITE_ERROR_VALUE);
  EXPECT_EQ(give({0, KITE_ORDER_WAIT, KITE_ORDER_HAS_PLACE, 0, nowhere, 0, nullptr}), KITE_ERROR_VALUE);
  EXPECT_EQ(give({0, KITE_ORDER_WAIT, KITE_ORDER_HAS_FACING, 0, {}, INFINITY, nullptr}), KITE_ERROR_VALUE);
  EXPECT_EQ(give({0, KITE_ORDER_LEAD, KITE_ORDER_HAS_PLACE, 1, {}, 0, &nowhere}), KITE_ERROR_VALUE);
  EXPECT_EQ(give({0, KITE_ORDER_LEAD, KITE_ORDER_HAS_PLACE, 1, {}, 0, nullptr}), KITE_ERROR_NULL);
  EXPECT_EQ(give({0, KITE_ORDER_LEAD, KITE_ORDER_HAS_PLACE, 17, {}, 0, &nowhere}), KITE_ERROR_LIMIT);
  const kite_order unsized{};
  EXPECT_EQ(kite_follower_order(game.world, follower, &unsized), KITE_ERROR_STRUCT_SIZE);
  EXPECT_EQ(kite_follower_order(game.world, follower, nullptr), KITE_ERROR_NULL);
  EXPECT_EQ(kite_follower_set_player(game.world, follower, 77), KITE_ERROR_STALE_ID);
  EXPECT_EQ(kite_follower_take_body(game.world, 77), KITE_ERROR_STALE_ID);
  EXPECT_EQ(kite_world_set_points_of_interest(game.world, &nowhere, 1), KITE_ERROR_VALUE);
  EXPECT_EQ(give({0, KITE_ORDER_FOLLOW, 0, 0, {}, 0, nullptr}), KITE_OK);
  EXPECT_EQ(game.saved(), before);
}

TEST(Orders, AreSavedAndRestoredAtAnyMoment) {
  for (const int saved_at : {0, 1, 100, 500, 800}) {
    Game game;
    Game::Party& party = game.add_party({}, 0, 4, preset_with({{"idle.restlessness", 1}}));
    game.order(party.followers[0], KITE_ORDER_LEAD, Vec(14, 3));
    game.order(party.followers[1], KITE_ORDER_WAIT, Vec(-9, 9));
    require(kite_follower_take_body(game.world, party.followers[2]));
    const auto run = [&](int from, int to) {
      for (int tick = from; tick < to; ++tick) {
        party.pose.position.x = std::min(12.0, std::max(0, tick - 200) * kWalk / 60);
        game.step();
      }
      return game.saved();
    };
    const std::string saved = run(0, saved_at);
    const std::string end = run(saved_at, 2400);
    EXPECT_EQ(game.count(KITE_EVENT_ARRIVED), 2);
    require(kite_world_restore(game.world, saved.data(), saved.size()));
    EXPECT_TRUE(run(saved_at, 2400) == end) << saved_at;
  }
}

TEST(Orders, AGameThatGivesNoneSeesNoNewState) {
  for (unsigned seed = 0; seed < 4; ++seed) {
    for (const Event& event : keyboard_play(seed, 20).stand(40).set("idle.restlessness", 1).take(3).events)
      ASSERT_TRUE(event.type != KITE_EVENT_STATE || event.to <= KITE_STATE_RECOVER);
  }
}

TEST(Orders, RecordReplayAndExport) {
  Play play = Play().stand(6).move(kWalk, 14).stand(8).order(1, to_lead({20, 2}, {{{8, 0}}}));
  const Take take = play.order(6, to_wait_at({3, -4}, 90, 1))
                        .order(12, {1, kCutscene, Destination{{9, -4}}, {}, {}, 3})
                        .order(16, to_follow(1))
                        .take(2);
  const Scratch scratch;
  save_recording(take, scratch / "take.kite");
  const Take opened = open_recording(scratch / "take.kite", ignore_warning).take;
  EXPECT_FALSE(first_difference(take, opened));
  EXPECT_FALSE(first_difference(take, simulate_again(opened)));
  EXPECT_TRUE(first_difference(take, simulate_again(opened, {{}, {{"lead.distance", 3.5}}})));
  for (const double from : {0.0, 9.0}) {
    const Clip clip = make_clip(take, {take.tick_at(from), take.last_tick()}, "Clip");
    EXPECT_LE(clip.drift, kClipTolerance);
    RunOptions options;
    options.scenario = scratch.write("clip.json", clip.text);
    const Take again = simulate(plan_run(options, ignore_warning));
    EXPECT_EQ(result_of(again).count(KITE_EVENT_ARRIVED), 1);
  }
  const std::string trace = trace_rows(take, {0, take.last_tick()});
  for (const char* word : {",lead\n", ",wait\n", ",follow\n", "Arrived: ", ",Await,", ",Taken,"})
    EXPECT_NE(trace.find(word), std::string::npos) << word;
}

TEST(Orders, AScenarioWithABadOneNamesIt) {
  const Scratch scratch;
  const auto error_for = [&](const std::string& order, const std::string& step = R"("move": "walk")") {
    RunOptions options;
    options.scenario = scratch.write(
        "s.json", R"({"orders": [)" + order + R"(], "player": {"steps": [{"seconds": 9, )" + step + "}]}}");
    return error_of([&] { plan_run(options, ignore_warning); });
  };
  using testing::HasSubstr;
  EXPECT_THAT(error_for(R"({"order": "sit"})"), testing::AllOf(HasSubstr("order 1"), HasSubstr("\"wait\"")));
  EXPECT_THAT(error_for(R"({"order": "lead"})"), HasSubstr("needs a place"));
  EXPECT_THAT(error_for(R"({"order": "wait", "via": []})"), HasSubstr("does not go with"));
  EXPECT_THAT(error_for(R"({"order": "wait", "to": [1]})"), HasSubstr("to"));
  EXPECT_THAT(error_for(R"({"order": "wait", "follower": 2})"), HasSubstr("follower 2"));
  EXPECT_THAT(error_for(R"({"order": "wait"})", R"("move": "walk", "follow": "keen")"), HasSubstr("nobody leads"));
}

TEST(NewPlayer, IsJoinedWithNoJolt) {
  for (const Vec apart : {Vec(0, 4), Vec(-6, -3), Vec(14, 5)}) {
    for (const double speed : {0.0, kWalk}) {
      SCOPED_TRACE(testing::Message() << apart.x << ", at " << speed << " m/s");
      Game game;
      Game::Party& old = game.add_party({}, 0, 2);
      Game::Party& next = game.add_party({apart}, 0, 1);
      const kite_follower_id follower = old.followers[0];
      Result run{{}, 60, {}, {}};
      for (int tick = 0; tick < 25 * 60; ++tick) {
        if (tick == 300) require(kite_follower_set_player(game.world, follower, next.player));
        old.pose.position.x += tick < 600 ? kWalk / 60 * std::min(1.0, tick / 5.0) : 0;
        next.pose.position.x += speed / 60;
        game.step();
        Moment& moment = run.moments.emplace_back();
        moment.t = tick / 60.0;
        moment.follower.body = read_follower(kite_follower_get_body, game.world, follower);
      }
      EXPECT_TRUE(Smoothness(run).jolts(run.range(&Moment::speed).high > 3.5 ? 50 : 15).empty());
      EXPECT_EQ(game.count(KITE_EVENT_WARP), 0);
      EXPECT_LT(glm::distance(game.place_of(follower).position, to_vec(next.pose.position)), 2.6);
      require(kite_player_remove(game.world, old.player));
      EXPECT_EQ(read_follower(kite_follower_explain, game.world, follower).state,
                speed > 0 ? KITE_STATE_FOLLOW : KITE_STATE_IDLE);
    }
  }
}

TEST(NewPlayer, WithAFullPartyRefuses) {
  Game game;
  const kite_follower_id follower = game.add_party({}, 0, 1).followers[0];
  EXPECT_EQ(kite_follower_set_player(game.world, follower, game.add_party({{40, 0}}, 0, 16).player), KITE_ERROR_LIMIT);
}

}  // namespace
}  // namespace kite::test
