// The sandbox's stand-in for a game's character controller.
#pragma once

#include <array>
#include <optional>

#include "lab/geometry.hpp"
#include "lab/io/number_field.hpp"
#include "lab/level/moving_parts.hpp"
#include "lab/navigation/level_at.hpp"

namespace kite::lab {

inline constexpr double kPlayerRadius = 0.3;     // m
inline constexpr double kCameraSwingTime = 0.4;  // s by which a camera that is left alone trails the player's facing

struct PlayerTuning {
  double walk_speed = 1.5;
  double run_speed = 5.5;
  double sprint_speed = 7;
  double acceleration = 20;
  double turn_rate = 720;
  double dash_distance = 8;
  bool operator==(const PlayerTuning&) const = default;
};

using TuningField = NumberField<PlayerTuning>;

inline constexpr std::array kTuningFields{
    TuningField{"walk_speed", "Walk", "m/s", "The player's speed with a direction key alone.",
                &PlayerTuning::walk_speed, 0.1, 100, 4},
    TuningField{"run_speed", "Run", "m/s", "The player's speed with Shift held, or the stick pushed all the way.",
                &PlayerTuning::run_speed, 0.1, 100, 10},
    TuningField{"sprint_speed", "Sprint", "m/s", "The player's speed with F or the right trigger held.",
                &PlayerTuning::sprint_speed, 0.1, 100, 14},
    TuningField{"acceleration", "Acceleration", "m/s²",
                "Higher makes the player start, stop and change course more sharply.", &PlayerTuning::acceleration, 0.5,
                10000, 60},
    TuningField{"turn_rate", "Turn rate", "°/s", "Higher makes the player face a new direction sooner.",
                &PlayerTuning::turn_rate, 10, 100000, 1440},
    TuningField{"dash_distance", "Dash", "m", "How far one dash carries the player.", &PlayerTuning::dash_distance, 0.5,
                1000, 25}};

Json tuning_to_json(const PlayerTuning& tuning);
// Reads the tuning's keys, and leaves any others to the caller.
PlayerTuning tuning_from_json(const JsonObject& object, PlayerTuning tuning = {});

// What a keyboard, a gamepad or a script asks for in one tick.
struct PlayerInput {
  Vec velocity{};
  double turn = 0;            // degrees/s, on the spot
  double dash = 0;            // m; starts a dash the way the player is heading
  double teleport = 0;        // m, likewise
  double look = 0;            // degrees/s that the camera is turned
  bool holds_camera = false;  // keeps it from swinging in behind the player
};

// What only a script asks for in one tick.
struct Stance {
  std::optional<double> facing;   // held whichever way the player goes
  Vec sway{};                     // m that the body shifts, which is no part of its velocity
  double radius = kPlayerRadius;  // against walls
  bool keeps_to_route = false;    // it takes no link that it happens on,
  std::optional<Place> landing;   // but crosses to this
};

struct PlayerFrame {
  Vec position{};
  Vec velocity{};
  double facing = 0;
  bool teleported = false;
  PlayerInput input;
  bool has_camera = false;  // false for a track or a script, which have none of their own
  double camera_facing = 0;
  double height = 0;
  bool has_height = true;  // if not, a run takes that of the floor that they walked to
  kite_motion ground{};    // that has carried them since the frame before. A run sets it

  Place place() const { return {position, height}; }
  void put_at(const Place& place) {
    position = place.position;
    height = place.height;
  }
  double view_facing() const { return has_camera ? camera_facing : facing; }
};

class PlayerModel {
 public:
  explicit PlayerModel(const PlayerFrame& start = {}) : frame_(start) {}

  const PlayerFrame& frame() const { return frame_; }
  bool is_crossing() const { return crossing_.has_value(); }
  // It slides along walls, rides platforms, and takes a link that it walks into. `level` is as at the end of the step.
  const PlayerFrame& step(const PlayerInput& input, const PlayerTuning& tuning, double dt,
                          const LevelAt& level = LevelAt(), const Stance& stance = {});

 private:
  void slide(Vec stride, double radius, const LevelAt& level);
  void ride(const LevelAt& level, double dt);
  std::optional<Place> link_ahead(Vec way, const LevelAt& level);
  void cross(Crossing& crossing, double most_turn, double dt);
  void turn_camera(const PlayerInput& input, double dt);

  PlayerFrame frame_;
  std::optional<Crossing> crossing_;
  std::optional<Vec> landed_at_;  // until it has stepped away
  Vec dash_left_{};
  double dash_speed_ = 0;
  bool camera_swings_ = false;
  double camera_rate_ = 0;  // degrees/s
  double camera_wait_ = 0;  // s until it may swing again
};

}  // namespace kite::lab
