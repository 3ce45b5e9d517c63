#include "lab/scenario/scenario.hpp"

#include <fmt/format.h>

#include "lab/io/language.hpp"
#include "lab/level/json_shapes.hpp"
#include "lab/level/level_json.hpp"
#include "lab/limits.hpp"
#include "lab/preset/preset_file.hpp"
#include "text/relaxed_json.hpp"

namespace kite::lab {
namespace {

constexpr int kScenarioVersion = 1;
constexpr double kMostDegrees = 36000;

double read_speed(const JsonObject& step, const PlayerTuning& tuning) {
  if (!step.has("move")) return 0;
  if (step.at("move").is_number()) return step.number("move", 0, 100);
  const std::string move = step.word("move");
  if (move == "stand") return 0;
  if (move == "walk") return tuning.walk_speed;
  if (move == "run") return tuning.run_speed;
  if (move == "sprint") return tuning.sprint_speed;
  step.refuse("move", tr("\"stand\", \"walk\", \"run\", \"sprint\" or a speed in m/s"));
}

Keenness read_keenness(const JsonObject& step) {
  for (std::size_t index = 0; index < kKeennessNames.size(); ++index) {
    if (step.word("follow") == kKeennessNames[index]) return static_cast<Keenness>(index);
  }
  step.refuse("follow", tr("\"keen\", \"dawdling\" or \"wandering\""));
}

ScriptStep read_step(const JsonObject& object, const PlayerTuning& tuning) {
  object.allow_only({"move", "seconds", "heading", "facing", "curve", "weave_angle", "weave_hz", "sway", "sway_hz",
                     "radius", "dash", "teleport", "caption", "to", "follow", "seed"});
  ScriptStep step;
  step.seconds = object.number("seconds", 0.001, kMaxSeconds);
  step.speed = read_speed(object, tuning);
  if (object.has("heading")) step.heading = object.number("heading", -kMostDegrees, kMostDegrees);
  if (object.has("facing")) step.facing = object.number("facing", -kMostDegrees, kMostDegrees);
  step.sway = object.number("sway", 0, 1, 0);
  step.sway_hz = object.number("sway_hz", 0.01, 30, 1);
  step.radius = object.number("radius", 0.01, 3, kPlayerRadius);
  step.curve = object.number("curve", -3600, 3600, 0);
  step.weave_angle = object.number("weave_angle", 0, 180, 0);
  step.weave_hz = object.number("weave_hz", 0.01, 10, 1);
  step.dash = object.number("dash", 0, 1000, 0);
  step.teleport = object.number("teleport", 0, 10000, 0);
  step.caption = object.text("caption");
  if (object.has("seed")) step.seed = object.whole("seed", 0, INT32_MAX);
  if (!object.has("to") && !object.has("follow")) return step;

  const char* key = object.has("to") ? "to" : "follow";
  if (object.has("to") && object.has("follow")) throw UserError(tr("give \"to\" or \"follow\", not both"));
  if (step.speed == 0) throw UserError(tr("\"{}\" needs a \"move\", such as \"walk\"", key));
  if (step.heading || step.curve != 0 || step.weave_angle != 0)
    throw UserError(tr("\"{}\" says which way to go; leave out \"heading\", \"curve\" and \"weave_angle\"", key));
  if (object.has("follow")) {
    step.follows = read_keenness(object);
    return step;
  }
  const Place goal = read_place(object.at("to"), "to", 0);
  step.to = goal.position;
  if (has_height(object.at("to"))) step.to_height = goal.height;
  return step;
}

Script read_script(const JsonObject& player, const PlayerTuning& usual) {
  Script script;
  script.start.has_height = player.has("position") && has_height(player.at("position"));
  script.start.put_at(script.start.has_height ? read_place(player.at("position"), "position", 0)
                                              : Place{player.point("position", {0, 0})});
  script.start.facing = wrap_degrees(player.number("facing", -kMostDegrees, kMostDegrees, 0));
  script.tuning = tuning_from_json(player, usual);
  for (const Json& step : player.list("steps")) {
    script.steps.push_back(
        within(tr("step {}", script.steps.size() + 1), [&] { return read_step(JsonObject(step), script.tuning); }));
  }
  if (script.steps.empty())
    player.refuse("steps", tr("at least one step, such as {\"move\": \"walk\", \"seconds\": 3}"));
  if (ScriptedPlayer(script).duration() > kMaxSeconds)
    throw UserError(tr("the steps last longer than the limit of 8 hours"));
  return script;
}

void read_player(Scenario& scenario, const JsonObject& player, const PlayerTuning& usual) {
  std::vector<std::string> keys{"position", "facing", "steps", "path"};
  for (const TuningField& field : kTuningFields) keys.emplace_back(field.key);
  player.allow_only(keys);
  scenario.has_start = player.has("position");
  scenario.has_facing = player.has("facing");
  if (!player.has("path")) {
    scenario.script = read_script(player, usual);
    return;
  }
  for (const char* key : {"position", "facing", "steps"}) {
    if (player.has(key)) throw UserError(tr("\"path\" says where the player goes; leave out \"{}\"", key));
  }
  scenario.script.tuning = tuning_from_json(player, usual);
  scenario.recorded = within("path", [&] { return path_from_json(JsonObject(player.at("path"))); });
}

Warn warn_of(Scenario& scenario, const std::string& key) {
  return [&scenario, key](const std::string& warning) { scenario.warnings.push_back(key + ": " + warning); };
}

bool is_blank(const Json& entry) { return entry.is_string() && entry.get<std::string>().empty(); }

void read_preset(Scenario& scenario, const std::string& key, const Json& entry) {
  within(key, [&] {
    if (entry.is_string() && !is_blank(entry)) {
      scenario.presets.push_back({entry.get<std::string>(), {}});
      return;
    }
    scenario.presets.push_back({{}, read_held_preset(entry, warn_of(scenario, key))});
  });
}

void read_party(Scenario& scenario, const JsonObject& object) {
  if (object.has("followers")) scenario.followers = object.whole("followers", 1, KITE_MAX_FOLLOWERS);
  if (object.has("preset") && object.has("presets")) throw UserError(tr("give \"preset\" or \"presets\", not both"));
  if (object.has("preset") && !is_blank(object.at("preset"))) read_preset(scenario, "preset", object.at("preset"));
  if (!object.has("presets")) return;
  const Json& list = object.list("presets");
  const auto count = static_cast<int>(list.size());
  if (count < 1 || count > KITE_MAX_FOLLOWERS) object.refuse("presets", tr("a list of 1 to 16 presets"));
  if (object.has("followers") && scenario.followers != count)
    object.refuse("followers", tr("{}, the number of presets", count));
  scenario.followers = count;
  for (const Json& entry : list) read_preset(scenario, fmt::format("presets[{}]", scenario.presets.size()), entry);
}

Scenario read_scenario(const Path& path, const PlayerTuning& usual) {
  const Json document = text::parse_json(read_file(path, kMaxDocumentBytes));
  text::check_format(document, "kite-scenario", kScenarioVersion);
  const JsonObject object(document);
  object.allow_only({"format", "version", "name", "notes", "tour", "followers", "preset", "presets", "level", "set",
                     "player", "hz", "if", "expect", "orders"});

  Scenario scenario;
  scenario.path = path;
  scenario.name = object.text("name", to_text(path.stem()));
  scenario.notes = object.text("notes");
  if (object.has("tour")) scenario.tour_place = object.whole("tour", 1, 1000);
  read_party(scenario, object);
  if (object.has("set")) scenario.settings = within("set", [&] { return settings_from_json(object.at("set")); });
  scenario.hz = object.number("hz", kMinHz, kMaxHz, kDefaultHz);
  scenario.expectations =
      object.has("expect") ? expectations_from_json(object.list("expect"), scenario.followers) : basic_expectations();
  if (object.has("if")) add_condition(scenario.expectations, object);
  const Json& player = object.at("player");
  within("player", [&] { read_player(scenario, JsonObject(player), usual); });
  if (object.has("orders"))
    scenario.orders =
        orders_from_json(object.list("orders"),
                         object.has("followers") || object.has("presets") ? scenario.followers : KITE_MAX_FOLLOWERS);
  const bool has_leader =
      std::ranges::any_of(scenario.orders, [](const TimedOrder& timed) { return timed.order.kind == KITE_ORDER_LEAD; });
  if (!has_leader &&
      std::ranges::any_of(scenario.script.steps, [](const ScriptStep& step) { return step.follows.has_value(); }))
    throw UserError(
        tr("a step has \"follow\", and nobody leads; add \"orders\": [{\"at\": 0, \"order\": \"lead\", \"to\": [20, "
           "0]}]"));
  if (object.has("level") && object.at("level").is_object()) {
    scenario.held_level = std::make_shared<Level>(
        within("level", [&] { return read_level_json(object.at("level").dump(), warn_of(scenario, "level")); }));
  } else {
    scenario.level = object.text("level");
  }
  return scenario;
}

}  // namespace

Path shipped_scenarios() { return shipped_folder() / "assets" / "scenarios"; }

Scenario open_scenario(const std::string& name_or_file, const PlayerTuning& usual) {
  const Path path = find_named_file(name_or_file, {}, shipped_scenarios(), "scenario");
  return within(to_text(path), [&] { return read_scenario(path, usual); });
}

std::vector<Scenario> open_shipped_scenarios(const Warn& warn) {
  std::vector<Scenario> scenarios;
  for (const std::string& name : json_names_in(shipped_scenarios())) {
    try {
      scenarios.push_back(open_scenario(to_text(shipped_scenarios() / to_path(name + ".json"))));
    } catch (const UserError& error) {
      warn(error.what());
    }
  }
  std::ranges::stable_sort(
      scenarios, {}, [](const Scenario& scenario) { return std::pair(scenario.tour_place == 0, scenario.tour_place); });
  return scenarios;
}

}  // namespace kite::lab
