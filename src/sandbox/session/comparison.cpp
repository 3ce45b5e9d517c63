#include "sandbox/session/comparison.hpp"

#include <algorithm>

#include "sandbox/language/language.hpp"

namespace kite::sandbox {

using namespace lab;

void Comparison::pin(std::string label, const Changes& pins) {
  if (ghosts_.size() == kMostGhosts) throw UserError(tr("four ghosts are pinned already; remove one first"));
  std::size_t colour = 0;
  while (std::ranges::count(ghosts_, colour, &Ghost::colour) > 0) ++colour;
  ghosts_.push_back({std::move(label), pins, colour, {}, {}});
}

void Comparison::pin(std::string label, const Setup& setup, int stand_in) {
  Changes pins(Pins{setup.presets.at(stand_in), {}});
  for (const auto& [number, preset] : setup.presets) pins.of(number).preset = preset;
  pin(std::move(label), pins);
}

bool Comparison::shows(const Alternative& alternative) const {
  return std::ranges::count(ghosts_, alternative.key, &Ghost::alternative) > 0;
}

void Comparison::toggle(const Alternative& alternative, const Preset& shown) {
  const bool was_on = shows(alternative);
  std::erase_if(ghosts_, [](const Ghost& ghost) { return !ghost.alternative.empty(); });
  if (was_on) return;
  const bool is_in_use = shown.get(alternative.key) != 0;
  pin(tr(is_in_use ? "The article's way" : alternative.label),
      Changes(Pins{std::nullopt, {{alternative.key, is_in_use ? 0.0 : 1.0}}}));
  ghosts_.back().alternative = alternative.key;
}

Changes Comparison::changes_for(const Ghost& ghost) const {
  Changes changes = what_if_.changes();
  for (int number = 0; number < KITE_MAX_FOLLOWERS; ++number) {
    const Pins& pinned = ghost.pins.of(number);
    if (pinned.preset) changes.of(number) = {pinned.preset, {}};
    for (const Setting& setting : pinned.settings) changes.of(number).add(setting);
  }
  return changes;
}

void Comparison::start_again() {
  what_if_ = {};
  for (Ghost& ghost : ghosts_) ghost.variant = {};
}

void Comparison::work_on(TickRange shown, const Take& source, const Budget& has_time) {
  if (has_what_if()) {
    what_if_.work_on(shown, source, has_time);
  } else {
    what_if_ = {};
  }
  for (Ghost& ghost : ghosts_) {
    ghost.variant.change(changes_for(ghost));
    ghost.variant.work_on(shown, source, has_time);
  }
}

void Comparison::work_on_the_rest(const Take& source, const Budget& has_time) {
  what_if_.work_on_the_rest(source, has_time);
  for (Ghost& ghost : ghosts_) ghost.variant.work_on_the_rest(source, has_time);
}

double Comparison::progress(const Take& source) const {
  double least = has_what_if() ? what_if_.progress(source) : 1;
  for (const Ghost& ghost : ghosts_) least = std::min(least, ghost.variant.progress(source));
  return least;
}

}  // namespace kite::sandbox
