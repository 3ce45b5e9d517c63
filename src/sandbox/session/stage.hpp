// The live run: the designer's preset and party, behind a player who is driven by hand or by a script.
#pragma once

#include "lab/run/run_plan.hpp"
#include "sandbox/session/preset_document.hpp"

namespace kite::sandbox {

// Whatever throws a UserError here has changed nothing.
class Stage {
 public:
  Stage(double hz, const lab::PlayerTuning& tuning);

  const lab::Take& take() const { return runner_.take(); }
  const lab::Setup& setup() const { return runner_.setup(); }
  const PresetDocument& document() const { return document_; }
  const lab::PlayerTuning& own_tuning() const { return tuning_; }
  bool is_scripted() const { return show_.path != nullptr; }
  // Whether the script holds this key at a value of its own, leaving the designer's alone.
  bool script_sets(const std::string& key) const;
  bool script_sets_any() const { return !show_.scenario_settings.empty(); }
  bool has_ended() const;

  void play(lab::RunPlan plan);
  // Starts a fresh take: a script from its beginning, or else from where the player stands.
  void restart();
  // Hands the player to the designer, in mid-stride.
  void take_over();
  void tick(const lab::PlayerInput& input);

  void open(PresetDocument document);
  void set_preset(const lab::Preset& preset);
  void set_value(const lab::Setting& setting);
  void describe(const std::string& name, const std::string& notes);
  void save_preset_as(const lab::Path& path) { document_.save_as(path); }
  void set_tuning(const lab::PlayerTuning& tuning);
  void set_followers(int count);

 private:
  lab::Preset preset_in_play() const;
  void resize_party(int count);

  PresetDocument document_;
  lab::PlayerTuning tuning_;
  int followers_ = 1;
  double hz_;
  lab::RunPlan show_;  // its path is null while the designer drives
  lab::PlayerModel player_;
  lab::Runner runner_{{}, hz_};
};

}  // namespace kite::sandbox
