// The stage's party: who is in it, and each member's preset.
#include <algorithm>

#include "sandbox/session/stage.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

constexpr double kContextBlend = 1.5;  // s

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

int Stage::selected_in(const Setup& setup) const {
  return setup.presets.empty() || setup.presets.contains(selected) ? selected : setup.presets.begin()->first;
}

const FollowerFrame* Stage::selected_in(const Frame& frame) const {
  const FollowerFrame* found = frame.find(selected);
  return found != nullptr || frame.followers.empty() ? found : &frame.followers.front();
}

std::vector<int> Stage::edited_members() const { return edits_all ? party_.numbers() : std::vector{selected_member()}; }

Preset Stage::preset_in_play(int number) const {
  Preset preset = party_.document(number).preset;
  try {
    preset.set(show_.scenario_settings);
  } catch (const UserError&) {
    return party_.document(number).preset;  // the script's Min or Max cannot go with the designer's, which win
  }
  return preset;
}

// A scenario's extra followers join the party once the designer treats them as individuals.
void Stage::adopt_guests() { party_.grow_to(cast_size(), party_.numbers().front()); }

std::vector<int> Stage::begin_edit() {
  if (!edits_all) adopt_guests();
  return edited_members();
}

// Gives the commands that make the run's followers match the party.
void Stage::update_followers() {
  std::map<int, Preset> wanted;
  for (const int number : party_.cast(cast_size())) wanted.emplace(number, preset_in_play(number));
  const std::map<int, Preset> before = setup().presets;
  for (const auto& [number, preset] : before) {
    if (!wanted.contains(number)) runner_.command(RemoveFollower{number});
  }
  const Preset& first = wanted.begin()->second;
  const bool alike = std::ranges::all_of(wanted, [&](const auto& entry) { return entry.second == first; });
  for (const auto& [number, preset] : wanted) {
    if (!before.contains(number)) {
      runner_.command(AddFollower{number, preset});
    } else if (setup().presets.at(number) != preset) {
      runner_.command(change_to(preset, setup().presets, alike ? kEveryFollower : number, blend_));
    }
  }
  blend_ = 0;
}

void Stage::open(const PresetDocument& document) {
  for (const int number : begin_edit()) party_.member(number) = document;
  apply_edits_unless_held();
}

void Stage::set_preset(const Preset& preset) {
  for (const int number : begin_edit()) party_.member(number).take_values_of(preset);
  apply_edits_unless_held();
}

void Stage::set_values(const std::vector<Setting>& settings) {
  for (const int number : edited_members()) Preset(party_.document(number).preset).set(settings);  // may refuse
  for (const int number : begin_edit()) party_.member(number).preset.set(settings);
  std::erase_if(show_.scenario_settings,
                [&](const Setting& held) { return std::ranges::count(settings, held.key, &Setting::key) > 0; });
  apply_edits_unless_held();
}

void Stage::revert() {
  for (const int number : begin_edit()) party_.member(number).preset = party_.member(number).saved();
  apply_edits_unless_held();
}

void Stage::switch_context(std::size_t context) {
  if (context == party_.context) return;
  party_.context = context;
  blend_ = kContextBlend;
  apply_edits_unless_held();
}

void Stage::set_party(Party party) {
  if (party.size() != party_.size()) show_.followers = party.size();
  party_ = std::move(party);
  apply_edits_unless_held();
}

void Stage::describe(const std::string& name, const std::string& notes) {
  for (const int number : edits_all ? party_.twins_of(selected_member()) : begin_edit()) {
    party_.member(number).preset.name = name;
    party_.member(number).preset.notes = notes;
  }
}

void Stage::save_preset_as(const Path& path) {
  PresetDocument saved = document();
  saved.save_as(path);
  for (const int number : edits_all ? party_.twins_of(selected_member()) : begin_edit()) party_.member(number) = saved;
}

void Stage::set_followers(int count) {
  count = std::clamp(count, 1, int{KITE_MAX_FOLLOWERS});
  party_.grow_to(count, selected_member());
  while (party_.size() > count) party_.remove(party_.numbers().back());
  show_.followers = count;
  update_followers();
}

void Stage::add_member() {
  if (cast_size() == KITE_MAX_FOLLOWERS) throw UserError("a player may have 16 followers at most");
  adopt_guests();
  show_.followers = cast_size() + 1;
  const int newcomer = party_.cast(show_.followers).back();
  party_.grow_to(show_.followers, selected_member());
  update_followers();
  selected = newcomer;
}

void Stage::remove_member(int number) {
  if (cast_size() == 1 || !setup().presets.contains(number)) return;
  adopt_guests();
  show_.followers = cast_size() - 1;
  party_.remove(number);
  update_followers();
}

}  // namespace kite::sandbox
