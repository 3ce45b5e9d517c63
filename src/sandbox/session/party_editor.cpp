#include "sandbox/session/party_editor.hpp"

#include <algorithm>

#include "sandbox/language/language.hpp"

namespace kite::sandbox {

using namespace lab;

void recast(Member& member, const PresetDocument& character) {
  const std::uint32_t colour = member.look.colour;
  member.character = character;
  member.look = usual_look(character.file(), 0);
  member.look.colour = colour;
}

Preset PartyEditor::preset_before_changes() const {
  const std::size_t context = session_.selection.context;
  const PresetDocument& character = member().character;
  return project_->is_plain(context) ? character.saved() : in_context(character.preset, project_->contexts.at(context));
}

bool PartyEditor::shows_own_values() const {
  const Moment& moment = session_.moment;
  return moment.is_live() || (moment.preset() != nullptr && differences(*moment.preset(), preset()).empty());
}

std::vector<int> PartyEditor::edited() const {
  return session_.selection.edits_all ? project_->party.numbers() : std::vector{number()};
}

std::vector<int> PartyEditor::twins() const {
  return session_.selection.edits_all ? project_->party.twins_of(number()) : std::vector{number()};
}

void PartyEditor::take_in_guests(Design& design) const {
  design.party.grow_to(static_cast<int>(session_.stage.setup().presets.size()), design.party.numbers().front());
}

void PartyEditor::edit_each(const std::vector<int>& numbers, const std::function<void(Design&, int)>& command) {
  project_.edit([&](Design& design) {
    for (const int number : numbers) {
      if (!design.party.members.contains(number)) take_in_guests(design);
      if (design.party.members.contains(number)) command(design, number);
    }
  });
}

void PartyEditor::set_values(const std::vector<Setting>& settings) {
  // A what-if pins each value that was set, even where it was the designer's own already.
  const Moment& moment = session_.moment;
  const bool is_what_if = moment.is_reviewing() && !moment.setup().presets.empty();
  Changes changes = session_.comparison.what_if().changes();
  for (int number = 0; is_what_if && number < KITE_MAX_FOLLOWERS; ++number) {
    // Whoever has no member of its own plays as the first does.
    const bool stands_in = &project_->party[number] == &member() && project_->party.members.contains(moment.selected());
    if (!session_.selection.edits_all && number != moment.selected() && !stands_in) continue;
    for (const Setting& setting : settings) changes.of(number).add(setting);
  }
  if (is_what_if) changes.over(moment.original().setup_at(moment.tick()));  // may refuse
  edit_each(edited(),
            [&](Design& design, int number) { design.set_values(number, session_.selection.context, settings); });
  session_.stage.release(settings);
  if (is_what_if) return session_.what_if.set(changes, project_.step());
  if (!moment.is_reviewing()) session_.stage.catch_up();
}

void PartyEditor::set_preset(const Preset& values) {
  const std::size_t context = session_.selection.context;
  edit_each(edited(), [&](Design& design, int number) {
    design.set_values(number, context, differences(design.preset(number, context), values));
  });
}

void PartyEditor::cast(const PresetFile& file) {
  const PresetDocument character(file);
  edit_each(edited(), [&](Design& design, int number) { recast(design.party.members.at(number), character); });
}

void PartyEditor::revert() {
  const std::size_t context = session_.selection.context;
  edit_each(edited(), [&](Design& design, int number) {
    Member& member = design.party.members.at(number);
    if (design.is_plain(context)) member.character.preset = member.character.saved();
    member.in_contexts.erase(design.contexts.at(context).name);
  });
}

void PartyEditor::set_name(const std::string& name) {
  edit_each({number()}, [&](Design& design, int number) { design.party.members.at(number).name = name; });
}

void PartyEditor::set_look(const Look& look) {
  edit_each({number()}, [&](Design& design, int number) { design.party.members.at(number).look = look; });
}

void PartyEditor::describe_character(const std::string& name, const std::string& notes) {
  edit_each(twins(), [&](Design& design, int number) {
    Preset& preset = design.party.members.at(number).character.preset;
    preset.name = name;
    preset.notes = notes;
  });
}

void PartyEditor::save_character_as(const Path& path) {
  PresetDocument saved = member().character;
  const bool moves = saved.path() != path;
  saved.save_as(path);
  const std::vector<int> numbers =
      project_->party.members.contains(number()) ? twins() : project_->party.twins_of(number());
  project_.amend([&](Design& design) {
    for (const int number : numbers) design.party.members.at(number).character = saved;
  });
  if (moves) project_.mark_modified();
}

void PartyEditor::add() {
  const int count = static_cast<int>(session_.stage.setup().presets.size()) + 1;
  if (count > KITE_MAX_FOLLOWERS) throw UserError(tr("a player may have 16 followers at most"));
  int newcomer = 0;
  project_.edit([&](Design& design) {
    take_in_guests(design);
    newcomer = design.party.cast(count).back();
    design.party.grow_to(count, number());
  });
  session_.selection.member = newcomer;
}

void PartyEditor::remove(int number) {
  project_.edit([&](Design& design) {
    take_in_guests(design);
    design.remove_member(number);
  });
  session_.stage.dismiss_guests();
}

void PartyEditor::resize(int count) {
  count = std::clamp(count, 1, int{KITE_MAX_FOLLOWERS});
  project_.edit([&](Design& design) {
    design.party.grow_to(count, number());
    while (design.party.size() > count) design.remove_member(design.party.numbers().back());
  });
  session_.stage.dismiss_guests();
}

}  // namespace kite::sandbox
