// All that a project holds, as one copyable value.
#pragma once

#include "lab/project/project.hpp"
#include "sandbox/project/level_document.hpp"
#include "sandbox/project/party.hpp"

namespace kite::sandbox {

struct Design {
  std::string name;
  Party party;
  std::vector<lab::Context> contexts = lab::shipped_contexts();
  LevelDocument level;
  lab::PlayerTuning player;
  lab::CameraRig camera;
  std::vector<lab::DesignerCheck> checks;  // a check's member is its number in the party
  std::vector<lab::Path> scenarios;
  std::string unknown_keys;
  std::map<std::string, std::string> unknown_keys_within;

  // A follower's character, under a context and its own changes in that context.
  lab::Preset preset(int number, std::size_t context) const;
  // Whether values set in this context are the character's own, and so hold in all the others.
  bool is_plain(std::size_t context) const;
  // Whether it has something that a preset file and a level file could not hold.
  bool needs_project_file() const;

  // Throws a UserError if they are refused.
  void set_values(int number, std::size_t context, const std::vector<lab::Setting>& settings);
  // With its checks. The last one stays.
  void remove_member(int number);
  // Becomes like `earlier`, except that a preset or level keeps the file that it has since been given.
  void go_back_to(Design earlier);

  bool operator==(const Design&) const = default;
};

Design design_of(const lab::Project& project);
// Members are numbered afresh, in order.
lab::Project project_of(const Design& design);

}  // namespace kite::sandbox
