#pragma once

#include <memory>
#include <string>
#include <vector>

#include "lab/io/error.hpp"
#include "lab/preset/parameter.hpp"

namespace kite::lab {

struct Setting {
  std::string key;
  double value;
  bool operator==(const Setting&) const = default;
};

// From "KEY=VALUE".
Setting parse_setting(const std::string& typed);
// Throws a UserError if the value is outside its own range, whatever the other values are.
void check_setting(const Setting& setting);

using PresetHandle = std::unique_ptr<kite_preset, decltype(&kite_preset_destroy)>;

// A character: a value for every parameter, always valid. The library does the checking, so that the sandbox accepts
// exactly what a game will. A change that is refused throws a UserError and changes nothing.
class Preset {
 public:
  Preset();

  std::string name = "Default";
  std::string notes;
  std::string unknown_keys;  // a JSON object of what this version does not know, kept for the next save; or empty

  double operator[](const Parameter& which) const { return values_[which.index]; }
  double get(const std::string& key) const { return (*this)[parameter(key)]; }
  // All are applied before Min is checked against Max.
  void set(const std::vector<Setting>& settings);
  // Lays the values in a preset file's bytes over these.
  void load_values(std::string_view bytes, const Warn& warn);

  PresetHandle to_library() const;
  bool operator==(const Preset&) const = default;

 private:
  void take_values(const kite_preset& handle);

  std::vector<double> values_;
};

// Where a preset puts a lone follower's slot, as the library evaluates it.
class SlotCurves {
 public:
  struct Slot {
    double angle = 0;  // from the rear axis
    double distance = 0;
  };

  explicit SlotCurves(const Preset& preset) : handle_(preset.to_library()) {}
  // `urgency` is from 0 to 1.
  Slot at(double urgency) const;

 private:
  PresetHandle handle_;
};

}  // namespace kite::lab
