#include "lab/player/script.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lab/level/json_shapes.hpp"

namespace kite::lab {
namespace {

constexpr double kLookRate = 240;  // degrees/s, turning on the spot

}  // namespace

Json script_to_json(const Script& script) {
  Json player = script.tuning == PlayerTuning() ? Json::object() : tuning_to_json(script.tuning);
  player["position"] = place_to_json(script.start.place(), script.start.height != 0);
  player["facing"] = script.start.facing;
  for (const ScriptStep& step : script.steps) {
    Json entry{{"move", step.speed}, {"seconds", step.seconds}};
    if (step.to) entry["to"] = place_to_json({*step.to, step.to_height.value_or(0)}, step.to_height.has_value());
    if (step.follows) entry["follow"] = kKeennessNames.at(static_cast<std::size_t>(*step.follows));
    if (step.seed != 1) entry["seed"] = step.seed;
    if (step.heading) entry["heading"] = *step.heading;
    if (step.facing) entry["facing"] = *step.facing;
    for (const auto& [key, value] : {std::pair{"curve", step.curve},
                                     {"weave_angle", step.weave_angle},
                                     {"sway", step.sway},
                                     {"dash", step.dash},
                                     {"teleport", step.teleport}}) {
      if (value != 0) entry[key] = value;
    }
    if (step.weave_angle != 0) entry["weave_hz"] = step.weave_hz;
    if (step.sway != 0) entry["sway_hz"] = step.sway_hz;
    if (step.radius != kPlayerRadius) entry["radius"] = step.radius;
    if (!step.caption.empty()) entry["caption"] = step.caption;
    player["steps"].push_back(entry);
  }
  return player;
}

double ScriptedPlayer::duration() const {
  double total = 0;
  for (const ScriptStep& step : script_.steps) total += step.seconds;
  return total;
}

void ScriptedPlayer::begin_next_step(PlayerInput& input) {
  const ScriptStep& step = script_.steps[steps_begun_++];
  step_start_ = step_end_;
  step_end_ += step.seconds;
  if (errand_ || (steps_begun_ > 1 && script_.steps[steps_begun_ - 2].follows)) heading_ = model_.frame().facing;
  errand_.reset();
  if (step.follows) escortee_ = Escortee(*step.follows, step.speed, static_cast<std::uint64_t>(step.seed));
  if (step.to) errand_.emplace(Place{*step.to, step.to_height.value_or(model_.frame().height)}, step.speed);
  heading_ = step.heading.value_or(heading_);
  input.dash += step.dash;
  input.teleport += step.teleport;
  if (!step.caption.empty()) caption_ = step.caption;
}

// For the tick whose middle is `seconds` into the step.
Stance ScriptedPlayer::stance_in(const ScriptStep& step, double seconds, double hz) const {
  const auto lean = [&](double time) { return step.sway * std::sin(radians(360 * step.sway_hz * time)); };
  const double shift = lean(seconds + 0.5 / hz) - lean(seconds - 0.5 / hz);
  return {step.facing, direction(heading_ + 90) * shift, step.radius, false, {}};
}

PlayerFrame ScriptedPlayer::frame(std::size_t tick, double hz) {
  if (tick == 0) {
    model_ = PlayerModel(script_.start);
    errand_.reset();
    steps_begun_ = 0;
    step_end_ = 0;
    heading_ = script_.start.facing;
    caption_ = script_.steps.front().caption;
    return model_.frame();
  }
  const double middle = (static_cast<double>(tick) - 0.5) / hz;  // of this tick, so that rounding never picks the step
  PlayerInput input;
  while (steps_begun_ < script_.steps.size() && middle > step_end_) begin_next_step(input);

  const ScriptStep& step = script_.steps[std::max<std::size_t>(steps_begun_, 1) - 1];
  heading_ += step.curve / hz;
  const double weave = step.weave_angle * std::sin(radians(360 * step.weave_hz * (middle - step_start_)));
  const LevelAt level(level_, static_cast<double>(tick) / hz);
  Stance stance = stance_in(step, middle - step_start_, hz);
  if (errand_) {
    if (!model_.is_crossing()) input.velocity = errand_->steer(model_.frame(), script_.tuning, level, 1 / hz, stance);
  } else if (step.follows) {
    if (!model_.is_crossing())
      input.velocity = escortee_.steer(model_.frame(), guide_, script_.tuning, level, 1 / hz, stance);
  } else if (step.speed > 0) {
    input.velocity = direction(heading_ + weave) * step.speed;
  } else if (step.heading || step.curve != 0) {
    const double rate = std::max(kLookRate, std::abs(step.curve));
    input.turn = std::clamp(wrap_degrees(heading_ - model_.frame().facing) * hz, -rate, rate);
  }
  PlayerFrame frame = model_.step(input, script_.tuning, 1 / hz, level, stance);
  frame.has_camera = false;  // nobody is there to turn one
  frame.camera_facing = 0;
  return frame;
}

}  // namespace kite::lab
