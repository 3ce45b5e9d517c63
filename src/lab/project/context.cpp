#include "lab/project/context.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <optional>

#include "lab/preset/preset_file.hpp"

namespace kite::lab {
namespace {

// Each must be no more than the next.
constexpr std::array kOrderedKeys{"distance.min", "distance.max", "recover.distance"};

double to_four_digits(double value) { return Json::parse(fmt::format("{:.4g}", value)).get<double>(); }

double moved_value(const kite_param_info& info, double own, double model) {
  const double usual = info.default_value;
  if (own == usual) return model;
  if (model == usual || info.kind != KITE_PARAM_NUMBER) return own;
  const std::string_view unit = info.unit;
  double value = own + model - usual;
  if (unit.empty() || unit == "°") {
    // An angle or a fraction goes the same share of the way to the end of its range.
    const double end = model > usual ? info.highest : info.lowest;
    value = std::lerp(own, end, (model - usual) / (end - usual));
  } else if (usual != 0) {
    value = own * model / usual;
  }
  return std::clamp(to_four_digits(value), info.lowest, info.highest);
}

// With as little of the layer left out as will do. Nothing if `own` does not fit the character either.
std::optional<Preset> layered(const Preset& character, const std::vector<Setting>& layer,
                              const std::vector<Setting>& own) {
  // A bit for each ordered key that keeps the character's value, the fewest first.
  for (const unsigned kept : {0U, 1U, 2U, 4U, 3U, 5U, 6U, 7U}) {
    std::vector<Setting> settings = layer;
    for (std::size_t index = 0; index < kOrderedKeys.size(); ++index) {
      if ((kept >> index & 1U) != 0) settings.push_back({kOrderedKeys[index], character.get(kOrderedKeys[index])});
    }
    settings.insert(settings.end(), own.begin(), own.end());
    try {
      Preset preset = character;
      preset.set(settings);
      return preset;
    } catch (const UserError&) {
      continue;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Context> shipped_contexts() {
  std::vector<Context> contexts{{"Explore"}, {"Town", "town"}, {"Sneak", "sneak"}, {"Combat", "combat"}};
  for (Context& context : contexts) {
    if (!context.like.empty())
      context.model = open_preset(to_text(shipped_presets() / (context.like + ".json")), ignore_warning).preset;
  }
  return contexts;
}

Preset in_context(const Preset& character, const Context& context, const std::vector<Setting>& own) {
  std::vector<Setting> layer;
  for (const Parameter& which : parameters()) {
    const double value = moved_value(which.info, character[which], context.model[which]);
    if (value != character[which]) layer.push_back({which.key, value});
  }
  if (const std::optional<Preset> whole = layered(character, layer, own)) return *whole;
  std::vector<Setting> fitting;
  for (const Setting& setting : own) {
    fitting.push_back(setting);
    if (!layered(character, layer, fitting)) fitting.pop_back();
  }
  return layered(character, layer, fitting).value_or(character);
}

}  // namespace kite::lab
