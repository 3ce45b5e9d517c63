// The sandbox's long work: safe ranges, the grid of checks, grades, fits and hunts. It needs no window.
#pragma once

#include "lab/check/sweep.hpp"
#include "lab/grade/grade.hpp"
#include "lab/search/fit.hpp"
#include "lab/search/hunt.hpp"
#include "sandbox/judge/task.hpp"

namespace kite::sandbox {

inline constexpr std::array kMainKeys{"timing.reaction_delay", "distance.min", "distance.max", "fan.rest_angle",
                                      "fan.run_angle"};

struct CheckGrid {
  std::vector<lab::Case> cases;
  std::vector<lab::Preset> presets;
  std::vector<std::vector<lab::Outcome>> outcomes;  // by preset, then by case
};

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
  // A file, in place of any of the same name. Throws a UserError for a bad one.
  void add_case(const lab::Path& path, const lab::Warn& warn);
  void check(std::vector<lab::Preset> presets);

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

  std::vector<lab::Case> cases_;
  Task<Swept> sweeping_;
  std::string key_in_hand_;
  std::vector<Swept> swept_;
  lab::Preset resting_;
  double rested_ = 0;  // s
};

}  // namespace kite::sandbox
