#include "sandbox/session/stage.hpp"

#include <algorithm>

namespace kite::sandbox {

using namespace lab;

namespace {

// One value where that is all, which is smaller to record and says more in the timeline.
Action change_to(const Preset& wanted, const std::map<int, Preset>& presets, int follower, double blend) {
  const std::vector<Setting> changed =
      differences(follower == kEveryFollower ? presets.begin()->second : presets.at(follower), wanted);
  const auto is_enough = [&](const auto& entry) {
    if (follower != kEveryFollower && follower != entry.first) return true;
    return entry.second.name == wanted.name && entry.second.notes == wanted.notes &&
           entry.second.unknown_keys == wanted.unknown_keys && differences(entry.second, wanted) == changed;
  };
  if (blend == 0 && changed.size() == 1 && std::ranges::all_of(presets, is_enough))
    return SetValue{follower, changed[0]};
  return SetPreset{follower, wanted, blend};
}

}  // namespace

Stage::Stage(double hz, const ProjectDocument& project, const Selection& selection)
    : project_(project), selection_(selection), hz_(hz) {
  restart();
}

bool Stage::has_ended() const {
  const std::size_t last = is_scripted() ? script_.path->last_tick(hz_) : take().ticks_in(kMaxSeconds);
  return take().last_tick() >= last;
}

void Stage::release(const std::vector<Setting>& values) {
  const auto is_released = [&](const Setting& held) { return std::ranges::count(values, held.key, &Setting::key) > 0; };
  is_behind_ |= std::erase_if(script_.scenario_settings, is_released) > 0;
}

void Stage::dismiss_guests() {
  script_.followers = 1;
  update_followers();
}

void Stage::visit(const SharedLevel& level) {
  const Level& own = *project_->level.level();
  if (*level == own) {
    visited_.reset();
  } else if (!visited_ || *visited_->level() != *level) {
    visited_ = LevelDocument(level);
  }
}

void Stage::play(RunPlan plan) {
  visit(plan.level);
  script_ = std::move(plan);
  restart();
}

void Stage::begin_take(Runner runner) {
  runner_ = std::move(runner);
  ++take_number_;
  played_in_ = level().id();
  was_driven_ = false;
}

void Stage::restart() {
  if (is_scripted()) {
    PlayerPath& path = *script_.path;
    path.move_in(nullptr);  // the last take's navigator is about to go
    begin_take(start_run(path.frame(0, hz_), path.start_time(), hz_, script_.tuning, {}, 0, level().level()));
    update_followers();
    runner_.take().title = script_.title;
    step_along(runner_, path);
    return;
  }
  PlayerFrame standing;
  standing.put_at(player_.frame().place());
  standing.facing = player_.frame().facing;
  player_ = PlayerModel(standing);
  begin_take(start_run(standing, 0, hz_, project_->player, {}, 0, level().level()));
  update_followers();
  runner_.step(standing);
}

void Stage::enter() {
  visited_.reset();
  ++entries_;
  script_ = {};
  PlayerFrame spawn;
  spawn.put_at(level().level()->spawn_place());
  spawn.facing = level().level()->spawn_facing;
  player_ = PlayerModel(spawn);
  restart();
}

void Stage::take_over() {
  if (is_scripted()) take_the_controls();
}

void Stage::take_over(Runner runner, std::optional<LevelDocument> visited) {
  visited_ = std::move(visited);
  begin_take(std::move(runner));
  was_driven_ = true;
  take_the_controls();
}

void Stage::take_the_controls() {
  script_ = {};
  player_ = PlayerModel(take().frame(take().last_tick()).player);
  runner_.take().title.clear();
  runner_.command(ShowCaption{});
  is_behind_ = true;
  catch_up();
}

void Stage::tick(const PlayerInput& input) {
  catch_up();
  if (is_scripted()) {
    step_along(runner_, *script_.path);
  } else {
    was_driven_ |= input.velocity != Vec(0);
    runner_.step(player_.step(input, project_->player, 1 / take().hz, runner_.level_ahead()));
  }
}

void Stage::give(const GiveOrder& order) {
  catch_up();
  if (setup().presets.contains(order.follower)) runner_.command(order);
  was_driven_ = true;
}

void Stage::note_change(double blend) {
  if (visited_ && visited_->id() == project_->level.id()) visited_.reset();  // the project has taken it in
  is_behind_ = true;
  blend_ = std::max(blend_, blend);
}

void Stage::catch_up() {
  if (!std::exchange(is_behind_, false)) return;
  if (!is_scripted() && setup().tuning != project_->player) runner_.command(SetPlayer{project_->player});
  update_level();
  update_followers();
}

void Stage::update_level() {
  const SharedLevel& wanted = level().level();
  if (wanted == setup().level || *wanted == *setup().level) return;
  runner_.command(SetLevel{wanted});
  if (navigator() == nullptr || is_scripted()) return;

  // A wall drawn over the player pushes them out.
  constexpr double kReach = 50;  // m
  PlayerFrame pushed = player_.frame();
  pushed.put_at(runner_.level_ahead()
                    .nearest_free(pushed.place(), kPlayerRadius, kReach, Blockers::kWalls)
                    .value_or(pushed.place()));
  if (pushed.position != player_.frame().position) player_ = PlayerModel(pushed);
}

Preset Stage::preset_in_play(int number) const {
  if (lends_character_to(number)) return script_.preset(number);
  const Preset& own = project_.preset(number, selection_.context);
  Preset preset = own;
  try {
    preset.set(script_.scenario_settings);
  } catch (const UserError&) {
    return own;  // the script's Min or Max cannot go with the designer's, which win
  }
  return preset;
}

// Gives the commands that make the run's followers match the party, and the guests that a script asks for.
void Stage::update_followers() {
  std::map<int, Preset> wanted;
  for (const int number : project_->party.cast(std::max(script_.followers, project_->party.size())))
    wanted.emplace(number, preset_in_play(number));
  const std::map<int, Preset> before = setup().presets;
  for (const auto& [number, preset] : before) {
    if (!wanted.contains(number)) runner_.command(RemoveFollower{number});
  }
  const Preset& first = wanted.begin()->second;
  const bool alike = std::ranges::all_of(wanted, [&](const auto& entry) { return entry.second == first; });
  for (const auto& [number, preset] : wanted) {
    if (!before.contains(number)) {
      runner_.command(AddFollower{number, preset});
    } else if (!differences(setup().presets.at(number), preset).empty()) {
      runner_.command(change_to(preset, setup().presets, alike ? kEveryFollower : number, blend_));
    }
  }
  blend_ = 0;
}

}  // namespace kite::sandbox
