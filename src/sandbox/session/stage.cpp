#include "sandbox/session/stage.hpp"

#include <algorithm>

namespace kite::sandbox {

using namespace lab;

Stage::Stage(double hz, const PlayerTuning& tuning) : tuning_(tuning), hz_(hz) { restart(); }

bool Stage::script_sets(const std::string& key) const {
  return std::ranges::count(show_.scenario_settings, key, &Setting::key) > 0;
}

bool Stage::has_ended() const {
  const std::size_t last = is_scripted() ? show_.path->last_tick(hz_) : static_cast<std::size_t>(kMaxSeconds * hz_);
  return take().last_tick() >= last;
}

Preset Stage::preset_in_play() const {
  Preset preset = document_.preset;
  try {
    preset.set(show_.scenario_settings);
  } catch (const UserError&) {
    return document_.preset;  // the script's Min or Max cannot go with the designer's, which win
  }
  return preset;
}

void Stage::play(RunPlan plan) {
  show_ = std::move(plan);
  restart();
}

void Stage::restart() {
  if (is_scripted()) {
    PlayerPath& path = *show_.path;
    runner_ = start_run(path.frame(0, hz_), path.start_time(), hz_, show_.tuning, preset_in_play(), show_.followers);
    runner_.take().title = show_.title;
    step_along(runner_, path);
    return;
  }
  PlayerFrame standing;
  standing.position = player_.frame().position;
  standing.facing = player_.frame().facing;
  player_ = PlayerModel(standing);
  runner_ = start_run(standing, 0, hz_, tuning_, document_.preset, followers_);
  runner_.step(standing);
}

void Stage::take_over() {
  if (!is_scripted()) return;
  show_ = {};
  player_ = PlayerModel(take().frame(take().last_tick()).player);
  runner_.take().title.clear();
  runner_.command(ShowCaption{});
  runner_.command(SetPlayer{tuning_});
  resize_party(followers_);
  set_preset(document_.preset);
}

void Stage::tick(const PlayerInput& input) {
  if (is_scripted()) {
    step_along(runner_, *show_.path);
  } else {
    runner_.step(player_.step(input, tuning_, 1 / hz_));
  }
}

void Stage::open(PresetDocument document) {
  document_ = std::move(document);
  set_preset(document_.preset);
}

void Stage::set_preset(const Preset& preset) {
  document_.preset = preset;
  const Preset in_play = preset_in_play();
  if (setup().presets.begin()->second != in_play) runner_.command(SetPreset{kEveryFollower, in_play});
}

void Stage::set_value(const Setting& setting) {
  Preset edited = document_.preset;
  edited.set({setting});
  runner_.command(SetValue{kEveryFollower, setting});
  document_.preset = edited;
  std::erase_if(show_.scenario_settings, [&](const Setting& held) { return held.key == setting.key; });
}

void Stage::describe(const std::string& name, const std::string& notes) {
  document_.preset.name = name;
  document_.preset.notes = notes;
}

void Stage::set_tuning(const PlayerTuning& tuning) {
  tuning_ = tuning;
  if (!is_scripted()) runner_.command(SetPlayer{tuning});
}

void Stage::set_followers(int count) {
  followers_ = show_.followers = std::clamp(count, 1, int{KITE_MAX_FOLLOWERS});
  resize_party(followers_);
}

void Stage::resize_party(int count) {
  const auto size = [&] { return static_cast<int>(setup().presets.size()); };
  while (size() > count) runner_.command(RemoveFollower{size() - 1});
  while (size() < count) runner_.command(AddFollower{size(), preset_in_play()});
}

}  // namespace kite::sandbox
