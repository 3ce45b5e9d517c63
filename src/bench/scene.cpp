#include "bench/scene.hpp"

#include "lab/dice.hpp"
#include "lab/player/player_model.hpp"
#include "lab/run/run_plan.hpp"

namespace kite::bench {
namespace {

using lab::navigation::Box;

constexpr double kFieldSide = 36;     // m
constexpr double kFieldPitch = 48;    // m, so that parties never meet
constexpr double kLongestErrand = 7;  // s

class Wanderer {
 public:
  Wanderer(lab::Navigator& level, const Box& field, Vec home, std::size_t number)
      : level_(level), field_(field), dice_(1, number) {
    const std::vector<Vec> way = way_from(home);
    model_ = lab::PlayerModel(
        {.position = way.empty() ? home : way.back(), .facing = dice_.between(-180, 180), .input = {}});
  }

  Pose step() {
    const lab::PlayerFrame& now = model_.frame();
    while (!corners_.empty() && glm::distance(corners_.front(), now.position) < 0.15 + 0.1 * speed_)
      corners_.erase(corners_.begin());
    seconds_left_ -= kTick;
    if (seconds_left_ <= 0 || (speed_ > 0 && corners_.empty())) choose_errand();
    lab::PlayerInput input;
    if (!corners_.empty()) input.velocity = lab::navigation::unit_or(corners_.front() - now.position, {}) * speed_;
    model_.step(input, tuning_, kTick, lab::LevelAt(&level_));
    return {now.position, now.facing};
  }

 private:
  std::vector<Vec> way_from(Vec from) {
    const Vec goal{dice_.between(field_.low.x, field_.high.x), dice_.between(field_.low.y, field_.high.y)};
    return level_.route_now(from, goal, lab::kPlayerRadius + 0.15).corners;
  }

  void choose_errand() {
    const bool stops = speed_ > 0 && dice_.one_in(2);
    speed_ = stops ? 0 : dice_.among({tuning_.walk_speed, tuning_.run_speed});
    seconds_left_ = stops ? dice_.between(0.5, 2.5) : dice_.between(2, kLongestErrand);
    corners_ = stops ? std::vector<Vec>() : way_from(model_.frame().position);
  }

  lab::Navigator& level_;
  Box field_;
  lab::Dice dice_;
  lab::PlayerTuning tuning_;
  lab::PlayerModel model_;
  std::vector<Vec> corners_;
  double speed_ = 0;
  double seconds_left_ = 0;
};

}  // namespace

lab::Take record(const Scene& scene) {
  const auto frame_of = [](const Pose& pose) {
    return lab::PlayerFrame{.position = pose.position, .facing = pose.facing, .input = {}};
  };
  lab::Runner runner = lab::start_run(frame_of(scene.poses[0][0]), 0, lab::kDefaultHz, {}, {}, kPartySize);
  for (const std::vector<Pose>& tick : scene.poses) runner.step(frame_of(tick[0]));
  return std::move(runner.take());
}

Scene make_scene(const lab::Level& level, std::size_t players, double seconds) {
  const auto ticks = static_cast<std::size_t>(seconds / kTick) + 1;
  Scene scene{std::make_shared<lab::Level>(level), {}, std::vector(ticks, std::vector<Pose>(players))};
  lab::Navigator navigator(level);
  Box walled;
  for (const auto* polygons : {&level.walls, &level.hazards}) {
    for (const lab::Polygon& polygon : *polygons) {
      for (const Vec corner : polygon) walled.include(corner);
    }
  }
  scene.shares_ground = !walled.is_empty();
  const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(players))));
  for (std::size_t player = 0; player < players; ++player) {
    const Vec centre = Vec(player % columns, player / columns) * kFieldPitch;
    const Box field = walled.is_empty() ? Box{centre, centre}.grown(kFieldSide / 2) : walled;
    scene.ground.include(field.grown(10));
    Wanderer wanderer(navigator, field, walled.is_empty() ? centre : level.spawn, player);
    for (std::vector<Pose>& tick : scene.poses) tick[player] = wanderer.step();
  }
  return scene;
}

Scene at_half_rate(const Scene& scene) {
  Scene slower{scene.level, scene.ground, {}, 2 * scene.dt, scene.shares_ground};
  for (std::size_t tick = 0; tick < scene.poses.size(); tick += 2) slower.poses.push_back(scene.poses[tick]);
  return slower;
}

Scene with_a_rest(Scene scene, double seconds) {
  const std::vector<Pose> last = scene.poses.back();
  scene.poses.insert(scene.poses.end(), static_cast<std::size_t>(seconds / scene.dt), last);
  return scene;
}

}  // namespace kite::bench
