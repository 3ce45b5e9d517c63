#include "bench/savings.hpp"

#include <fmt/format.h>

#include "bench/kite_parties.hpp"
#include "bench/race.hpp"
#include "lab/run/ground_queries.hpp"

namespace kite::bench {
namespace {

constexpr int kTimedSeconds = 30;
constexpr int kSecondsToSettle = 20;  // far longer than a party takes, so that only rest is timed

// Parties that play a scene one simulated second at a time. Two worlds do so, one read back and one not, since reading
// the bodies costs the same however little they did.
class TimedScene {
 public:
  explicit TimedScene(Scene scene) : scene_(std::move(scene)) {}

  void skip(int seconds) {
    for (int second = 0; second < seconds; ++second) play_second();
    frames = unread = 0;
  }

  void play_second() {
    const std::size_t first = next_tick_;
    next_tick_ = std::min(first + static_cast<std::size_t>(std::lround(1 / scene_.dt)), scene_.poses.size());
    frames += seconds_for([&] {
      for (std::size_t tick = first; tick < next_tick_; ++tick) read_.parties.step(tick);
    });
    unread += seconds_for([&] {
      for (std::size_t tick = first; tick < next_tick_; ++tick) blind_.parties.step_blind(tick);
    });
  }

  const KiteParties& parties() const { return read_.parties; }

  double frames = 0;  // s of processor time for giving poses, stepping and reading bodies
  double unread = 0;  // the same without the reading

 private:
  struct Game {
    explicit Game(const Scene& scene)
        : navigator(scene.level),
          ground(lab::ground_queries(&navigator)),
          parties(scene, scene.players(), scene.level->is_open_ground() ? nullptr : &ground) {
      parties.begin_tick = [this] { navigator.begin_tick(); };
      navigator.walkable_outlines(kBodyRadius);  // bakes its mesh before the timing
    }

    lab::Navigator navigator;
    kite_ground ground;
    KiteParties parties;
  };

  Scene scene_;
  Game read_{scene_};
  Game blind_{scene_};
  std::size_t next_tick_ = 1;
};

// As many followers as race DetourCrowd there.
Scene errands_in(const lab::Level& level) {
  return make_scene(level, (level.is_open_ground() ? 1000 : 200) / kPartySize, kTimedSeconds);
}

// They take turns, as in race().
double share_of_cost(const lab::Level& level, TimedScene& lighter, TimedScene& usual) {
  for (int second = 0; second < kTimedSeconds; ++second) {
    lighter.play_second();
    usual.play_second();
  }
  const double scale = 1e6 / kTimedSeconds / static_cast<double>(usual.parties().positions.size());
  fmt::print("  {:<14}{:>7.1f} us against {:>6.1f} us: {:.2f}, or {:.2f} without reading the bodies\n",
             level.is_open_ground() ? "Open ground" : level.name, scale * lighter.frames, scale * usual.frames,
             lighter.frames / usual.frames, lighter.unread / usual.unread);
  return lighter.frames / usual.frames;
}

double time_rest(const lab::Level& level) {
  const Scene errands = errands_in(level);
  TimedScene moving(errands);
  TimedScene resting(with_a_rest(errands, kSecondsToSettle + kTimedSeconds));
  resting.skip(kTimedSeconds + kSecondsToSettle);
  const std::size_t idle = resting.parties().count_idle();
  const double share = share_of_cost(level, resting, moving);
  fmt::print("  {:<14}{} of {} were Idle as the rest began\n", "", idle, resting.parties().positions.size());
  return share;
}

double time_half_rate(const lab::Level& level) {
  const Scene errands = errands_in(level);
  TimedScene full(errands);
  TimedScene half(at_half_rate(errands));
  return share_of_cost(level, half, full);
}

}  // namespace

double rest_against_moving(const lab::Level& level) {
  fmt::print("At rest against on the move: cost for each follower and simulated second\n");
  const double in_the_open = time_rest({});
  if (!level.is_open_ground()) time_rest(level);
  return in_the_open;
}

double half_rate_against_full(const lab::Level& level) {
  fmt::print("30 Hz against 60 Hz: cost for each follower and simulated second\n");
  const double in_the_open = time_half_rate({});
  if (!level.is_open_ground()) time_half_rate(level);
  return in_the_open;
}

}  // namespace kite::bench
