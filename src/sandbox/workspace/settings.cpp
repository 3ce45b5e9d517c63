#include "sandbox/workspace/settings.hpp"

#include <cstdlib>

#include "lab/io/atomic_file.hpp"
#include "lab/limits.hpp"
#include "sandbox/language/language.hpp"
#include "text/relaxed_json.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

constexpr std::size_t kMostRecent = 10;

constexpr std::array kOverlays{std::pair{"fan", &Overlays::fan},
                               std::pair{"rings", &Overlays::rings},
                               std::pair{"slots", &Overlays::slots},
                               std::pair{"ghost", &Overlays::ghost},
                               std::pair{"velocities", &Overlays::velocities},
                               std::pair{"trails", &Overlays::trails},
                               std::pair{"personal_space", &Overlays::personal_space},
                               std::pair{"grid", &Overlays::grid},
                               std::pair{"walkable", &Overlays::walkable},
                               std::pair{"route", &Overlays::route},
                               std::pair{"orders", &Overlays::orders},
                               std::pair{"gaze", &Overlays::gaze},
                               std::pair{"prediction", &Overlays::prediction},
                               std::pair{"spots", &Overlays::spots},
                               std::pair{"camera", &Overlays::camera},
                               std::pair{"handles", &Overlays::handles},
                               std::pair{"names", &Overlays::names},
                               std::pair{"safe_ranges", &Overlays::safe_ranges}};
static_assert(sizeof(Overlays) == kOverlays.size() * sizeof(bool), "give the new overlay a key above");

constexpr std::array kPanes{std::pair{"left", &PaneSizes::left}, std::pair{"bottom", &PaneSizes::bottom}};

// Reads one key at a time, so that the rest outlive a bad one.
struct Reader {
  const JsonObject object;
  Warn warn;

  void read(const std::string& key, const std::function<void()>& take) const {
    try {
      if (object.has(key)) take();
    } catch (const std::runtime_error& error) {
      warn(message_of(error));
    }
  }

  void flag(const std::string& key, bool& value) const {
    read(key, [&] {
      if (!object.at(key).is_boolean()) object.refuse(key, tr("true or false"));
      value = object.at(key).get<bool>();
    });
  }

  void number(const std::string& key, double lowest, double highest, float& value) const {
    read(key, [&] { value = static_cast<float>(object.number(key, lowest, highest)); });
  }

  void group(const std::string& key, const std::function<void(const Reader&)>& take) const {
    const Warn warn_within = [&](const std::string& message) { warn(key + ": " + message); };
    read(key, [&] { within(key, [&] { take({JsonObject(object.at(key)), warn_within}); }); });
  }
};

ExportLink read_link(const JsonObject& link) {
  const bool is_folder = link.has("folder");
  return {to_path(link.text("source")), to_path(link.text(is_folder ? "folder" : "file")), is_folder};
}

Settings read_settings(const Reader& file) {
  Settings settings;
  file.flag("has_seen_tour", settings.has_seen_tour);
  file.flag("steers_by_camera", settings.steers_by_camera);
  file.read("ui_scale", [&] { settings.ui_scale = file.object.number("ui_scale", 0.75, 2); });
  file.read("language", [&] { settings.language = file.object.text("language"); });
  file.group("overlays", [&](const Reader& group) {
    for (const auto& [key, member] : kOverlays) group.flag(key, settings.overlays.*member);
  });
  file.group("panes", [&](const Reader& group) {
    for (const auto& [key, member] : kPanes) group.number(key, 0, 10000, settings.panes.*member);
  });
  file.group("window", [&](const Reader& group) {
    settings.window = {group.object.whole("width", 0, 32767), group.object.whole("height", 0, 32767)};
  });
  file.group("camera", [&](const Reader& group) { settings.camera = rig_from_json(group.object); });
  file.group("player", [&](const Reader& group) { settings.player = tuning_from_json(group.object); });
  file.read("last_project", [&] { settings.last_project = to_path(file.object.text("last_project")); });
  file.read("plots", [&] {
    std::vector<std::string> plots;
    for (const Json& key : file.object.list("plots")) {
      if (key.is_string()) plots.push_back(key.get<std::string>());
    }
    settings.plots = plots;
  });
  file.read("recent_files", [&] {
    for (const Json& name : file.object.list("recent_files")) {
      if (name.is_string() && settings.recent_files.size() < kMostRecent)
        settings.recent_files.push_back(to_path(name.get<std::string>()));
    }
  });
  file.read("exports_on_change", [&] {
    for (const Json& entry : file.object.list("exports_on_change"))
      settings.exports_on_change.push_back(within("exports_on_change", [&] { return read_link(JsonObject(entry)); }));
  });
  return settings;
}

}  // namespace

void Settings::remember(const Path& file) {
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
    return read_settings({JsonObject(document), [&](const std::string& message) {
                            warn(tr("{}: {}; using its default", to_text(path), message));
                          }});
  } catch (const std::runtime_error& error) {
    warn(tr("{}: {}; using the default settings", to_text(path), message_of(error)));
    return {};
  }
}

void save_settings(const Settings& settings, const Path& path) {
  if (path.empty()) return;
  Json document{{"has_seen_tour", settings.has_seen_tour},
                {"language", settings.language},
                {"ui_scale", settings.ui_scale},
                {"window", {{"width", settings.window.width}, {"height", settings.window.height}}},
                {"camera", rig_to_json(settings.camera)},
                {"steers_by_camera", settings.steers_by_camera},
                {"player", tuning_to_json(settings.player)},
                {"last_project", to_text(settings.last_project)},
                {"plots", settings.plots},
                {"recent_files", Json::array()}};
  for (const auto& [key, member] : kOverlays) document["overlays"][key] = settings.overlays.*member;
  for (const auto& [key, member] : kPanes) document["panes"][key] = settings.panes.*member;
  for (const Path& file : settings.recent_files) document["recent_files"].push_back(to_text(file));
  for (const ExportLink& link : settings.exports_on_change) {
    document["exports_on_change"].push_back(
        {{"source", to_text(link.source)}, {link.is_folder ? "folder" : "file", to_text(link.target)}});
  }
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  save_file(path, pretty(document));
}

}  // namespace kite::sandbox
