// The stage's player and level. Its party is in stage_party.cpp.
#include "sandbox/session/stage.hpp"

#include <algorithm>

namespace kite::sandbox {

using namespace lab;

Stage::Stage(double hz, const PlayerTuning& tuning, std::function<bool()> is_held)
    : is_held_(std::move(is_held)), tuning_(tuning), hz_(hz) {
  restart();
}

bool Stage::script_sets(const std::string& key) const {
  return std::ranges::count(show_.scenario_settings, key, &Setting::key) > 0;
}

bool Stage::has_ended() const {
  const std::size_t last = is_scripted() ? show_.path->last_tick(hz_) : take().ticks_in(kMaxSeconds);
  return take().last_tick() >= last;
}

void Stage::play(RunPlan plan) {
  if (*plan.level != *level_.level()) level_ = LevelDocument(plan.level);
  show_ = std::move(plan);
  restart();
}

void Stage::begin_take(Runner runner) {
  runner_ = std::move(runner);
  ++take_number_;
  was_driven_ = false;
}

void Stage::restart() {
  if (is_scripted()) {
    PlayerPath& path = *show_.path;
    path.move_in(nullptr);  // the last take's navigator is about to go
    begin_take(start_run(path.frame(0, hz_), path.start_time(), hz_, show_.tuning, {}, 0, level_.level()));
    update_followers();
    runner_.take().title = show_.title;
    step_along(runner_, path);
    return;
  }
  PlayerFrame standing;
  standing.put_at(player_.frame().place());
  standing.facing = player_.frame().facing;
  player_ = PlayerModel(standing);
  begin_take(start_run(standing, 0, hz_, tuning_, {}, 0, level_.level()));
  update_followers();
  runner_.step(standing);
}

void Stage::enter(LevelDocument level) {
  level_ = std::move(level);
  ++entries_;
  show_ = {};
  PlayerFrame spawn;
  spawn.put_at(level_.level()->spawn_place());
  spawn.facing = level_.level()->spawn_facing;
  player_ = PlayerModel(spawn);
  restart();
}

void Stage::take_over() {
  if (is_scripted()) take_the_controls();
}

void Stage::take_over(Runner runner, LevelDocument level) {
  level_ = std::move(level);
  begin_take(std::move(runner));
  was_driven_ = true;
  take_the_controls();
}

void Stage::take_the_controls() {
  show_ = {};
  player_ = PlayerModel(take().frame(take().last_tick()).player);
  runner_.take().title.clear();
  runner_.command(ShowCaption{});
  runner_.command(SetPlayer{tuning_});
  apply_edits();
}

void Stage::tick(const PlayerInput& input) {
  if (has_edits_to_apply_) apply_edits();
  if (is_scripted()) {
    step_along(runner_, *show_.path);
  } else {
    was_driven_ |= input.velocity != Vec(0);
    runner_.step(player_.step(input, tuning_, 1 / take().hz, runner_.level_ahead()));
  }
}

void Stage::give(const GiveOrder& order) {
  if (has_edits_to_apply_) apply_edits();
  if (setup().presets.contains(order.follower)) runner_.command(order);
  was_driven_ = true;
}

void Stage::set_tuning(const PlayerTuning& tuning) {
  tuning_ = tuning;
  if (!is_scripted()) runner_.command(SetPlayer{tuning});
}

void Stage::edit_level(SharedLevel level) {
  if (!level->is_open_ground()) const Navigator trial(level);  // it may refuse the level
  level_.edit(std::move(level));
  apply_edits_unless_held();
}

void Stage::apply_edits_unless_held() {
  has_edits_to_apply_ = true;
  if (!is_held_()) apply_edits();
}

void Stage::apply_edits() {
  update_level();
  update_followers();
  has_edits_to_apply_ = false;
}

void Stage::update_level() {
  if (level_.level() == setup().level || *level_.level() == *setup().level) return;
  runner_.command(SetLevel{level_.level()});
  if (navigator() == nullptr || is_scripted()) return;

  // A wall drawn over the player pushes them out.
  constexpr double kReach = 50;  // m
  PlayerFrame pushed = player_.frame();
  pushed.put_at(runner_.level_ahead()
                    .nearest_free(pushed.place(), kPlayerRadius, kReach, Blockers::kWalls)
                    .value_or(pushed.place()));
  if (pushed.position != player_.frame().position) player_ = PlayerModel(pushed);
}

}  // namespace kite::sandbox
