// The sandbox's long work: safe ranges, the grid of checks, grades, fits and hunts. It needs no window.
#pragma once

#include "lab/check/sweep.hpp"
#include "lab/grade/grade.hpp"
#include "lab/search/fit.hpp"
#include "lab/search/hunt.hpp"
#include "sandbox/studies/task.hpp"

namespace kite::sandbox {

inline constexpr std::array kMainKeys{"timing.reaction_delay", "distance.min", "distance.max", "fan.rest_angle",
                                      "fan.run_angle"};

// The project in one context, or one preset.
struct CheckColumn {
  std::string title;
  std::vector<lab::Case> cases;
  lab::Pins pins;
  std::optional<std::size_t> context{};
  std::vector<lab::Outcome> outcomes{};  // by case
};

using CheckGrid = std::vector<CheckColumn>;

class Studies {
 public:
  Task<CheckGrid> grid;
  Task<std::optional<lab::Grade>> whole_grade;
  Task<lab::Fit> fit;
  Task<std::optional<lab::Find>> hunt;

  bool is_running() const {
    return grid.is_running() || whole_grade.is_running() || fit.is_running() || hunt.is_running() ||
           sweeping_.is_running();
  }

  // The designer's own scenarios, then the shipped ones.
  const std::vector<lab::Case>& cases();
  // The designer's own. They are read if the list is new, or `afresh`. Throws a UserError, once, for a bad one.
  void use_scenarios(const std::vector<lab::Path>& paths, bool afresh = false);
  void check(CheckGrid columns);

  // Once a frame. When the preset has rested a moment, it sweeps the next main slider that is out of date.
  void keep_safe_ranges(const lab::Preset& preset, double seconds);
  void stop_safe_ranges();
  // Null until it is known for this preset's other values.
  const lab::Sweep* safe_range(const std::string& key, const lab::Preset& preset) const;

 private:
  struct Swept {
    std::string key;
    lab::Preset preset;
    lab::Sweep sweep;
  };

  std::vector<lab::Path> scenarios_;
  std::vector<lab::Case> own_cases_;
  std::vector<lab::Case> cases_;
  Task<Swept> sweeping_;
  std::string key_in_hand_;
  std::vector<Swept> swept_;
  lab::Preset resting_;
  double rested_ = 0;  // s
};

}  // namespace kite::sandbox
