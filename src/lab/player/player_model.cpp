#include "lab/player/player_model.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace kite::lab {
namespace {

constexpr double kDashTime = 0.12;   // s
constexpr double kSlowestDash = 40;  // m/s, so that even a short dash is no run
constexpr double kCameraWait = 1.5;  // s for which the camera stays where it was turned to, even on the move

}  // namespace

Json tuning_to_json(const PlayerTuning& tuning) { return fields_to<Json, PlayerTuning>(tuning, kTuningFields); }

PlayerTuning tuning_from_json(const JsonObject& object, PlayerTuning tuning) {
  return with_fields_from<PlayerTuning>(object, tuning, kTuningFields);
}

void PlayerModel::slide(Vec stride, double radius, const Navigator& level) {
  for (int wall = 0; wall < 3; ++wall) {
    const Hit hit = level.sweep(frame_.position, frame_.position + stride, radius, Blockers::kWalls);
    frame_.position += stride * hit.share;
    if (hit.share >= 1) return;
    stride *= 1 - hit.share;
    stride -= hit.normal * glm::dot(stride, hit.normal);
    frame_.velocity -= hit.normal * std::min(0.0, glm::dot(frame_.velocity, hit.normal));
  }
}

// The camera stays where it is put until the player next moves, and then swings in behind them.
void PlayerModel::turn_camera(const PlayerInput& input, double dt) {
  camera_wait_ = input.look != 0 ? kCameraWait : camera_wait_ - dt;
  camera_swings_ |= input.velocity != Vec(0) || input.turn != 0;
  if (camera_wait_ > 0 || input.holds_camera) camera_swings_ = false;

  double facing = frame_.view_facing() + input.look * dt;
  if (camera_swings_) {
    // A critically damped spring, solved exactly so that any tick rate gives the same swing.
    constexpr double kStiffness = 2 / kCameraSwingTime;
    const double error = wrap_degrees(facing - frame_.facing);
    const double drift = (camera_rate_ + kStiffness * error) * dt;
    const double decay = std::exp(-kStiffness * dt);
    facing = frame_.facing + (error + drift) * decay;
    camera_rate_ = (camera_rate_ - kStiffness * drift) * decay;
  } else {
    camera_rate_ = 0;
  }
  frame_.has_camera = true;
  frame_.camera_facing = wrap_degrees(facing);
}

const PlayerFrame& PlayerModel::step(const PlayerInput& input, const PlayerTuning& tuning, double dt,
                                     const Navigator* level, const Stance& stance) {
  turn_camera(input, dt);
  const bool steering = input.velocity != Vec(0);
  const double course = steering ? heading(input.velocity) : frame_.facing;
  const double most = tuning.turn_rate * dt;
  const double turn =
      steering || stance.facing ? wrap_degrees(stance.facing.value_or(course) - frame_.facing) : input.turn * dt;
  frame_.facing = wrap_degrees(frame_.facing + std::clamp(turn, -most, most));
  frame_.velocity += at_most(input.velocity - frame_.velocity, tuning.acceleration * dt);

  if (input.dash > 0 && dash_left_ == Vec(0)) {
    dash_left_ = direction(course) * input.dash;
    dash_speed_ = std::max(kSlowestDash, input.dash / kDashTime);
  }
  // A remainder too short to pass for a dash goes with the stride before it.
  const bool last_stride = glm::length(dash_left_) < 2 * dash_speed_ * dt;
  const Vec dash = last_stride ? dash_left_ : at_most(dash_left_, dash_speed_ * dt);
  dash_left_ -= dash;

  frame_.teleported = input.teleport > 0;
  const Vec stride = frame_.velocity * dt + dash + stance.sway;
  if (level == nullptr) {
    frame_.position += stride + direction(course) * input.teleport;
  } else {
    // A teleport, or a wall drawn on top of it, leaves the player on the nearest free ground.
    const Vec wanted = frame_.position + direction(course) * input.teleport;
    frame_.position = level->nearest_free(wanted, stance.radius - 1e-3, input.teleport + 20, Blockers::kWalls)
                          .value_or(frame_.position);
    slide(stride, stance.radius, *level);
  }
  frame_.input = input;
  return frame_;
}

}  // namespace kite::lab
