// A player who follows written steps.
#pragma once

#include <optional>
#include <vector>

#include "lab/player/errand.hpp"
#include "lab/player/player_path.hpp"

namespace kite::lab {

struct ScriptStep {
  double seconds = 0;
  double speed = 0;
  std::optional<double> heading;  // kept from the step before if absent. At speed 0, the way to turn on the spot
  double curve = 0;               // degrees/s added to the heading
  double weave_angle = 0;         // degrees to either side of it
  double weave_hz = 1;
  double dash = 0;  // m, at the start of the step
  double teleport = 0;
  std::optional<double> facing;  // held for this step, to strafe or back up
  double sway = 0;               // m to either side of the heading, as an idle animation does
  double sway_hz = 1;
  double radius = kPlayerRadius;      // against walls; less slips through gaps that a follower cannot
  std::string caption;                // kept from the step before if empty
  std::optional<Vec> to{};            // in place of a heading: it goes there by a route, and stands
  std::optional<double> to_height{};  // by default, that of the floor that it starts the step on
  std::optional<Keenness> follows{};  // in place of a heading: it goes after the leader
  int seed = 1;                       // of its whims, as it does
};

struct Script {
  PlayerFrame start;
  PlayerTuning tuning;
  std::vector<ScriptStep> steps;
};

// A scenario's "player".
Json script_to_json(const Script& script);

class ScriptedPlayer final : public PlayerPath {
 public:
  explicit ScriptedPlayer(Script script) : script_(std::move(script)) {}

  std::unique_ptr<PlayerPath> copy() const override { return std::make_unique<ScriptedPlayer>(*this); }
  double duration() const override;
  PlayerFrame frame(std::size_t tick, double hz) override;
  void move_in(const Navigator* level) override { level_ = level; }
  void watch(const std::optional<Guide>& guide) override { guide_ = guide; }
  std::string caption() const override { return caption_; }

 private:
  void begin_next_step(PlayerInput& input);
  Stance stance_in(const ScriptStep& step, double seconds, double hz) const;

  Script script_;
  PlayerModel model_;
  std::optional<Errand> errand_;
  Escortee escortee_{Keenness::kKeen, 0, 0};
  std::optional<Guide> guide_;
  const Navigator* level_ = nullptr;
  std::size_t steps_begun_ = 0;
  double step_start_ = 0;
  double step_end_ = 0;
  double heading_ = 0;
  std::string caption_;
};

}  // namespace kite::lab
