#include "sandbox/tuning/values.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sandbox/language/language.hpp"

namespace kite::sandbox {

using namespace lab;

void Tuner::set(const Setting& setting) const {
  // A drag through a range of refused values leaves one message, not one for each.
  std::erase_if(notices.list, [&](const Notice& notice) {
    return notice.kind == Notice::Kind::kError && notice.text.find(setting.key) != std::string::npos;
  });
  notices.attempt([&] { party.set_values({setting}); });
}

double within_limits(const Preset& preset, const Parameter& which, double value) {
  if (which.key == "distance.min") value = std::min(value, preset.get("distance.max"));
  if (which.key == "distance.max")
    value = std::clamp(value, preset.get("distance.min"), preset.get("recover.distance"));
  if (which.key == "recover.distance") value = std::max(value, preset.get("distance.max"));
  return std::clamp(value, which.info.lowest, which.info.highest);
}

std::string with_unit(const Parameter& which, double value) {
  const std::string_view unit = which.info.unit;
  return fmt::format("{}{}{}", tr(which.format(value).c_str()), unit.empty() || unit.starts_with("°") ? "" : " ", unit);
}

}  // namespace kite::sandbox
