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

void PlayerModel::slide(Vec stride, double radius, const LevelAt& level) {
  for (int wall = 0; wall < 3; ++wall) {
    const auto [hit, height] = level.sweep(frame_.place(), frame_.position + stride, radius, Blockers::kWalls);
    frame_.put_at({frame_.position + stride * hit.share, height});
    if (hit.share >= 1) return;
    stride *= 1 - hit.share;
    stride -= hit.normal * glm::dot(stride, hit.normal);
    frame_.velocity -= hit.normal * std::min(0.0, glm::dot(frame_.velocity, hit.normal));
  }
}

void PlayerModel::ride(const LevelAt& level, double dt) {
  const kite_motion ground = level.motion_under(frame_.place(), dt);
  if (is_still(ground)) return;
  frame_.put_at({frame_.position + to_vec(ground.velocity) * dt, frame_.height + ground.climb_rate * dt});
  frame_.facing = wrap_degrees(frame_.facing + ground.turn_rate * dt);
  frame_.camera_facing = wrap_degrees(frame_.camera_facing + ground.turn_rate * dt);
}

// It must be heading across the link, or, for a ladder that goes straight up or down, onto it.
std::optional<Place> PlayerModel::link_ahead(Vec way, const LevelAt& level) {
  constexpr double kReach = 0.5;  // m
  if (landed_at_ && glm::distance(*landed_at_, frame_.position) > kReach) landed_at_.reset();
  if (way == Vec(0)) return std::nullopt;
  for (const Link& link : level.links()) {
    if (gap_between(frame_.place(), link.from) > kReach) continue;
    const Vec across = link.to.position - link.from.position;
    const bool is_upright = glm::length(across) < kReach;
    const Vec toward = is_upright ? link.from.position - frame_.position : across;
    if (!(is_upright && landed_at_) && glm::dot(way, toward) > 0.6 * glm::length(way) * glm::length(toward))
      return link.to;
  }
  return std::nullopt;
}

void PlayerModel::cross(Crossing& crossing, double most_turn, double dt) {
  const double turn = wrap_degrees(crossing.facing().value_or(frame_.facing) - frame_.facing);
  frame_.facing = wrap_degrees(frame_.facing + std::clamp(turn, -most_turn, most_turn));
  frame_.put_at(crossing.advance(dt));
  frame_.velocity = dash_left_ = {};
  frame_.teleported = false;
  landed_at_ = frame_.position;
  if (crossing.is_over()) crossing_.reset();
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
                                     const LevelAt& level, const Stance& stance) {
  frame_.input = input;
  turn_camera(input, dt);
  if (!crossing_) {
    ride(level, dt);
    const std::optional<Place> landing = stance.keeps_to_route ? stance.landing : link_ahead(input.velocity, level);
    if (landing) crossing_.emplace(frame_.place(), *landing);
  }
  if (crossing_) {
    cross(*crossing_, tuning.turn_rate * dt, dt);
    return frame_;
  }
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
  if (level.is_open_ground()) {
    frame_.position += stride + direction(course) * input.teleport;
  } else {
    // A teleport, or a wall drawn on top of it, leaves the player on the nearest free ground.
    const Place wanted{frame_.position + direction(course) * input.teleport, frame_.height};
    frame_.put_at(level.nearest_free(wanted, stance.radius - 1e-3, input.teleport + 20, Blockers::kWalls)
                      .value_or(frame_.place()));
    slide(stride, stance.radius, level);
  }
  frame_.has_height = true;
  return frame_;
}

}  // namespace kite::lab
