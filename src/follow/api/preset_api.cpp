#include "follow/api/boundary.hpp"
#include "follow/preset/preset_json.hpp"
#include "follow/preset/tuning.hpp"

using namespace kite::follow;

namespace {

// Runs `work` on the preset and keeps the message of a refusal.
template <typename Work>
kite_status edit(kite_preset* preset, const Work& work) {
  if (preset == nullptr) return KITE_ERROR_NULL;
  return guarded([&]() -> kite_status {
    preset->message.clear();
    try {
      work();
    } catch (const Refusal& refusal) {
      preset->message = refusal.message;
      return refusal.status;
    }
    return KITE_OK;
  });
}

}  // namespace

int32_t kite_param_count(void) { return static_cast<int32_t>(all_parameters().size()); }

kite_status kite_param_describe(int32_t index, kite_param_info* info) {
  if (index < 0 || index >= kite_param_count()) return KITE_ERROR_VALUE;
  return fill_struct(info, all_parameters()[static_cast<std::size_t>(index)].info);
}

kite_status kite_preset_create(kite_preset** preset) {
  if (preset == nullptr) return KITE_ERROR_NULL;
  return guarded([&] {
    *preset = new kite_preset;
    return KITE_OK;
  });
}

void kite_preset_destroy(kite_preset* preset) { delete preset; }

kite_status kite_preset_load_json(kite_preset* preset, const char* bytes, size_t length, uint32_t flags) {
  if (bytes == nullptr) return KITE_ERROR_NULL;
  return edit(preset, [&] {
    LoadedPreset loaded = load_preset_json({bytes, length}, preset->values, (flags & KITE_LOAD_OVER_PARENT) != 0);
    preset->values = loaded.values;
    preset->message = std::move(loaded.warnings);
  });
}

kite_status kite_preset_set(kite_preset* preset, const char* key, double value) {
  if (key == nullptr) return KITE_ERROR_NULL;
  return edit(preset, [&] {
    const Parameter* parameter = find_parameter(key);
    if (parameter == nullptr) throw Refusal{KITE_ERROR_UNKNOWN_KEY, unknown_key_message(key)};
    assign(preset->values, *parameter, value);
  });
}

kite_status kite_preset_get(const kite_preset* preset, const char* key, double* value) {
  if (preset == nullptr || key == nullptr || value == nullptr) return KITE_ERROR_NULL;
  const Parameter* parameter = find_parameter(key);
  if (parameter == nullptr) return KITE_ERROR_UNKNOWN_KEY;
  *value = preset->values.*parameter->field;
  return KITE_OK;
}

kite_status kite_preset_check(kite_preset* preset) {
  return edit(preset, [&] { check_together(preset->values); });
}

const char* kite_preset_message(const kite_preset* preset) { return preset == nullptr ? "" : preset->message.c_str(); }

kite_status kite_preset_slot_at(const kite_preset* preset, double urgency, double* angle, double* distance) {
  if (preset == nullptr || angle == nullptr || distance == nullptr) return KITE_ERROR_NULL;
  if (!is_usable(urgency) || urgency < 0 || urgency > 1) return KITE_ERROR_VALUE;
  const Tuning values(preset->values);
  *angle = values.walks_trail ? 0 : values.fan_angle_at(values.felt_urgency(urgency));
  *distance = values.fan_distance_at(values.felt_urgency(urgency));
  return KITE_OK;
}
