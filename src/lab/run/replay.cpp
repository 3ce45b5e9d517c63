#include "lab/run/replay.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lab/run/runner.hpp"

namespace kite::lab {
namespace {

// The action as it stands under the pins; nothing if they replace it.
std::optional<Action> pinned(Action action, const Pins& pins) {
  const auto pin = [&](Preset& preset) {
    if (pins.preset) preset = *pins.preset;
    preset.set(pins.settings);
  };
  if (auto* add = std::get_if<AddFollower>(&action)) pin(add->preset);
  if (auto* set = std::get_if<SetPreset>(&action)) pin(set->preset);
  if (const auto* set = std::get_if<SetValue>(&action)) {
    if (pins.preset || std::ranges::count(pins.settings, set->setting.key, &Setting::key) > 0) return std::nullopt;
  }
  return action;
}

std::string describe(const Frame& recorded, const Frame& again) {
  for (const FollowerFrame& was : recorded.followers) {
    const FollowerFrame* now = again.find(was.follower);
    if (now == nullptr) return fmt::format("follower {} is missing", was.follower);
    if (same_bits({{}, {was}}, {{}, {*now}})) continue;
    return fmt::format(
        "follower {} was {} at ({}, {}) making for ({}, {}), and is now {} at ({}, {}) making for ({}, {})",
        was.follower, kite_state_name(was.why.state), was.body.position.x, was.body.position.y, was.why.slot.x,
        was.why.slot.y, kite_state_name(now->why.state), now->body.position.x, now->body.position.y, now->why.slot.x,
        now->why.slot.y);
  }
  return "the party is not the same";
}

}  // namespace

Take simulate_again(const Take& take, const Pins& pins) {
  Runner runner(take.frame(0).player, take.hz, take.start_time);
  runner.take().title = take.title;
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    for (const Command& command : take.commands_in(tick, tick + 1)) {
      within(fmt::format("with the values recorded at {:.2f} s", take.time_of(tick)), [&] {
        if (const std::optional<Action> action = pinned(command.action, pins)) runner.command(*action);
      });
    }
    runner.step(take.frame(tick).player);
  }
  return std::move(runner.take());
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
