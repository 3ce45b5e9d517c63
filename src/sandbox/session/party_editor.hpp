// The commands that change the party, aimed at whoever is selected, in the context in hand.
#pragma once

#include "sandbox/session/session.hpp"

namespace kite::sandbox {

// Whatever throws a UserError here has changed nothing.
class PartyEditor {
 public:
  PartyEditor(ProjectDocument& project, Session& session) : project_(project), session_(session) {}

  // The selected one, on the live stage.
  int number() const { return session_.selection.member_in(session_.stage.setup()); }
  const Member& member() const { return project_->party[number()]; }
  // Its values in the context in hand, and those that a reset goes back to: the file's, or the context's own.
  const lab::Preset& preset() const { return project_.preset(number(), session_.selection.context); }
  lab::Preset preset_before_changes() const;
  // Whether the values on show are the designer's own, rather than others that were recorded.
  bool shows_own_values() const;
  // Those whom a change of character or value would reach.
  std::vector<int> edited() const;

  // These four act on the edited members.
  void set_values(const std::vector<lab::Setting>& settings);
  void set_preset(const lab::Preset& values);
  void cast(const lab::PresetFile& file);
  void revert();

  // These act on the selected one, and the last two on its twins too when all are edited.
  void set_name(const std::string& name);
  void set_look(const lab::Look& look);
  void describe_character(const std::string& name, const std::string& notes);
  void save_character_as(const lab::Path& path);

  // A copy of the selected member joins, and is selected.
  void add();
  void remove(int number);
  void resize(int count);

 private:
  // A scenario's guests join the party once the designer treats one as an individual.
  void take_in_guests(Design& design) const;
  void edit_each(const std::vector<int>& numbers, const std::function<void(Design&, int)>& command);
  std::vector<int> twins() const;

  ProjectDocument& project_;
  Session& session_;
};

// Gives a member another character, with the figure that suits it. It keeps its name and colour.
void recast(Member& member, const PresetDocument& character);

}  // namespace kite::sandbox
