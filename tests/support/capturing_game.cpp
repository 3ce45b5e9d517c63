#include "support/capturing_game.hpp"

#include <gtest/gtest.h>

#include "lab/dice.hpp"
#include "lab/run/library_calls.hpp"
#include "lab/run/replay.hpp"
#include "lab/take/capture_file.hpp"
#include "lab/take/capture_take.hpp"

namespace kite::test {
namespace {

kite_world* empty_world() {
  kite_world* world = nullptr;
  require(kite_world_create(&world));
  return world;
}

}  // namespace

CapturingGame::CapturingGame(const Venue& venue, const Track& path, int party_size, Pacing pacing, double seconds)
    : world_(empty_world(), kite_world_destroy), host(world(), venue.game), path_(path), pacing_(pacing) {
  if (venue.level) host.enter(venue.level, 0);
  const kite_player_pose pose = pose_at(0);
  require(kite_player_add(world(), &pose, &player));
  require(kite_player_keep_history(world(), player, seconds));
  for (int seat = 0; seat < party_size; ++seat) add(seat);
}

void CapturingGame::add(int seat, const Preset& preset) {
  require(kite_follower_add(world(), player, preset.to_library().get(), &followers[seat]));
}

kite_player_pose CapturingGame::pose_at(double when) {
  constexpr double kFine = 1e6;  // Hz
  const PlayerFrame frame =
      path_.frame(static_cast<std::size_t>(std::lround(std::min(when, path_.duration()) * kFine)), kFine);
  kite_player_pose pose{};
  pose.size = sizeof pose;
  pose.position = to_c(frame.position);
  pose.facing = frame.facing;
  pose.height = frame.height;
  return pose;
}

void CapturingGame::play_until(double end, const std::function<void(kite_player_pose&)>& each_frame) {
  while (time < end - 1e-9) {
    const double dt = (1 + pacing_.unevenness * Dice(7, ++frames_).between(-1, 1)) / pacing_.hz;
    kite_player_pose pose = pose_at(time += dt);
    if (each_frame) each_frame(pose);
    require(kite_player_set_pose(world(), player, &pose));
    host.begin_step(followers, time, dt);
    require(kite_world_step(world(), dt));
    host.end_step(followers, dt);
  }
}

std::string CapturingGame::capture() const {
  std::size_t length = 0;
  require(kite_player_capture(world(), player, nullptr, 0, &length));
  std::string bytes(length, '\0');
  require(kite_player_capture(world(), player, bytes.data(), length, &length));
  return bytes;
}

Take take_from(const std::string& capture, const std::shared_ptr<const Level>& level) {
  return take_of(read_capture(capture, [](const std::string& warning) { ADD_FAILURE() << warning; }), level);
}

double worst_stray(const Take& take) {
  const Take again = simulate_again(take);
  double worst = 0;
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    for (const FollowerFrame& was : take.frame(tick).followers)
      worst = std::max(worst, gap_between(was.place(), again.frame(tick).find(was.follower)->place()));
  }
  return worst;
}

}  // namespace kite::test
