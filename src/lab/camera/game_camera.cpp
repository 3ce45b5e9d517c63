#include "lab/camera/game_camera.hpp"

#include <algorithm>

namespace kite::lab {
namespace {

constexpr double kLensRadius = 0.22;  // m that it keeps from walls
constexpr double kElbowRoom = 0.45;   // m from a wall at which it starts to give up its offset
constexpr double kSideTime = 0.5;     // s that that takes
constexpr double kReturnTime = 0.8;   // s to go all the way out again
constexpr double kBoomHz = 30;
constexpr double kCutawayRise = 1.25;  // m above the player's feet
constexpr std::size_t kMostSamples = 256;

bool is_cut(const Take& take, std::size_t from, std::size_t to) {
  constexpr double kFarthest = 5;  // m
  const Vec start = take.frame(from).player.position;
  for (std::size_t tick = from + 1; tick <= to; ++tick) {
    if (take.frame(tick).player.teleported) return true;
  }
  return glm::distance(start, take.frame(to).player.position) > kFarthest;
}

}  // namespace

double cutaway_height(const CameraRig& rig, double player_height) {
  return rig.is_fixed ? player_height + kCutawayRise : navigation::kEndless;
}

GameCamera::GameCamera(const Take& take, const CameraRig& rig, const std::shared_ptr<const Level>& level)
    : take_(take), rig_(rig), uses_takes_level_(!level), scenery_(level ? scenery_of(level) : nullptr) {}

void GameCamera::use_level_at(std::size_t tick) {
  if (samples_.size() > kMostSamples) samples_.clear();
  if (!uses_takes_level_) return;
  const std::size_t commands = take_.commands_in(0, tick + 1).size();
  if (commands == commands_seen_) return;
  commands_seen_ = commands;
  const std::shared_ptr<const Scenery> scenery = scenery_of(take_.setup_at(tick).level);
  if (scenery != scenery_) samples_.clear();
  scenery_ = scenery;
}

// Or was so lately that the camera is still on its way out.
bool GameCamera::is_near_walls(std::size_t tick) const {
  constexpr double kLately = 12;  // m
  return !rig_.is_fixed && scenery_->has_opaque_near(take_.frame(tick).player.position, rig_.distance + kLately);
}

GameCamera::Boom GameCamera::boom_at(std::size_t tick) const {
  const CameraPose free = camera_at(take_, tick, rig_);
  const Vec3 pivot = to_vec3(take_.frame(tick).player.place()) + Vec3(0, 0, kAimHeight);
  const Vec3 side{rotated({0, -rig_.offset}, free.facing), 0};
  return {pivot, Vec3(free.position, free.height) - side - pivot, side, free.facing};
}

double GameCamera::free_length(const Boom& boom, double side, double radius) const {
  if (rig_.is_fixed) return 1;
  return scenery_->sweep(boom.pivot, boom.pivot + boom.arm + boom.side * side, radius, navigation::kEndless);
}

// In a doorway or beside a wall, to stand straight behind the player is better than to stand close.
GameCamera::Sample& GameCamera::sample(std::size_t tick) {
  const auto [found, is_new] = samples_.try_emplace(tick);
  Sample& made = found->second;
  if (!is_new) return made;
  made.boom = boom_at(tick);
  double longest = -1;
  for (const double side : {1.0, 0.5, 0.0}) {
    const double length = free_length(made.boom, side, kElbowRoom);
    if (length > longest + 0.05) {
      longest = length;
      made.best_side = side;
    }
    if (length >= 1) break;
  }
  return made;
}

// Calls `visit(then, age)` for ticks on a fixed grid, from `tick` back as far as a cut. `age` is a share of `seconds`.
template <typename Visit>
void GameCamera::look_back(std::size_t tick, double seconds, const Visit& visit) const {
  const std::size_t stride = std::max<std::size_t>(1, take_.ticks_in(1 / kBoomHz));
  for (std::size_t later = tick, then = tick - tick % stride; !is_cut(take_, then, later); then -= stride) {
    const double age = static_cast<double>(tick - then) / take_.hz / seconds;
    if (age >= 1) return;
    visit(then, age);
    if (then == 0) return;
    later = then;
  }
}

// The share of the rig's offset that it keeps.
double GameCamera::side_at(std::size_t tick) {
  double given_up = 0;
  double total = 0;
  look_back(tick, kSideTime, [&](std::size_t then, double age) {
    const double weight = (age + 0.02) * (1 - age);
    given_up += weight * (1 - sample(then).best_side);
    total += weight;
  });
  return total > 0 ? 1 - given_up / total : sample(tick).best_side;
}

CameraPose GameCamera::pose_on(const Boom& boom, double side, double length) const {
  const Vec3 eye = boom.pivot + (boom.arm + boom.side * side) * length;
  return {Vec(eye), boom.facing, eye.z, rig_.pitch()};
}

// It pulls in at once, so that it is never behind a wall, and eases out.
CameraPose GameCamera::pose(std::size_t tick) {
  use_level_at(tick);
  if (!is_near_walls(tick)) return camera_at(take_, tick, rig_);
  const Boom& boom = sample(tick).boom;
  const double side = side_at(tick);
  double length = free_length(boom, side, kLensRadius);
  look_back(tick, kReturnTime, [&](std::size_t then, double age) {
    Sample& earlier = sample(then);
    if (!earlier.length) earlier.length = free_length(earlier.boom, side_at(then), kLensRadius);
    length = std::min(length, std::lerp(*earlier.length, 1.0, age * age * (3 - 2 * age)));
  });
  return pose_on(boom, side, length);
}

CameraPose GameCamera::pose_at(double time) {
  const double ticks = std::clamp((time - take_.start_time) * take_.hz, 0.0, static_cast<double>(take_.last_tick()));
  const auto next = static_cast<std::size_t>(std::ceil(ticks - 1e-6));
  const double back = static_cast<double>(next) - ticks;
  const CameraPose to = pose(next);
  if (back < 1e-6 || is_cut(take_, next - 1, next)) return to;
  const CameraPose from = pose(next - 1);
  return {to.position + (from.position - to.position) * back, blend_degrees(to.facing, from.facing, back),
          std::lerp(to.height, from.height, back), to.pitch};
}

Sighting GameCamera::among_walls(const CameraPose& camera, const Place& player, const Place& follower) const {
  Sighting sighting = lab::sight(camera, rig_, player, follower);
  if (!sighting.is_seen()) return sighting;
  const double ceiling = cutaway_height(rig_, player.height);
  const Vec3 up{0, 0, kBodyMiddle};
  if (follower.height > ceiling ||
      scenery_->sweep({camera.position, camera.height}, to_vec3(follower) + up, 0, ceiling) < 1)
    return {.in_frame = true, .hidden = true};
  if (!sighting.blocks_view) return sighting;
  const Vec3 start = to_vec3(player) + up;
  const double lane = scenery_->sweep(start, start + Vec3(direction(camera.facing) * kLaneLength, 0), 0, ceiling);
  return lab::sight(camera, rig_, player, follower, lane * kLaneLength);
}

double GameCamera::turn_by_trial(std::size_t tick, const Place& follower) {
  constexpr int kStep = 6;  // degrees
  constexpr int kHalvings = 4;
  const Place player = take_.frame(tick).player.place();
  const Boom boom = sample(tick).boom;
  const double side = side_at(tick);
  const auto finds_after = [&](double turn) {
    const Boom turned{
        boom.pivot, {rotated(boom.arm, turn), boom.arm.z}, {rotated(boom.side, turn), 0}, boom.facing + turn};
    return among_walls(pose_on(turned, side, free_length(turned, side, kLensRadius)), player, follower).is_seen();
  };
  const auto finds = [&](double turn) { return finds_after(turn) || finds_after(-turn); };
  for (int turn = kStep; turn <= 180; turn += kStep) {
    if (!finds(turn)) continue;
    double least = turn;
    for (int halving = 1; halving <= kHalvings; ++halving) {
      const double less = least - std::ldexp(kStep, -halving);
      if (finds(less)) least = less;
    }
    return least;
  }
  return 180;
}

Sighting GameCamera::glance(std::size_t tick, const Place& follower) {
  const CameraPose camera = pose(tick);
  return among_walls(camera, take_.frame(tick).player.place(), follower);
}

Sighting GameCamera::sight(std::size_t tick, const Place& follower) {
  const CameraPose camera = pose(tick);
  const Place player = take_.frame(tick).player.place();
  Sighting sighting = among_walls(camera, player, follower);
  if (sighting.is_seen()) return sighting;
  const double reach = std::max(glm::distance(player.position, follower.position),
                                glm::distance(player.position, camera.position) + kElbowRoom);
  const bool is_plain = camera.pitch == 0 && is_one_floor(player.height, follower.height) &&
                        !scenery_->has_opaque_near(player.position, reach);
  sighting.turn =
      is_plain ? turn_to_find(camera, rig_, player.position, follower.position) : turn_by_trial(tick, follower);
  return sighting;
}

}  // namespace kite::lab
