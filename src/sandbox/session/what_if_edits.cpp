#include "sandbox/session/what_if_edits.hpp"

namespace kite::sandbox {

using namespace lab;

void WhatIfEdits::follow(const ProjectDocument::Change& change, const ProjectDocument& project, std::size_t context,
                         int level_id) {
  Changes changes = comparison_.what_if().changes();
  by_step_.try_emplace(change.step_before, changes);
  if (const auto known = by_step_.find(project.step()); change.is_undo && known != by_step_.end())
    return comparison_.set_what_if(known->second);
  const Design& before = change.before;
  for (int number = 0; number < KITE_MAX_FOLLOWERS; ++number) {
    const Member& was = before.party[number];
    const Member& now = project->party[number];
    if (was == now) continue;
    if (was.character.id() != now.character.id()) {
      changes.of(number) = {project.preset(number, context), {}};
      continue;
    }
    for (const Setting& setting : differences(before.preset(number, context), project.preset(number, context)))
      changes.of(number).add(setting);
  }
  // Saving may rename a level, which is no edit.
  const SharedLevel& level = project->level.level();
  const bool is_renamed = before.level.id() == project->level.id() && before.level.level()->name != level->name;
  if (project->level.id() == level_id && before.level.level() != level && !is_renamed) changes.level = level;
  set(changes, project.step());
}

void WhatIfEdits::follow_context(const ProjectDocument& project, std::size_t before, std::size_t context) {
  Changes changes = comparison_.what_if().changes();
  for (int number = 0; number < KITE_MAX_FOLLOWERS; ++number) {
    for (const Setting& setting : differences(project.preset(number, before), project.preset(number, context)))
      changes.of(number).add(setting);
  }
  by_step_.clear();  // they were for the other context
  set(changes, project.step());
}

void WhatIfEdits::set(const Changes& changes, int step) {
  comparison_.set_what_if(changes);
  by_step_[step] = changes;
}

void WhatIfEdits::end_review() {
  comparison_.set_what_if({});
  by_step_.clear();
  ++review_;
}

}  // namespace kite::sandbox
