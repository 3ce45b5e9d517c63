#include "lab/preset/preset.hpp"

#include "lab/io/language.hpp"
#include "lab/io/numbers.hpp"
#include "lab/preset/refusals.hpp"
#include "text/decode.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

void require(kite_status status, const PresetHandle& handle) {
  if (status == KITE_OK) return;
  const std::string message = kite_preset_message(handle.get());
  throw UserError(message.empty() ? kite_status_text(status) : message);
}

void set_in_library(const PresetHandle& handle, const Setting& setting) {
  const kite_status status = kite_preset_set(handle.get(), setting.key.c_str(), setting.value);
  if (status != KITE_OK) explain_value(setting.key, setting.value);
  require(status, handle);
}

}  // namespace

Setting parse_setting(const std::string& typed) {
  const std::size_t equals = typed.find('=');
  if (equals == std::string::npos) throw UserError(tr("it should be KEY=VALUE, such as timing.reaction_delay=0.3"));
  const Parameter& which = parameter(std::string(trimmed(std::string_view(typed).substr(0, equals))));
  return {which.key, which.parse(std::string_view(typed).substr(equals + 1))};
}

void check_setting(const Setting& setting) {
  const PresetHandle handle = Preset().to_library();
  set_in_library(handle, setting);
}

Preset::Preset() {
  for (const Parameter& which : parameters()) values_.push_back(which.info.default_value);
}

void Preset::set(const std::vector<Setting>& settings) {
  const PresetHandle handle = to_library();
  for (const Setting& setting : settings) set_in_library(handle, setting);
  const kite_status status = kite_preset_check(handle.get());
  if (status != KITE_OK) {
    Preset refused;
    refused.take_values(*handle);
    explain_order([&](const char* key) { return refused.get(key); });
  }
  require(status, handle);
  take_values(*handle);
}

void Preset::load_values(std::string_view bytes, const Warn& warn) {
  const PresetHandle handle = to_library();
  const kite_status status = kite_preset_load_json(handle.get(), bytes.data(), bytes.size(), KITE_LOAD_OVER_PARENT);
  try {
    if (status != KITE_OK) {
      const std::map<std::string, double> given = explain_preset_text(bytes, ignore_warning);
      explain_order([&](const char* key) { return given.contains(key) ? given.at(key) : get(key); });
    }
  } catch (const text::TextError& error) {
    throw UserError(message_of(error));
  }
  require(status, handle);
  if (*kite_preset_message(handle.get()) != '\0') explain_preset_text(bytes, warn);
  take_values(*handle);
}

PresetHandle Preset::to_library() const {
  kite_preset* created = nullptr;
  if (kite_preset_create(&created) != KITE_OK) throw std::bad_alloc();
  PresetHandle handle(created, kite_preset_destroy);
  for (const Parameter& which : parameters()) require(kite_preset_set(created, which.info.key, (*this)[which]), handle);
  return handle;
}

void Preset::take_values(const kite_preset& handle) {
  for (const Parameter& which : parameters()) kite_preset_get(&handle, which.info.key, &values_[which.index]);
}

SlotCurves::Slot SlotCurves::at(double urgency) const {
  Slot slot;
  require(kite_preset_slot_at(handle_.get(), urgency, &slot.angle, &slot.distance), handle_);
  return slot;
}

}  // namespace kite::lab
