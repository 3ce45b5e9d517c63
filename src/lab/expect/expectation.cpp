#include "lab/expect/expectation.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "lab/expect/formula.hpp"
#include "lab/expect/gauges.hpp"
#include "lab/io/language.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

Expectation basic(const char* label, const char* says, std::string_view measure, const char* at_most) {
  Expectation expected;
  expected.label = label;
  expected.says = says;
  expected.gauge = &gauge_named(measure);
  expected.at_most = at_most;
  return expected;
}

std::string formula_at(const JsonObject& object, const std::string& key, const std::string& fallback) {
  if (!object.has(key)) return fallback;
  const Json& value = object.at(key);
  if (!value.is_number() && !value.is_string())
    object.refuse(key, R"(a number, or a formula such as "distance.min - 0.1")");
  const std::string formula = value.is_string() ? value.get<std::string>() : value.dump();
  within(key, [&] { return evaluate(formula, {Preset(), 1, 1 / kDefaultHz}); });
  return formula;
}

const Gauge& gauge_at(const JsonObject& object) {
  std::vector<std::string> keys;
  for (const Gauge& gauge : gauges()) {
    if (object.at("measure") == gauge.key) return gauge;
    keys.emplace_back(gauge.key);
  }
  object.refuse("measure", tr("a known one; the nearest is \"{}\"", text::nearest(object.text("measure"), keys)));
}

std::string exact_value(const JsonObject& object, const Gauge& gauge) {
  const Json& value = object.at("is");
  if (std::string_view(gauge.key) != "state")
    return value.is_boolean() ? (value == true ? "1" : "0") : formula_at(object, "is", "");
  for (kite_state state = 0; state < kStateCount; ++state) {
    if (value == kite_state_name(state)) return std::to_string(state);
  }
  object.refuse("is", tr("Idle, React, Follow, CatchUp, Settle, Recover, Wait, Go, Lead, Await or Taken"));
}

Expectation read_expectation(const JsonObject& object, int followers) {
  object.allow_only({"case", "says", "measure", "from", "to", "at", "at_least", "at_most", "is", "over", "once", "if",
                     "follower", "camera"});
  Expectation expected;
  expected.label = object.text("case");
  expected.gauge = &gauge_at(object);
  expected.says = object.text("says", expected.gauge->key);
  if (object.has("at") && (object.has("from") || object.has("to")))
    throw UserError(tr("give \"at\", or \"from\" and \"to\", not both"));
  expected.from = formula_at(object, "at", formula_at(object, "from", expected.from));
  expected.to = formula_at(object, "at", formula_at(object, "to", expected.to));
  if (object.has("is") == (object.has("at_least") || object.has("at_most")))
    throw UserError(tr("give either \"is\", or \"at_least\" and/or \"at_most\""));
  const std::string exact = object.has("is") ? exact_value(object, *expected.gauge) : "";
  expected.at_least = formula_at(object, "at_least", exact);
  expected.at_most = formula_at(object, "at_most", exact);
  if (object.has("over") && expected.gauge->read_over == nullptr)
    throw UserError(tr("\"over\" goes only with \"jolts\", \"jolts_per_minute\" and \"surges\""));
  expected.over = formula_at(object, "over", "");
  expected.only_if = formula_at(object, "if", expected.only_if);
  if (object.has("once") && !object.at("once").is_boolean()) object.refuse("once", tr("true or false"));
  expected.once = object.has("once") && object.at("once") == true;
  if (object.has("follower")) expected.follower = object.whole("follower", 0, followers - 1);
  if (object.has("camera"))
    expected.camera = within("camera", [&] { return rig_from_json(JsonObject(object.at("camera"))); });
  return expected;
}

}  // namespace

const std::vector<Expectation>& basic_expectations() {
  static const std::vector<Expectation> basics{
      basic("collision", "Does not run into the player", "collisions", "0"),
      basic("flapping", "Does not flap from side to side", "side_flaps", "2"),
      basic("lost", "Does not keep losing ground past Max", "seconds_losing_ground", "4"),
      basic("stuck", "Comes to rest near a player who stands", "seconds_unsettled",
            "10 + overshoot.hold + fan.turn_wait + distance.max / settle.stroll_speed"),
      basic("standstill", "Does not stand about far from the player", "seconds_stranded", "5 + timing.reaction_delay"),
      basic("overlap", "Does not stay inside another body", "seconds_overlapping", "3"),
      basic("goal", "Gets to where it is sent, or leads", "seconds_short_of_goal", "10 + lead.patience"),
      basic("wall", "Keeps out of walls and hazards", "in_wall", "0")};
  return basics;
}

void add_condition(std::vector<Expectation>& expectations, const JsonObject& scenario) {
  const std::string condition = formula_at(scenario, "if", "1");
  for (Expectation& expected : expectations)
    expected.only_if = expected.only_if == "1" ? condition : fmt::format("({}) && ({})", condition, expected.only_if);
}

std::vector<Expectation> expectations_from_json(const Json& list, int followers) {
  std::vector<Expectation> all;
  int place = 0;
  for (const Json& entry : list) {
    within(fmt::format("expectation {}", ++place), [&] {
      if (entry.is_string() && entry != "basics")
        throw UserError(tr("it should be \"basics\", or { \"measure\": ... }"));
      if (entry.is_string()) {
        all.insert(all.end(), basic_expectations().begin(), basic_expectations().end());
      } else {
        all.push_back(read_expectation(JsonObject(entry), followers));
      }
    });
  }
  return all;
}

Json expectation_to_json(const Expectation& expected) {
  Json json{{"case", expected.label}, {"says", expected.says}, {"measure", expected.gauge->key}};
  const Expectation usual;
  for (const auto& [key, formula] : {std::pair{"from", &Expectation::from},
                                     {"to", &Expectation::to},
                                     {"at_least", &Expectation::at_least},
                                     {"at_most", &Expectation::at_most},
                                     {"over", &Expectation::over},
                                     {"if", &Expectation::only_if}}) {
    if (expected.*formula != usual.*formula) json[key] = expected.*formula;
  }
  if (expected.once) json["once"] = true;
  if (expected.follower) json["follower"] = *expected.follower;
  if (expected.camera != usual.camera) json["camera"] = rig_to_json(expected.camera);
  return json;
}

}  // namespace kite::lab
