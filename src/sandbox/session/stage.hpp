// The live run: the project's party, behind a player who is driven by hand or by a script.
#pragma once

#include "lab/run/run_plan.hpp"
#include "sandbox/project/project_document.hpp"
#include "sandbox/session/selection.hpp"

namespace kite::sandbox {

class Stage {
 public:
  Stage(double hz, const ProjectDocument& project, const Selection& selection);

  bool is_unsaved = false;  // its take was recorded or marked on purpose

  const lab::Take& take() const { return runner_.take(); }
  std::vector<lab::Mark>& marks() { return runner_.take().marks; }
  // Goes up with each fresh take.
  int take_number() const { return take_number_; }
  // Whether the designer steered in this take, which a script could not then make again.
  bool was_driven() const { return was_driven_; }
  const lab::Setup& setup() const { return runner_.setup(); }
  // Null on open ground.
  const lab::Navigator* navigator() const { return runner_.navigator(); }
  // The project's, or one that a scenario or a recording has brought for a visit.
  const LevelDocument& level() const { return visited_ ? *visited_ : project_->level; }
  bool is_visiting() const { return visited_.has_value(); }
  // The id of the document that this take began in.
  int played_in() const { return played_in_; }
  // How many times the player has been put at a spawn.
  int entries() const { return entries_; }
  bool is_scripted() const { return script_.path != nullptr; }
  bool has_ended() const;
  // Values that the script holds, leaving the designer's alone.
  const std::vector<lab::Setting>& held_values() const { return script_.scenario_settings; }
  void release(const std::vector<lab::Setting>& values);
  // A script that has a character for each follower lends them to all but the first, as the tour does for a baseline.
  bool lends_character_to(int number) const { return number > 0 && number < std::ssize(script_.member_sources); }
  // A script may ask for more followers than the party has.
  void dismiss_guests();

  void play(lab::RunPlan plan);
  // Starts a fresh take: a script from its beginning, or else from where the player stands.
  void restart();
  // Starts a fresh take at the spawn of the project's level, with the designer at the controls.
  void enter();
  // Hands the player to the designer, in mid-stride.
  void take_over();
  // Likewise, in a run that has been wound back. It counts as a fresh take.
  void take_over(lab::Runner runner, std::optional<LevelDocument> visited);
  void tick(const lab::PlayerInput& input);
  void give(const lab::GiveOrder& order);

  // The project or the context has changed. The run follows on its next tick, or at catch_up(), over `blend` seconds.
  void note_change(double blend = 0);
  void catch_up();

 private:
  void visit(const SharedLevel& level);
  lab::Preset preset_in_play(int number) const;
  void begin_take(lab::Runner runner);
  void take_the_controls();
  void update_level();
  void update_followers();

  const ProjectDocument& project_;
  const Selection& selection_;
  std::optional<LevelDocument> visited_;
  bool is_behind_ = false;
  double blend_ = 0;  // s
  int take_number_ = 0;
  bool was_driven_ = false;
  int played_in_ = 0;
  int entries_ = 0;
  double hz_;
  lab::RunPlan script_;  // its path is null while the designer drives
  lab::PlayerModel player_;
  lab::Runner runner_{{}, hz_};
};

}  // namespace kite::sandbox
