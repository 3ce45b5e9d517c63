#include "lab/expect/manners.hpp"

#include <utility>

#include "lab/camera/game_camera.hpp"
#include "lab/expect/progress.hpp"

namespace kite::lab {
namespace {

constexpr double kUnderWay = 0.3;  // m/s

// False from a jump by the player, an order or a long way round, until it is within Max and has stopped closing in.
std::vector<bool> is_with_player(const Watched& run) {
  const Motion& motion = run.motion;
  const Series walk = walk_distance(run);
  std::vector<bool> with(run.take.size(), true);
  for (std::size_t tick = 1; tick < with.size(); ++tick) {
    const bool is_parted = !run.at(tick).follows() || run.is_carried(tick) ||
                           walk[tick] > motion.gap(tick) + run.reach() || motion.player.jumps_in(tick - 1, tick);
    const bool is_back = motion.gap(tick) <= run.reach() && motion.gap(tick) >= motion.gap(tick - 1);
    with[tick] = !is_parted && (with[tick - 1] || is_back);
  }
  return with;
}

// A wall or a ledge near the player may leave it no choice of place.
bool has_room(const Watched& run, std::size_t tick) {
  constexpr int kWays = 8;
  const Place player = run.player(tick).place();
  const LevelAt level = run.level(tick);
  const double reach = run.preset.get("distance.min") + run.radius();
  for (int way = 0; way < kWays; ++way) {
    const Vec to = player.position + direction(run.player(tick).facing + way * 360.0 / kWays) * reach;
    if (level.sweep(player, to, run.radius(), Blockers::kAll).hit.share < 1) return false;
  }
  return level.is_clear(run.at(tick).place(), player, run.radius());
}

// The player has walked up to it where it stood, as if to talk, and still faces it.
std::vector<bool> is_visited(const Watched& run) {
  constexpr double kFacing = 135;  // degrees from the player's rear axis
  const Motion& motion = run.motion;
  std::vector<bool> visited(run.take.size());
  for (std::size_t tick = 1; tick < visited.size(); ++tick) {
    const bool is_approached = motion.follower.speed(tick) < kUnderWay && motion.player.speed(tick) > kUnderWay;
    visited[tick] = (visited[tick - 1] || is_approached) &&
                    angle_from_rear(motion.offset(tick), motion.player_facing[tick]) > kFacing;
  }
  return visited;
}

// How long it has been free to take its place: in the open, with a player who holds a course and faces along it, or
// who has stopped and not turned since.
Series seconds_free(const Watched& run) {
  constexpr double kTurn = 30;  // degrees
  const Motion& motion = run.motion;
  const std::vector<bool> with = is_with_player(run);
  const std::vector<bool> visited = is_visited(run);
  double facing = motion.player_facing[0];  // as they last travelled
  return run.seconds_that([&](std::size_t tick) {
    const auto is_off = [&](double way) { return std::abs(wrap_degrees(way - motion.player_facing[tick])) > kTurn; };
    if (motion.player.speed(tick) > kUnderWay) facing = heading(motion.player.velocity[tick]);
    return with[tick] && !visited[tick] && !is_off(facing) && !is_off(motion.player_facing[run.earlier(tick, 1)]) &&
           has_room(run, tick);
  });
}

template <typename IsAmiss>
Series seconds_amiss(const Watched& run, const IsAmiss& is_amiss) {
  const Series free = seconds_free(run);
  return run.seconds_that([&](std::size_t tick) { return free[tick] > 0 && is_amiss(tick); });
}

}  // namespace

Series seconds_off_side(const Watched& run, double side) {
  constexpr double kInLine = 0.1;  // m
  return seconds_amiss(run, [&](std::size_t tick) {
    return side * glm::dot(run.motion.offset(tick), direction(run.motion.player_facing[tick] + 90)) < -kInLine;
  });
}

Series seconds_blocking_view(const Watched& run) {
  GameCamera camera(run.take, run.camera);
  return seconds_amiss(run, [&](std::size_t tick) { return camera.glance(tick, run.at(tick).place()).blocks_view; });
}

Series seconds_out_of_frame(const Watched& run) {
  GameCamera camera(run.take, run.camera);
  return seconds_amiss(run, [&](std::size_t tick) { return !camera.glance(tick, run.at(tick).place()).in_frame; });
}

Series shot_crossings(const Watched& run) {
  // A turn or a tight place can leave it on the wrong side of the shot. It has longer to get back to a side of its own.
  constexpr double kToClear = 2;   // s
  constexpr double kToReturn = 5;  // s
  const double own_side = run.preset.get("side.keep") * (run.preset.get("side.start") == 0 ? 1 : -1);
  const Series free = seconds_free(run);
  GameCamera camera(run.take, run.camera);
  double last_across = 0;
  return run.each_tick([&](std::size_t tick) {
    const CameraSpace seen(camera.pose(tick));
    const Vec player = seen(run.player(tick).position);
    const Vec follower = seen(run.at(tick).position());
    const double across = player.x * follower.y - player.y * follower.x;
    const bool crosses = across * last_across < 0 && follower.x > 0 && follower.x < player.x;
    last_across = across;
    return crosses && free[tick] > (across * own_side > 0 ? kToReturn : kToClear);
  });
}

Series following_distance(const Watched& run) {
  const std::vector<bool> with = is_with_player(run);
  return run.each_tick([&](std::size_t tick) { return with[tick] ? run.motion.gap(tick) : NAN; });
}

Series approach_distance(const Watched& run) {
  const Series free = seconds_free(run);
  const Motion& motion = run.motion;
  return run.each_tick([&](std::size_t tick) {
    const Vec outwards = motion.offset(tick) / std::max(motion.gap(tick), 1e-9);
    const double own = -glm::dot(motion.follower.velocity[tick], outwards);
    const double players = glm::dot(motion.player.velocity[tick], outwards);
    const bool closes_in = own > kUnderWay && own + players > 0 && players < kUnderWay;
    return free[tick] > 0 && closes_in ? motion.gap(tick) : NAN;
  });
}

Series start_delay(const Watched& run) {
  // Long enough for it to have answered all that came before.
  const double rest = run.preset.get("timing.reaction_delay") + 0.5;
  constexpr double kStep = 0.05;  // m
  const Motion& motion = run.motion;
  const Series stood = seconds_player_stands(run);
  const std::vector<Vec>& player = motion.player.position;
  const std::vector<Vec>& follower = motion.follower.position;
  std::size_t start = 0;  // the player's, while the follower has yet to answer it
  return run.each_tick([&](std::size_t tick) -> double {
    const std::size_t before = run.earlier(tick, rest);
    if (stood[tick] >= static_cast<double>(tick - before) / motion.hz &&
        glm::distance(player[tick], player[before]) < kStep &&
        glm::distance(follower[tick], follower[before]) < kStep / 10)
      start = tick;
    // To step aside is a reflex, and a dash or a teleport is no start.
    const bool is_other = !run.at(tick).follows() || motion.gap(tick) < motion.gap(start) - kStep ||
                          run.is_carried(tick) || motion.player.jumps_in(tick - std::min<std::size_t>(tick, 1), tick);
    if (is_other) start = 0;
    if (start == 0 || glm::distance(follower[tick], follower[start]) < kStep) return NAN;
    const std::size_t since = std::exchange(start, 0);
    const bool player_has_left = glm::distance(player[tick], player[since]) >= kStep;
    return player_has_left ? static_cast<double>(tick - since) / motion.hz : NAN;
  });
}

}  // namespace kite::lab
