// The stage's player and level. Its party is in stage_party.cpp.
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

void Stage::play(RunPlan plan) {
  if (*plan.level != *level_.level()) level_ = LevelDocument(plan.level);
  show_ = std::move(plan);
  restart();
}

void Stage::restart() {
  if (is_scripted()) {
    PlayerPath& path = *show_.path;
    path.move_in(nullptr);  // the last take's navigator is about to go
    runner_ = start_run(path.frame(0, hz_), path.start_time(), hz_, show_.tuning, {}, 0, level_.level());
    update_followers();
    runner_.take().title = show_.title;
    step_along(runner_, path);
    return;
  }
  PlayerFrame standing;
  standing.position = player_.frame().position;
  standing.facing = player_.frame().facing;
  player_ = PlayerModel(standing);
  runner_ = start_run(standing, 0, hz_, tuning_, {}, 0, level_.level());
  update_followers();
  runner_.step(standing);
}

void Stage::enter(LevelDocument level) {
  level_ = std::move(level);
  ++entries_;
  show_ = {};
  PlayerFrame spawn;
  spawn.position = level_.level()->spawn;
  spawn.facing = level_.level()->spawn_facing;
  player_ = PlayerModel(spawn);
  restart();
}

void Stage::take_over() {
  if (!is_scripted()) return;
  show_ = {};
  player_ = PlayerModel(take().frame(take().last_tick()).player);
  runner_.take().title.clear();
  runner_.command(ShowCaption{});
  runner_.command(SetPlayer{tuning_});
  update_followers();
}

void Stage::tick(const PlayerInput& input) {
  if (is_scripted()) {
    step_along(runner_, *show_.path);
  } else {
    runner_.step(player_.step(input, tuning_, 1 / hz_, navigator()));
  }
}

void Stage::set_tuning(const PlayerTuning& tuning) {
  tuning_ = tuning;
  if (!is_scripted()) runner_.command(SetPlayer{tuning});
}

void Stage::edit_level(SharedLevel level) {
  LevelDocument edited = level_;
  edited.edit(std::move(level));
  change_level(std::move(edited));
}

void Stage::undo_level_edit() {
  LevelDocument earlier = level_;
  earlier.undo();
  change_level(std::move(earlier));
}

void Stage::redo_level_edit() {
  LevelDocument later = level_;
  later.redo();
  change_level(std::move(later));
}

void Stage::change_level(LevelDocument level) {
  if (level.level() == level_.level()) return;
  runner_.command(SetLevel{level.level()});
  level_ = std::move(level);
  if (navigator() == nullptr || is_scripted()) return;

  // A wall drawn over the player pushes them out.
  constexpr double kReach = 50;  // m
  PlayerFrame pushed = player_.frame();
  pushed.position =
      navigator()->nearest_free(pushed.position, kPlayerRadius, kReach, Blockers::kWalls).value_or(pushed.position);
  if (pushed.position != player_.frame().position) player_ = PlayerModel(pushed);
}

}  // namespace kite::sandbox
