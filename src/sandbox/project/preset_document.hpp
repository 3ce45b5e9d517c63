// The preset that the designer is working on, and its file.
#pragma once

#include "lab/preset/preset_file.hpp"
#include "sandbox/project/document_id.hpp"

namespace kite::sandbox {

// The values of `to` that are not those of `from`.
std::vector<lab::Setting> differences(const lab::Preset& from, const lab::Preset& to);

class PresetDocument {
 public:
  explicit PresetDocument(lab::PresetFile file = {}) : preset(file.preset), saved_(std::move(file)) {}

  lab::Preset preset;

  int id() const { return id_; }
  const lab::Preset& saved() const { return saved_.preset; }
  const lab::PresetFile& file() const { return saved_; }
  const lab::Path& path() const { return saved_.path; }
  bool is_modified() const { return preset != saved_.preset; }
  // False for a shipped preset, which is a starting point and never saved over.
  bool has_own_file() const;
  void save_as(const lab::Path& path);
  // Whether taking the values of `other` would drop a change that is not saved.
  bool would_lose_changes_to(const lab::Preset& other) const;
  // Keeps the name and notes.
  void take_values_of(const lab::Preset& other);
  // Takes in what another program did to the file. Values changed here and not yet saved stay.
  void reload(const lab::PresetFile& file);
  // Takes the values of an earlier copy of itself, and its name and notes unless it has been saved under others since.
  void go_back_to(const PresetDocument& earlier);

  bool operator==(const PresetDocument& other) const { return id_ == other.id_ && preset == other.preset; }

 private:
  lab::PresetFile saved_;
  int id_ = new_document_id();
};

}  // namespace kite::sandbox
