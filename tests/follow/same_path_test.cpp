// What must not change a follower's path: the world's size, noise, a distant wall and the tick rate. Cases N5 to N8.
#include <fmt/format.h>

#include "lab/dice.hpp"
#include "support/inputs.hpp"
#include "support/readings.hpp"
#include "walls/among_walls.hpp"

namespace kite::test {
namespace {

// Starts, turns, an about-turn, a hard stop and a look round.
Play grand_tour(double heading) {
  Play play(heading);
  play.stand(1).move(kWalk, 4).move(kRun, 4).move(kRun, 3).toward(60).stand(6);
  return play.move(kWalk, 3).move(kWalk, 4).toward(-110).stand(6).stand(7).toward(170);
}

Preset scaled(const Preset& preset, double scale) {
  std::vector<Setting> settings;
  for (std::int32_t index = 0; index < kite_param_count(); ++index) {
    kite_param_info info{};
    info.size = sizeof info;
    EXPECT_EQ(kite_param_describe(index, &info), KITE_OK);
    const std::string_view unit = info.unit;
    if (unit == "m" || unit.starts_with("m/")) {
      settings.push_back({info.key, preset.get(info.key) * scale});
    } else {
      EXPECT_EQ(unit.find('m'), unit.npos) << "this test cannot scale " << info.key << ", in " << unit;
    }
  }
  return preset_with(settings, preset);
}

Level scaled(Level level, double scale) {
  for (Polygon& wall : level.walls) {
    for (Vec& corner : wall) corner *= scale;
  }
  return level;
}

// Distances are those of the world at its usual size.
void check_scales(Bound& apart, const Track& track, const Preset& preset, int size, const Level& level = {}) {
  const Party usual = party_of(run_track(track, 60, preset, size, level));
  for (const double scale : {0.4, 2.5}) {
    SCOPED_TRACE(testing::Message() << size << " followers, scale " << scale);
    const Track resized = altered(track, [=](double /*t*/, PlayerFrame& pose) { pose.position *= scale; });
    const Party party = party_of(run_track(resized, 60, scaled(preset, scale), size, scaled(level, scale)));
    for (std::size_t member = 0; member < party.size(); ++member)
      apart.check(parting(usual[member], party[member], scale), who(party[member]));
  }
}

TEST(N5, TakesTheSamePathAtAnyScaleInTheOpen) {
  Bound apart = upper_bound_on("metres_apart", 0.1);
  for (unsigned tuning = 0; tuning < kTunings.size(); ++tuning) {
    for (const int size : {1, 4}) {
      SCOPED_TRACE(testing::Message() << "tuning " << tuning);
      check_scales(apart, grand_tour(kHeadings[tuning % kHeadings.size()]).path(), preset_with(kTunings[tuning]), size);
      SCOPED_TRACE("on a keyboard");
      check_scales(apart, keyboard_play(tuning, 15).path(), preset_with(kTunings[tuning]), size);
    }
  }
}

TEST(N5, TakesTheSamePathAtAnyScaleAmongWalls) {
  Bound apart = upper_bound_on("metres_apart", 0.1);
  Level level = door_at(12, 0.2);
  level.walls.push_back(box(3, 0.8, 8, 3));       // in the slot, on the way to the door
  level.walls.push_back(box(12.2, 2, 15.5, 20));  // a corner to turn, and a wall to rest by
  for (const double speed : {kWalk, kRun}) {
    for (const int size : {1, 4}) {
      SCOPED_TRACE(testing::Message() << speed << " m/s");
      const Play play = Play(37).stand(1).move(speed, 16.4 / speed).move(speed, 9 / speed).toward(90).stand(9);
      check_scales(apart, play.path(), {}, size, turned(level, 37));
    }
  }
}

// Holds a noisy report of a walk and of a run to the clean one.
class N6 : public testing::Test {
 protected:
  using Report = std::function<Track(const Track& track)>;

  void check(const Report& report, double hz) {
    for (const double speed : {kWalk, kRun}) {
      const Track clean = Play(37).stand(1).move(speed, 6).move(speed, 4).toward(30).stand(12).path();
      const Track noisy = report(clean);
      for (const int size : {1, 4}) {
        SCOPED_TRACE(testing::Message() << speed << " m/s, " << size << " followers, ticks at " << hz << " Hz");
        const Party wanted = party_of(run_track(clean, hz, {}, size));
        const Party party = party_of(run_track(noisy, hz, {}, size));
        for (std::size_t member = 0; member < party.size(); ++member) compare(wanted[member], party[member]);
      }
    }
  }

 private:
  void compare(const Result& clean, const Result& run) {
    apart_.check(parting(clean, run), who(run));
    const int extra = run.count(KITE_EVENT_STATE) - clean.count(KITE_EVENT_STATE);
    extra_changes_.check({static_cast<double>(extra)}, who(run) + " (" + run.states().substr(0, 100) + ")");
    rest_.check({run.last().t - last_astir(run), last_astir(run)}, who(run));
  }

  Bound apart_ = upper_bound_on("metres_apart", 0.3);
  Bound extra_changes_ = upper_bound_on("extra_state_changes", 0);
  Bound rest_ = lower_bound_on("seconds_at_rest", 2);  // long enough to tell rest from a pause
};

TEST_F(N6, IgnoresJitter) {
  for (const double hz : {30.0, 60.0, 120.0}) {
    Dice dice(6, 0);
    const auto shake = [&](double /*t*/, PlayerFrame& pose) {
      pose.position += Vec{dice.between(-0.02, 0.02), dice.between(-0.02, 0.02)};
    };
    check([&](const Track& track) { return altered(track, shake, hz); }, hz);
  }
}

// Each pose is held until the next comes, `rate` times a second.
Track in_steps(const Track& track, double rate, double hz) {
  std::vector<PlayerFrame> poses;
  altered(track, [&](double /*t*/, PlayerFrame& pose) { poses.push_back(pose); }, rate);
  const auto hold = [&](double t, PlayerFrame& pose) { pose = poses.at(static_cast<std::size_t>(t * rate + 1e-6)); };
  return altered(track, hold, hz);
}

TEST_F(N6, IgnoresPosesThatComeInSteps) {
  for (const double rate : {15.0, 20.0, 30.0, 50.0}) {
    SCOPED_TRACE(testing::Message() << rate << " poses a second");
    for (const double hz : {60.0, 120.0}) check([&](const Track& track) { return in_steps(track, rate, hz); }, hz);
  }
}

TEST(N7, ADistantWallChangesNothing) {
  Bound apart = upper_bound_on("metres_apart", 0.01);
  const Level level = level_of({box(300, 300, 310, 301)});
  unsigned seed = 0;
  for (const Preset& character : characters()) {
    for (const int size : {1, 4, 8}) {
      SCOPED_TRACE(testing::Message() << character.name << ", seed " << ++seed << ", " << size << " followers");
      Play play = seed % 2 == 0 ? grand_tour(37) : keyboard_play(seed, 20);
      const Party open = party_of(play.preset(character).take(size));
      const Party walled = party_of(play.in(level).take(size));
      for (std::size_t member = 0; member < open.size(); ++member)
        apart.check(parting(open[member], walled[member]), who(open[member]));
    }
  }
}

TEST(N8, RandomTakesAgreeAt60And120Hz) {
  double parted = 0;
  std::string where;
  for (unsigned seed = 0; seed < 30; ++seed) {
    const Track track = keyboard_play(seed, 15).path();
    const Reading apart = parting(result_of(run_track(track, 60)), result_of(run_track(track, 120)));
    if (apart.value <= 0.25) continue;
    where += fmt::format("\nseed {}: {:.2f} m at {:.2f} s", seed, apart.value, apart.t.value_or(0));
    ++parted;
  }
  SCOPED_TRACE(where);
  upper_bound_on("takes_that_part", 1).check({parted});
}

}  // namespace
}  // namespace kite::test
