// The session's edits: what they do to the take on show, and undoing them.
#include <algorithm>

#include "sandbox/session/session.hpp"

namespace kite::sandbox {

using namespace lab;

Work Session::current_work() const { return {stage.party(), stage.level(), comparison.what_if().changes(), review_}; }

void Session::set_values(const std::vector<Setting>& settings) {
  note_edits();
  const Work before = current_work();
  Changes changes = before.what_if;
  if (is_reviewing() && !setup().presets.empty()) {
    const int selected = stage.selected_in(setup());
    for (int number = 0; number < KITE_MAX_FOLLOWERS; ++number) {
      if (!stage.edits_all && number != selected) continue;
      for (const Setting& setting : settings) changes.of(number).add(setting);
    }
    changes.over(original().setup_at(tick_));  // may refuse
  }
  stage.set_values(settings);
  comparison.set_what_if(changes);
  history_.note_edit(before);
  noted_ = current_work();
}

bool Session::shows_own_values() const {
  return is_live() || (shown_preset() != nullptr && differences(*shown_preset(), stage.document().preset).empty());
}

void Session::pin_differences(const Work& before) {
  if (!is_reviewing()) return;
  Changes changes = comparison.what_if().changes();
  for (int number = 0; number < KITE_MAX_FOLLOWERS; ++number) {
    if (before.party.members.contains(number) != stage.party().members.contains(number) && stage.edits_all) continue;
    const PresetDocument& was = before.party.document(number);
    const PresetDocument& now = stage.party().document(number);
    if (was.id() != now.id()) {
      changes.of(number) = {now.preset, {}};
      continue;
    }
    for (const Setting& setting : differences(was.preset, now.preset)) changes.of(number).add(setting);
  }
  const bool is_in_this_level = !replayed_ || replayed_->level_id == stage.level().id();
  if (is_in_this_level && before.level.id() == stage.level().id() && before.level.level() != stage.level().level())
    changes.level = stage.level().level();
  comparison.set_what_if(changes);
}

void Session::note_edits() {
  const LevelDocument& level = stage.level();
  if (level.id() != noted_.level.id()) history_.forget_level_edits(noted_.party);
  // Saving may rename a level, which is no edit.
  const bool level_edited = level.id() == noted_.level.id() && level.level() != noted_.level.level() &&
                            level.level()->name == noted_.level.level()->name;
  const bool edited = level_edited || !stage.party().plays_like(noted_.party);
  if (edited) history_.note_edit(noted_);
  if (edited || stage.party().context != noted_.party.context) pin_differences(noted_);
  noted_ = current_work();
}

void Session::end_gesture() {
  note_edits();
  history_.end_gesture();
}

void Session::forget_history() {
  history_ = {};
  noted_ = current_work();
}

void Session::go_to(const Work& work) {
  Party party = stage.party();
  party.go_back_to(work.party);
  stage.set_party(std::move(party));
  if (work.level.id() == stage.level().id() && work.level.level() != stage.level().level())
    stage.edit_level(work.level.level());
  if (work.review == review_ && is_reviewing()) {
    comparison.set_what_if(work.what_if);
  } else {
    pin_differences(noted_);
  }
  noted_ = current_work();
}

void Session::undo() {
  note_edits();
  if (history_.can_undo()) go_to(history_.undo(noted_));
}

void Session::redo() {
  note_edits();
  if (history_.can_redo()) go_to(history_.redo(noted_));
}

TickRange Session::ticks_on_show() const {
  constexpr double kTrail = 8;      // s
  constexpr double kFurthest = 60;  // s from the playhead; wider views fill in as the exact run gets there
  const Take& source = original();
  const auto before_playhead = [&](double seconds) { return tick_ - std::min(tick_, source.ticks_in(seconds)); };
  TickRange shown{std::min(plotted_.first, before_playhead(kTrail)), std::max(plotted_.last, tick_)};
  if (is_looping_) shown = {std::min(shown.first, range().first), std::max(shown.last, range().last)};
  return {std::max(shown.first, before_playhead(kFurthest)),
          std::min({shown.last, tick_ + source.ticks_in(kFurthest), source.last_tick()})};
}

void Session::work(const Budget& for_shown, const Budget& for_the_rest) {
  note_edits();
  comparison.work_on(ticks_on_show(), original(), for_shown);
  comparison.work_on_the_rest(original(), for_the_rest);
  if (!needs_keyframes() || !for_the_rest()) return;
  Take& opened = replayed_->take;
  if (!keyframer_) keyframer_ = std::make_unique<Rerun>(opened, Changes(), keyframe_tick(opened, opened.last_tick()));
  keyframer_->run_to(opened.last_tick(), opened, for_the_rest);
  const std::vector<Keyframe>& found = keyframer_->take().keyframes;
  opened.keyframes.insert(opened.keyframes.end(), found.begin() + std::ssize(opened.keyframes), found.end());
  replayed_->lacks_keyframes = keyframer_->take().size() < opened.size();
  if (!replayed_->lacks_keyframes) keyframer_.reset();
}

}  // namespace kite::sandbox
