// The live run: the designer's party and level, behind a player who is driven by hand or by a script.
#pragma once

#include "lab/run/run_plan.hpp"
#include "sandbox/session/level_document.hpp"
#include "sandbox/session/party.hpp"

namespace kite::sandbox {

// Whatever throws a UserError here has changed nothing.
class Stage {
 public:
  // While `is_held` gives true, edits change the documents at once and reach the run on its next tick.
  Stage(double hz, const lab::PlayerTuning& tuning, std::function<bool()> is_held);

  int selected = 0;       // the follower that the panels show; see selected_in()
  bool edits_all = true;  // or else only the selected one

  const lab::Take& take() const { return runner_.take(); }
  std::vector<lab::Mark>& marks() { return runner_.take().marks; }
  // Goes up with each fresh take.
  int take_number() const { return take_number_; }
  // Whether the designer steered in this take, which a script could not then make again.
  bool was_driven() const { return was_driven_; }
  const lab::Setup& setup() const { return runner_.setup(); }
  // Null on open ground.
  const lab::Navigator* navigator() const { return runner_.navigator(); }
  const Party& party() const { return party_; }
  // The selected follower, or the first while it is absent.
  int selected_in(const lab::Setup& setup) const;
  const lab::FollowerFrame* selected_in(const lab::Frame& frame) const;  // null if there is none at all
  int selected_member() const { return selected_in(setup()); }
  // Those whom a change of preset or value would reach.
  std::vector<int> edited_members() const;
  // The selected member's.
  const PresetDocument& document() const { return party_.document(selected_member()); }
  const LevelDocument& level() const { return level_; }
  // How many times the player has been put at a spawn.
  int entries() const { return entries_; }
  const lab::PlayerTuning& own_tuning() const { return tuning_; }
  bool is_scripted() const { return show_.path != nullptr; }
  // Whether the script holds this key at a value of its own, leaving the designer's alone.
  bool script_sets(const std::string& key) const;
  bool script_sets_any() const { return !show_.scenario_settings.empty(); }
  bool has_ended() const;

  // The plan's level becomes the designer's.
  void play(lab::RunPlan plan);
  // Starts a fresh take: a script from its beginning, or else from where the player stands.
  void restart();
  // Starts a fresh take at the level's spawn, with the designer at the controls.
  void enter(LevelDocument level);
  // Hands the player to the designer, in mid-stride.
  void take_over();
  // Likewise, in a run that has been wound back. It counts as a fresh take.
  void take_over(lab::Runner runner, LevelDocument level);
  void tick(const lab::PlayerInput& input);

  void give(const lab::GiveOrder& order);

  // These four act on the edited members.
  void open(const PresetDocument& document);
  void set_preset(const lab::Preset& preset);
  void set_values(const std::vector<lab::Setting>& settings);

  void revert();
  void describe(const std::string& name, const std::string& notes);
  void save_preset_as(const lab::Path& path);
  void set_tuning(const lab::PlayerTuning& tuning);
  void switch_context(std::size_t context);
  void set_party(Party party);

  void set_followers(int count);
  // A copy of the selected member joins, and is selected.
  void add_member();
  void remove_member(int number);

  void edit_level(SharedLevel level);

  void save_level_as(const lab::Path& path) { level_.save_as(path); }

 private:
  int cast_size() const { return is_scripted() ? show_.followers : party_.size(); }
  lab::Preset preset_in_play(int number) const;
  void adopt_guests();
  std::vector<int> begin_edit();
  void begin_take(lab::Runner runner);
  void take_the_controls();
  void apply_edits_unless_held();
  void apply_edits();
  void update_level();
  void update_followers();

  std::function<bool()> is_held_;
  bool has_edits_to_apply_ = false;
  double blend_ = 0;  // s, for those edits
  int take_number_ = 0;
  bool was_driven_ = false;
  Party party_;
  LevelDocument level_;
  int entries_ = 0;
  lab::PlayerTuning tuning_;
  double hz_;
  lab::RunPlan show_;  // its path is null while the designer drives
  lab::PlayerModel player_;
  lab::Runner runner_{{}, hz_};
};

}  // namespace kite::sandbox
