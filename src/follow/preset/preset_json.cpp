#include "follow/preset/preset_json.hpp"

#include "text/relaxed_json.hpp"

namespace kite::follow {
namespace {

using text::Json;

constexpr int kPresetVersion = 1;
constexpr std::size_t kMaxPresetBytes = 1U << 20U;
constexpr std::size_t kMaxWarnings = 20;

double value_from(const Parameter& parameter, const Json& given) {
  const kite_param_info& info = parameter.info;
  if (info.kind == KITE_PARAM_NUMBER && given.is_number()) return given.get<double>();
  if (info.kind == KITE_PARAM_SWITCH && given.is_boolean()) return given.get<bool>() ? 1 : 0;
  if (info.kind == KITE_PARAM_CHOICE && given.is_string()) {
    const std::vector<std::string> choices = text::split(info.choices, '|');
    const auto found = std::ranges::find(choices, text::lower_case(given.get<std::string>()));
    if (found != choices.end()) return static_cast<double>(found - choices.begin());
  }
  throw wrong_value(parameter, given.dump());
}

bool is_group(const std::string& name) {
  return std::ranges::any_of(all_parameters(), [prefix = name + '.'](const Parameter& parameter) {
    return std::string_view(parameter.info.key).starts_with(prefix);
  });
}

[[noreturn]] void refuse(const std::string& name, const Json& value, const char* should_be) {
  throw text::TextError("{} is {}; it should be {}", {name, text::abridged(value.dump()), should_be});
}

class PresetReader {
 public:
  explicit PresetReader(const Parameters& base) : values_(base) {}

  void read_entry(const std::string& name, const Json& value) {
    if (name == "format" || name == "version" || name == "$schema") return;
    if (name == "name" || name == "notes" || name == "extends") {
      if (!value.is_string()) refuse(name, value, "text in quotes");
    } else if (value.is_object() && find_parameter(name) == nullptr) {
      for (const auto& member : value.items()) read_value(name + '.' + member.key(), member.value());
    } else if (is_group(name)) {
      refuse(name, value, "a group of values: { ... }");
    } else {
      read_value(name, value);
    }
  }

  LoadedPreset finish() {
    check_together(values_);
    if (unknown_ > kMaxWarnings)
      warnings_.push_back("and " + std::to_string(unknown_ - kMaxWarnings) + " more unknown keys");
    return {values_, text::join(warnings_, "\n")};
  }

 private:
  void read_value(const std::string& key, const Json& value) {
    const Parameter* parameter = find_parameter(key);
    if (parameter == nullptr) {
      if (++unknown_ <= kMaxWarnings) warnings_.push_back(unknown_key_message(key));
      return;
    }
    if (!given_.insert(key).second) throw text::TextError("{} is given twice; keep one", {key});
    assign(values_, *parameter, value_from(*parameter, value));
  }

  Parameters values_;
  std::set<std::string> given_;
  std::vector<std::string> warnings_;
  std::size_t unknown_ = 0;
};

}  // namespace

LoadedPreset load_preset_json(std::string_view bytes, const Parameters& base, bool base_is_parent) {
  if (bytes.size() > kMaxPresetBytes) throw Refusal{KITE_ERROR_LIMIT, "a preset may be 1 MB at most"};
  try {
    const Json document = text::parse_json(bytes);
    text::check_format(document, "kite-preset", kPresetVersion);
    if (document.contains("extends") && !base_is_parent) {
      throw text::TextError(
          "this preset extends {}, which the library cannot open; export it, so that it holds every value",
          {text::abridged(document["extends"].dump())});
    }
    PresetReader reader(base);
    for (const auto& entry : document.items()) reader.read_entry(entry.key(), entry.value());
    return reader.finish();
  } catch (const text::NewerVersion& error) {
    throw Refusal{KITE_ERROR_VERSION, error.what()};
  } catch (const text::TextError& error) {
    throw Refusal{KITE_ERROR_FORMAT, error.what()};
  }
}

}  // namespace kite::follow
