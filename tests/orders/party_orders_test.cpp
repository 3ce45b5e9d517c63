// Orders within a party: several who are sent at once, and one who has to get past the rest.
#include "orders/ordered.hpp"

namespace kite::test {
namespace {

const std::array kMarks{Vec(3, -1.3), Vec(2.5, 1.1), Vec(4.3, 1.1), Vec(1.6, 2.2)};

Level passage(double width, double length) {
  return walled({box(4, 0.5 * width, 4 + length, 12), box(4, -12, 4 + length, -0.5 * width)});
}

void expect_on_its_mark(const Take& take, std::size_t member, Vec mark, double by) {
  const Result run = party_of(take).at(member);
  EXPECT_LT(glm::distance(run.last().position(), mark), 0.15) << who(run);
  EXPECT_EQ(run.walked(by), 0) << who(run);
}

TEST(O2, APartySentToOnePlaceStandsRoundIt) {
  for (const Vec place : {Vec(7, 0), Vec(4.7, 2.9), Vec(-6, -4)}) {
    for (const int size : {2, 4, 6}) {
      SCOPED_TRACE(testing::Message() << size << " followers, to " << place.x << ", " << place.y);
      Play play = Play().stand(25);
      for (int member = 0; member < size; ++member) play.order(1, to_wait_at(place, {}, member));
      const Take take = play.take(size);
      EXPECT_GT(closest_pair(take), 0.55);
      double nearest = 9;
      for (const Result& run : party_of(take)) {
        const double off = glm::distance(run.last().position(), place);
        nearest = std::min(nearest, off);
        EXPECT_LT(off, 1.8) << who(run);
        EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1) << who(run);
        EXPECT_EQ(run.walked(15), 0) << who(run);
      }
      EXPECT_LT(nearest, 0.15);
    }
  }
}

TEST(O2, APartyQueuesAtADoorOnItsWayToItsMarks) {
  for (const double width : {0.8, 0.9, 1.0, 1.3}) {
    SCOPED_TRACE(testing::Message() << width << " m wide");
    Play play = Play().in(passage(width, 0.3)).stand(25);
    for (std::size_t member = 0; member < 4; ++member)
      play.order(1, to_wait_at(kMarks[member] + Vec(5, 0), {}, static_cast<int>(member)));
    const Take take = play.take(4);
    for (std::size_t member = 0; member < 4; ++member) expect_on_its_mark(take, member, kMarks[member] + Vec(5, 0), 15);
  }
}

TEST(O2, FriendsBackOutOfAPassageForOneWhoCanSeeItsMarkBeyondThem) {
  for (const char* name : {"default", "child", "sneak"}) {
    for (const double width : {0.95, 1.1}) {
      for (const int size : {2, 4}) {
        SCOPED_TRACE(testing::Message() << name << ", " << width << " m wide, " << size << " followers");
        Play play = Play().preset(character(name)).in(passage(width, 26)).move(kWalk, 8).stand(22);
        const Take take = play.order(10, to_wait_at({0, 0})).take(size);
        expect_on_its_mark(take, 0, {0, 0}, 28);
        for (const Result& run : party_of(take)) EXPECT_EQ(run.walked(28), 0) << who(run);
      }
    }
  }
}

TEST(O3, OneWhoIsDrivenDownAPassageWaitsThereUntilItsFriendsMoveOn) {
  for (const double mark : {5.5, 6.5}) {
    Play play = Play().preset(character("sneak")).in(passage(1, 26)).move(kWalk, 8).stand(26);
    for (const Result& run : party_of(play.order(10, to_wait_at({mark, 0})).take(3)))
      EXPECT_LT(run.walked(26), 0.1) << "a mark at " << mark << ", " << who(run);
  }
}

TEST(O3, OneWhoWasDrivenDownAPassageGoesBackOnceItsFriendsHaveLeft) {
  for (const double mark : {5.5, 6.5}) {
    Play play = Play().preset(character("sneak")).in(passage(1, 12)).move(kWalk, 8).stand(20).move(kWalk, 10).stand(15);
    expect_on_its_mark(play.order(10, to_wait_at({mark, 0})).take(3), 0, {mark, 0}, 50);
  }
}

TEST(O3, OneWhoWaitsBacksOutOfAPassageInStepWithItsFriend) {
  Play play = Play().in(passage(1.1, 26)).move(kWalk, 12).stand(6).move(kWalk, 13).toward(180);
  for (const Result& run : party_of(play.order(11, to_wait(1)).take(2)))
    EXPECT_LT(rms_after(Smoothness(run).jerk, 18), 5) << who(run);
}

TEST(O5, AFriendRunsBackOnceItHasWovenPastOneWhoIsSent) {
  for (const double mark : {1.5, 2.5, 3.0}) {
    Play play = Play().preset(character("sneak")).in(passage(0.96, 26)).move(kWalk, 9).stand(18);
    const Result run = party_of(play.order(11.4, to_wait_at({mark, 0})).take(2))[1];
    EXPECT_GT(run.range(&Moment::speed, 12).high, 0.8 * kRun) << "a mark at " << mark;
  }
}

TEST(O2, FriendsStopShufflingWhileOneWhoIsSentWaitsForThePlayerToMove) {
  for (const char* name : {"default", "child", "close-friend"}) {
    for (const double width : {1.0, 1.15, 1.3}) {
      Play play = Play().preset(character(name)).in(passage(width, 5)).move(kWalk, 4.6).stand(25);
      const Result run = party_of(play.order(7, to_wait_at({12, -1.2}, {}, 1)).take(2))[0];
      EXPECT_LT(run.range(&Moment::speed, 20).high, 0.1) << name << ", " << width << " m wide";
    }
  }
}

TEST(O2, ThoseSentOppositeWaysTakeTurnsInAPassage) {
  for (const Vec size : {Vec(0.15, 0.9), Vec(0.15, 1.3), Vec(0.3, 1), Vec(2, 1), Vec(5, 1)}) {
    const double length = size.x;
    for (const double later : {0.0, 0.35, 0.7, 1.4}) {
      SCOPED_TRACE(testing::Message() << size.y << " m wide, " << length << " m long, " << later << " s later");
      const auto mark = [&](std::size_t member, bool is_beyond) {
        return kMarks[member] + Vec(is_beyond ? 5 + length : -7, 0);
      };
      Play play = Play().in(passage(size.y, length)).stand(55);
      const auto send = [&](double at, std::size_t member, bool is_beyond) {
        play.order(at, to_wait_at(mark(member, is_beyond), {}, static_cast<int>(member)));
      };
      for (std::size_t member = 0; member < 4; ++member) send(1, member, member % 2 == 1);
      for (const std::size_t member : {0U, 2U}) send(20, member, true);
      for (const std::size_t member : {1U, 3U}) send(20 + later, member, false);
      const Take take = play.take(4);
      EXPECT_GT(closest_pair(take), 0.55);
      for (std::size_t member = 0; member < 4; ++member)
        expect_on_its_mark(take, member, mark(member, member % 2 == 0), 48);
    }
  }
}

TEST(O2, GoesRoundAPlayerWhoStandsOnItsRouteWithoutComplaint) {
  for (const double y : {2.6, 3.0, 3.4}) {
    // From its rest slot, the door is straight beyond the player.
    const Result run =
        Play(50).from({0, y}).in(passage(1, 0.3)).stand(20).order(1, to_wait_at(rotated({8, -1 - y}, -50))).run();
    EXPECT_EQ(run.count(KITE_EVENT_BLOCKED), 0) << y;
    EXPECT_EQ(run.count(KITE_EVENT_ARRIVED), 1) << y;
    EXPECT_GT(run.last().position().x, 7.8) << y;
  }
}

}  // namespace
}  // namespace kite::test
