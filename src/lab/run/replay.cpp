#include "lab/run/replay.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kite::lab {
namespace {

std::string describe(const Frame& recorded, const Frame& again) {
  for (const FollowerFrame& was : recorded.followers) {
    const FollowerFrame* now = again.find(was.follower);
    if (now == nullptr) return fmt::format("follower {} is missing", was.follower);
    if (same_bits({{}, {was}}, {{}, {*now}})) continue;
    if (was.place() == now->place() && was.why.state == now->why.state && to_vec(was.why.slot) == to_vec(now->why.slot))
      return fmt::format("follower {} is in the same place, but its motion, gaze or explanation differs", was.follower);
    return fmt::format(
        "follower {} was {} at ({}, {}) making for ({}, {}), and is now {} at ({}, {}) making for ({}, {})",
        was.follower, kite_state_name(was.why.state), was.body.position.x, was.body.position.y, was.why.slot.x,
        was.why.slot.y, kite_state_name(now->why.state), now->body.position.x, now->body.position.y, now->why.slot.x,
        now->why.slot.y);
  }
  return "the party is not the same";
}

}  // namespace

void Pins::add(const Setting& setting) {
  std::erase_if(settings, [&](const Setting& old) { return old.key == setting.key; });
  settings.push_back(setting);
}

Preset Pins::over(const Preset& recorded) const {
  Preset pinned = preset.value_or(recorded);
  if (!settings.empty()) pinned.set(settings);
  return pinned;
}

Setup Changes::over(Setup recorded) const {
  for (auto& [number, preset] : recorded.presets) preset = of(number).over(preset);
  if (level) recorded.level = level;
  return recorded;
}

Rerun::Rerun(const Take& source, Changes changes, std::size_t after_tick)
    : changes_(std::move(changes)),
      runner_(after_tick > 0 ? Runner(source, after_tick)
                             : Runner(source.frame(0).player, source.hz, source.start_time)),
      first_changed_tick_(take().size()) {
  if (after_tick == 0 && source.capture) runner_.replay_game(source.capture, !changes_.level);
  recorded_ = runner_.setup();
  runner_.take().title = source.title;
  runner_.take().made_by = kite_version();
  if (changes_.level) runner_.command(SetLevel{changes_.level});
  match_presets(0);
}

void Rerun::match_presets(double blend) {
  for (const auto& [number, preset] : changes_.over(recorded_).presets) {
    if (preset != runner_.setup().presets.at(number)) runner_.command(SetPreset{number, preset, blend});
  }
}

void Rerun::pass_on(const Action& action) {
  if (changes_.empty()) return runner_.command(action);
  recorded_.apply(action);
  std::visit(Overloaded{[&](const AddFollower& add) {
                          runner_.command(AddFollower{add.follower, changes_.of(add.follower).over(add.preset)});
                        },
                        [&](const SetPreset& set) { match_presets(set.blend); },
                        [&](const SetValue& /*set*/) { match_presets(0); },
                        [&](const SetLevel& /*set*/) {
                          if (!changes_.level) runner_.command(action);
                        },
                        [&](const auto& /*other*/) { runner_.command(action); }},
             action);
}

void Rerun::run_to(std::size_t tick, const Take& source, const Budget& has_time) {
  constexpr std::size_t kTicksPerAsking = 32;  // so many are always run, which keeps up with a live take
  for (std::size_t done = 1; take().size() <= tick; ++done) {
    const std::size_t next = take().size();
    for (const Command& command : source.commands_in(next, next + 1)) {
      within(fmt::format("with the values recorded at {:.2f} s", source.time_of(next)),
             [&] { pass_on(command.action); });
    }
    runner_.step(source.frame(next).player);
    if (done % kTicksPerAsking == 0 && has_time && !has_time()) return;
  }
}

std::size_t keyframe_tick(const Take& take, std::size_t tick) {
  const Keyframe* keyframe = take.keyframe_for(tick);
  return keyframe != nullptr ? keyframe->tick : 0;
}

Take simulate_again(const Take& take, const Pins& pins) {
  Rerun again(take, Changes(pins));
  again.run_to(take.last_tick(), take);
  again.runner().take().marks = take.marks;
  return std::move(again.runner().take());
}

Runner resume_at(const Take& take, std::size_t tick) {
  Rerun again(take, {}, keyframe_tick(take, tick));
  again.run_to(tick, take);
  return std::move(again.runner());
}

std::optional<Difference> first_difference(const Take& recorded, const Take& again) {
  for (std::size_t tick = 0; tick < recorded.size(); ++tick) {
    const Frame& was = recorded.frame(tick);
    const Frame& now = again.frame(tick);
    if (!same_bits(was, now)) return Difference{tick, describe(was, now)};
  }
  return std::nullopt;
}

}  // namespace kite::lab
