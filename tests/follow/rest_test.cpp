// Where a party rests, and that it does: cases R8 and R9.
#include <fmt/format.h>

#include "lab/dice.hpp"
#include "support/inputs.hpp"
#include "support/readings.hpp"
#include "walls/among_walls.hpp"

namespace kite::test {
namespace {

struct RestSpotBounds {
  Bound inside_min = upper_bound_on("metres_inside_min", 0.1);
  Bound off_facing = lower_bound_on("degrees_off_the_facing", 30);

  void check(const Take& take) {
    for (const Result& run : party_of(take)) {
      const Moment& end = run.last();
      const std::string whose = who(run) + ", " + run.preset.name;
      EXPECT_EQ(end.state(), KITE_STATE_IDLE) << whose;
      inside_min.check({run.preset.get("distance.min") - end.gap(), end.t}, whose);
      off_facing.check({180 - end.angle(), end.t}, whose);
    }
  }
};

TEST(R8, APartyOfOneCharacterRestsOutsideMinAndOutOfTheWay) {
  RestSpotBounds bounds;
  for (const Preset& character : characters()) {
    for (const int size : {3, 6}) {
      SCOPED_TRACE(testing::Message() << size << " followers");
      bounds.check(Play(37).preset(character).stand(1).move(kWalk, 6).stand(15).take(size));
    }
  }
}

TEST(R8, EachOfAMixedPartyRestsOutsideItsOwnMin) {
  RestSpotBounds bounds;
  const std::vector<Preset> all = characters();
  for (unsigned seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Dice dice(seed, 8);
    std::vector<Preset> party(2 + seed % 5);
    for (Preset& member : party)
      member = all[static_cast<std::size_t>(dice.between(0, static_cast<double>(all.size())))];
    bounds.check(Play(dice.between(-180, 180)).stand(1).move(seed % 2 == 0 ? kWalk : kRun, 6).stand(20).take(party));
  }
}

// Tables 1 m square, with 1.5 to 2.5 m between them, on both sides of the x axis: there is room for all.
Level furnished(Dice& dice) {
  Level level;
  for (int column = 0; column < 6; ++column) {
    for (const double row : {-4.5, -1.5, 1.5, 4.5}) {
      const Vec centre{3 + 3 * column + dice.between(-0.25, 0.25), row + dice.between(-0.25, 0.25)};
      level.walls.push_back(box(centre.x - 0.5, centre.y - 0.5, centre.x + 0.5, centre.y + 0.5));
    }
  }
  return level;
}

TEST(R8, RestsOutsideMinAndOutOfTheWayAmongFurniture) {
  RestSpotBounds bounds;
  const Preset dog = character("dog");
  for (unsigned seed = 0; seed < 6; ++seed) {
    Dice dice(seed, 8);
    const double heading = dice.between(-180, 180);
    Play play = Play(heading).in(turned(furnished(dice), heading));
    play.stand(1).move(kWalk, dice.between(5, 9)).stand(15);
    for (const std::vector<Preset>& party :
         {std::vector<Preset>(1), std::vector<Preset>(4), std::vector<Preset>{{}, dog, {}}, std::vector(3, dog)}) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", " << party.size() << " followers");
      bounds.check(play.take(party));
    }
  }
}

TEST(R8, OneWhoWalksAbreastKeepsItsDistanceInAnAisle) {
  RestSpotBounds bounds;
  Bound gap = lower_bound_on("metres_beyond_personal_space", 0.1);
  for (const char* name : {"town", "close-friend", "dog"}) {
    const Preset preset = character(name);
    for (const double half : {0.95, 1.05}) {
      SCOPED_TRACE(testing::Message() << name << ", " << 2 * half << " m wide");
      const Level aisle = level_of({box(4, half, 40, 3), box(4, -3, 40, -half)});
      const Take take = Play().in(aisle).preset(preset).set("idle.restlessness", 0).move(kWalk, 14).stand(8).take();
      const double space = preset.get("distance.personal_space");
      gap.check(lowest(result_of(take), [&](const Moment& now) { return now.gap() - space; }, 8));
      bounds.check(take);
    }
  }
}

struct StandBounds {
  Bound rest = lower_bound_on("seconds_at_rest", 10);  // longer than any hold or wait, so that it is no pause
  Bound past_max = upper_bound_on("slot_metres_past_limit", 1e-6);

  void check(const Take& take) {
    for (const Result& run : party_of(take)) {
      const Moment& end = run.last();
      rest.check({end.t - last_astir(run), last_astir(run)},
                 fmt::format("{}, after {} changes of state", who(run), run.count(KITE_EVENT_STATE)));
      const double limit = std::min(end.follower.why.max_distance, run.preset.get("recover.distance"));
      past_max.check({glm::length(to_vec(end.follower.why.slot) - end.player.position) - limit, end.t}, who(run));
    }
  }
};

TEST(R9, TheReportedPartiesComeToRest) {
  StandBounds bounds;
  for (const char* file : {"flap-at-max.json", "warp-loop.json"}) {
    SCOPED_TRACE(file);
    bounds.check(run_fault_scenario(file));
  }
}

Play walk_and_long_stand(double seconds) { return Play(37).move(kWalk, 3).move(kRun, 1.5).toward(70).stand(seconds); }

TEST(R9, APartyOfAnySizeComesToRest) {
  StandBounds bounds;
  for (int size = 1; size <= KITE_MAX_FOLLOWERS; ++size) {
    SCOPED_TRACE(testing::Message() << size << " followers");
    const Take take = walk_and_long_stand(25).take(size);
    bounds.check(take);
    for (const Result& run : party_of(take)) EXPECT_LE(run.last().follower.why.max_distance, 10) << who(run);
  }
}

TEST(R9, ComesToRestWithValuesThatPullAgainstEachOther) {
  const std::vector<std::vector<Setting>> awkward{
      {{"distance.min", 2}, {"distance.max", 2}},
      {{"distance.min", 0.5}, {"distance.max", 1}},
      {{"distance.max", 5}, {"recover.distance", 5}},
      {{"party.spacing", 10}},
      {{"party.spacing", 0.3}, {"distance.body_radius", 0.8}},
      {{"distance.personal_space", 3}, {"distance.max", 2.5}},
      {{"fan.rest_angle", 0}},
      {{"fan.rest_angle", 180}},
      {{"fan.tolerance", 2}, {"distance.max", 2}},
      {{"motion.walk_accel", 6}, {"motion.walk_jerk", 4}, {"settle.stroll_speed", 2.5}}};
  StandBounds bounds;
  for (std::size_t index = 0; index < awkward.size(); ++index) {
    for (const int size : {1, 5, 16}) {
      SCOPED_TRACE(testing::Message() << "values " << index << ", " << size << " followers");
      bounds.check(walk_and_long_stand(35).set(awkward[index]).take(size));
    }
  }
}

// Every number is drawn from its slider, so that the slowest still arrives within a minute or so.
Preset any_preset(Dice& dice) {
  std::map<std::string, double> values;
  for (const Parameter& each : parameters()) {
    if (each.info.kind == KITE_PARAM_NUMBER)
      values[each.key] = dice.between(each.info.slider_low, each.info.slider_high);
  }
  values["idle.restlessness"] = 0;  // or it is not meant to keep still
  values["distance.max"] = std::max(values["distance.max"], values["distance.min"]);
  values["recover.distance"] = std::max(values["recover.distance"], values["distance.max"]);
  std::vector<Setting> settings;
  settings.reserve(values.size());
  for (const auto& [key, value] : values) settings.push_back({key, value});
  return preset_with(settings);
}

TEST(R9, ComesToRestWithRandomValues) {
  StandBounds bounds;
  for (int size = 1; size <= KITE_MAX_FOLLOWERS; ++size) {
    SCOPED_TRACE(testing::Message() << size << " followers, and that seed");
    Dice dice(static_cast<unsigned>(size), 9);
    bounds.check(walk_and_long_stand(80).preset(any_preset(dice)).take(size));
  }
}

}  // namespace
}  // namespace kite::test
