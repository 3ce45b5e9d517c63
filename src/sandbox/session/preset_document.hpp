// The preset that the designer is working on, and its file.
#pragma once

#include "lab/preset/preset_file.hpp"

namespace kite::sandbox {

class PresetDocument {
 public:
  explicit PresetDocument(lab::PresetFile file = {}) : preset(file.preset), saved_(std::move(file)) {}

  lab::Preset preset;

  const lab::Preset& saved() const { return saved_.preset; }
  const lab::Path& path() const { return saved_.path; }
  bool is_modified() const { return preset != saved_.preset; }
  // False for a shipped preset, which is a starting point and never saved over.
  bool has_own_file() const;
  void save_as(const lab::Path& path);

 private:
  lab::PresetFile saved_;
};

}  // namespace kite::sandbox
