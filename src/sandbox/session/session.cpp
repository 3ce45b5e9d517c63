#include "sandbox/session/session.hpp"

#include <algorithm>

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kLongestFrame = 0.25;  // s; after a stall the world carries on rather than leaping ahead
constexpr double kLongestGlide = 3;     // m in one tick; further is a jump, and is not drawn in between

void blend(kite_vec2& to, kite_vec2 from, double share) {
  const Vec stride = to_vec(to) - to_vec(from);
  if (glm::length(stride) < kLongestGlide) to = {from.x + stride.x * share, from.y + stride.y * share};
}

}  // namespace

Frame Session::frame_to_draw() const {
  Frame frame = take().frame(tick_);
  if (paused || tick_ == 0) return frame;
  const Frame& before = take().frame(tick_ - 1);
  kite_vec2 player{frame.player.position.x, frame.player.position.y};
  blend(player, {before.player.position.x, before.player.position.y}, partial_tick_);
  frame.player.position = to_vec(player);
  frame.player.facing = blend_degrees(before.player.facing, frame.player.facing, partial_tick_);
  for (FollowerFrame& follower : frame.followers) {
    const FollowerFrame* was = before.find(follower.follower);
    if (was == nullptr) continue;
    blend(follower.body.position, was->body.position, partial_tick_);
    follower.body.facing = blend_degrees(was->body.facing, follower.body.facing, partial_tick_);
    for (const auto point : {&kite_explanation::slot, &kite_explanation::other_slot, &kite_explanation::fan_origin,
                             &kite_explanation::seen_position}) {
      blend(follower.why.*point, was->why.*point, partial_tick_);
    }
  }
  return frame;
}

const Setup& Session::setup() const {
  if (is_live()) return stage.setup();
  const std::span<const Command> commands = take().commands_in(0, tick_ + 1);
  if (commands.size() < past_commands_) past_commands_ = 0;
  if (past_commands_ == 0) past_setup_ = {};
  for (; past_commands_ < commands.size(); ++past_commands_) past_setup_.apply(commands[past_commands_].action);
  return past_setup_;
}

const Navigator* Session::navigator() const {
  const SharedLevel& level = setup().level;
  if (level == stage.setup().level) return stage.navigator();
  if (level != past_level_) past_navigator_ = level->is_open_ground() ? nullptr : std::make_unique<Navigator>(*level);
  past_level_ = level;
  return past_navigator_.get();
}

const Preset* Session::shown_preset() const {
  const std::map<int, Preset>& presets = setup().presets;
  if (presets.empty()) return nullptr;
  return &(presets.contains(stage.selected) ? presets.find(stage.selected) : presets.begin())->second;
}

void Session::show(bool replaying, std::size_t tick) {
  replaying_ = replaying;
  tick_ = tick;
  past_commands_ = 0;
}

void Session::advance(double seconds, const PlayerInput& input) {
  const bool steers = input.velocity != Vec(0) || input.turn != 0 || input.dash > 0 || input.teleport > 0;
  const bool steered = input_.velocity != Vec(0) || input_.turn != 0;
  // Only a fresh touch takes over, so that pausing with a key still held does pause.
  if (steers && !steered) drive();
  input_ = {input.velocity, input.turn, std::max(input.dash, input_.dash), std::max(input.teleport, input_.teleport)};
  if (paused) return;
  partial_tick_ += std::min(seconds, kLongestFrame) * speed * take().hz;
  for (; partial_tick_ >= 1 && !paused; partial_tick_ -= 1) next_tick();
  if (paused) partial_tick_ = 0;
}

void Session::next_tick() {
  if (tick_ < take().last_tick()) {
    ++tick_;
  } else if (replaying_) {
    paused = true;
  } else if (!stage.has_ended()) {
    stage.tick(input_);
    input_.dash = input_.teleport = 0;
    ++tick_;
  } else if (is_recording_) {
    stop_recording();
  } else if (!tour_.empty()) {
    skip_in_tour();
  } else {
    stage.restart();
    show(false, 0);
  }
}

void Session::seek(std::size_t tick) { tick_ = std::min(tick, take().last_tick()); }

void Session::step(int ticks) {
  if (ticks < 0) seek(tick_ - std::min(tick_, static_cast<std::size_t>(-ticks)));
  for (; ticks > 0; --ticks) next_tick();
  paused = true;
}

void Session::toggle_pause() {
  paused = !paused;
  if (!paused && replaying_ && tick_ == take().last_tick()) seek(0);
}

void Session::go_live() {
  show(false, stage.take().last_tick());
  paused = false;
}

void Session::drive() {
  tour_.clear();
  stage.take_over();
  go_live();
}

void Session::enter(LevelDocument level) {
  if (is_recording_) stop_recording();
  tour_.clear();
  stage.enter(std::move(level));
  go_live();
}

void Session::play(RunPlan plan) {
  if (is_recording_) stop_recording();
  tour_.clear();
  stage.play(std::move(plan));
  go_live();
}

void Session::play_tour(const std::vector<Path>& scenarios) {
  if (is_recording_) stop_recording();
  tour_ = scenarios;
  tour_index_ = 0;
  if (!tour_.empty()) play_tour_stop();
}

void Session::skip_in_tour() {
  if (tour_.empty()) return;
  tour_index_ = (tour_index_ + 1) % tour_.size();
  play_tour_stop();
}

void Session::play_tour_stop() {
  RunOptions options;
  options.scenario = to_text(tour_[tour_index_]);
  stage.play(plan_run(options, [](const std::string& /*warning*/) {}));
  go_live();
}

void Session::start_recording() {
  tour_.clear();
  stage.restart();
  go_live();
  is_recording_ = true;
}

void Session::stop_recording() {
  open_recording(stage.take());
  recording_unsaved_ = true;
  paused = true;
  seek(take().last_tick());
}

void Session::replay() {
  if (is_recording_) stop_recording();
  show(recording_ != nullptr, 0);
  paused = false;
}

void Session::open_recording(Take take) {
  recording_ = std::make_unique<Take>(std::move(take));
  is_recording_ = recording_unsaved_ = paused = false;
  show(true, 0);
}

}  // namespace kite::sandbox
