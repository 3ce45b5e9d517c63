#include "lab/take/setup.hpp"

#include "lab/io/language.hpp"

namespace kite::lab {
namespace {

using Presets = std::map<int, Preset>;

void require_member(const Presets& presets, int follower) {
  if (!presets.contains(follower)) throw UserError(tr("follower {} is not in the party", follower));
}

template <typename Change>
void change_presets(Presets& presets, int follower, const Change& change) {
  if (follower != kEveryFollower) require_member(presets, follower);
  Presets changed = presets;
  for (auto& [number, preset] : changed) {
    if (follower == kEveryFollower || follower == number) change(preset);
  }
  presets = std::move(changed);
}

}  // namespace

void Setup::apply(const Action& action) {
  std::visit(
      Overloaded{[&](const AddFollower& add) {
                   if (add.follower >= KITE_MAX_FOLLOWERS)
                     throw UserError(tr("a player may have 16 followers at most"));
                   if (!presets.emplace(add.follower, add.preset).second)
                     throw UserError(tr("follower {} is in the party already", add.follower));
                 },
                 [&](const RemoveFollower& remove) {
                   require_member(presets, remove.follower);
                   presets.erase(remove.follower);
                 },
                 [&](const SetPreset& set) {
                   change_presets(presets, set.follower, [&](Preset& preset) { preset = set.preset; });
                 },
                 [&](const SetValue& set) {
                   change_presets(presets, set.follower, [&](Preset& preset) { preset.set({set.setting}); });
                 },
                 [&](const SetPlayer& set) { tuning = set.tuning; }, [&](const SetLevel& set) { level = set.level; },
                 [&](const GiveOrder& order) { require_member(presets, order.follower); },
                 [&](const ShowCaption& show) { caption = show.text; }},
      action);
}

}  // namespace kite::lab
