#include "sandbox/session/settings.hpp"

#include <cstdlib>

#include "lab/io/atomic_file.hpp"
#include "lab/limits.hpp"
#include "text/relaxed_json.hpp"

namespace kite::sandbox {

using namespace lab;

void Settings::remember(const Path& file) {
  constexpr std::size_t kMostRecent = 10;
  std::error_code ignored;
  const Path full = std::filesystem::absolute(file, ignored).lexically_normal();
  std::erase(recent_files, full);
  recent_files.insert(recent_files.begin(), full);
  recent_files.resize(std::min(recent_files.size(), kMostRecent));
}

Path settings_path() {
  for (const auto& [variable, below] : {std::pair{"XDG_CONFIG_HOME", ""}, {"APPDATA", ""}, {"HOME", ".config"}}) {
    const char* folder = std::getenv(variable);
    if (folder != nullptr && *folder != '\0') return Path(folder) / below / "kite" / "settings.json";
  }
  return {};
}

Settings load_settings(const Path& path, const Warn& warn) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return {};
  try {
    const Json document = text::parse_json(read_file(path, kMaxDocumentBytes));
    const JsonObject object(document);
    Settings settings;
    settings.has_seen_tour = object.has("has_seen_tour") && object.at("has_seen_tour") == true;
    if (object.has("player")) settings.player = tuning_from_json(JsonObject(object.at("player")));
    for (const Json& file : object.list("recent_files")) {
      if (file.is_string()) settings.recent_files.push_back(to_path(file.get<std::string>()));
    }
    return settings;
  } catch (const std::runtime_error& error) {
    warn(to_text(path) + ": " + error.what() + "; using the default settings");
    return {};
  }
}

void save_settings(const Settings& settings, const Path& path) {
  if (path.empty()) return;
  Json document{{"has_seen_tour", settings.has_seen_tour},
                {"player", tuning_to_json(settings.player)},
                {"recent_files", Json::array()}};
  for (const Path& file : settings.recent_files) document["recent_files"].push_back(to_text(file));
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  save_file(path, pretty(document));
}

}  // namespace kite::sandbox
