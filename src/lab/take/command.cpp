#include "lab/take/command.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/level/level_file.hpp"
#include "lab/preset/preset_file.hpp"

namespace kite::lab {
namespace {

Action action_from_json(const JsonObject& object) {
  const std::string kind = object.text("do");
  const auto follower = [&](int lowest) { return object.whole("follower", lowest, KITE_MAX_FOLLOWERS - 1); };
  if (kind == "add_follower") return AddFollower{follower(0), preset_from_json(object.at("preset"))};
  if (kind == "remove_follower") return RemoveFollower{follower(0)};
  if (kind == "set_preset")
    return SetPreset{follower(kEveryFollower), preset_from_json(object.at("preset")), object.number("blend", 0, 60, 0)};
  if (kind == "set_value")
    return SetValue{follower(kEveryFollower), {parameter(object.text("key")).key, object.number("value", -1e9, 1e9)}};
  if (kind == "set_player") return SetPlayer{tuning_from_json(JsonObject(object.at("player")))};
  if (kind == "set_level") return SetLevel{std::make_shared<Level>(level_from_json(object.at("level")))};
  if (kind == "caption") return ShowCaption{object.text("text")};
  if (kind == "order") return order_from_json(object, KITE_MAX_FOLLOWERS);
  object.refuse("do", tr("a command that this version knows"));
}

}  // namespace

Json command_to_json(const Command& command) {
  Json json = std::visit(
      Overloaded{
          [](const AddFollower& add) -> Json {
            return {{"do", "add_follower"}, {"follower", add.follower}, {"preset", preset_to_json(add.preset)}};
          },
          [](const RemoveFollower& remove) -> Json {
            return {{"do", "remove_follower"}, {"follower", remove.follower}};
          },
          [](const SetPreset& set) -> Json {
            return {{"do", "set_preset"},
                    {"follower", set.follower},
                    {"preset", preset_to_json(set.preset)},
                    {"blend", set.blend}};
          },
          [](const SetValue& set) -> Json {
            return {{"do", "set_value"},
                    {"follower", set.follower},
                    {"key", set.setting.key},
                    {"value", set.setting.value}};
          },
          [](const SetPlayer& set) -> Json { return {{"do", "set_player"}, {"player", tuning_to_json(set.tuning)}}; },
          [](const SetLevel& set) -> Json { return {{"do", "set_level"}, {"level", level_to_json(*set.level)}}; },
          [](const GiveOrder& order) {
            Json entry{{"do", "order"}};
            entry.update(order_to_json(order));
            return entry;
          },
          [](const ShowCaption& caption) -> Json { return {{"do", "caption"}, {"text", caption.text}}; }},
      command.action);
  json["tick"] = command.tick;
  return json;
}

Command command_from_json(const Json& json) {
  const JsonObject object(json);
  return {static_cast<std::size_t>(object.whole("tick", 0, INT32_MAX)), action_from_json(object)};
}

std::string action_text(const Action& action) {
  return std::visit(
      Overloaded{
          [](const AddFollower& add) { return tr("Follower {} joins", add.follower + 1); },
          [](const RemoveFollower& remove) { return tr("Follower {} leaves", remove.follower + 1); },
          [](const SetPreset& set) { return tr("Preset: {}", set.preset.name); },
          [](const SetValue& set) {
            const Parameter& which = parameter(set.setting.key);
            return fmt::format("{} = {} {}", tr(which.info.label), tr(which.format(set.setting.value).c_str()),
                               which.info.unit);
          },
          [](const SetPlayer& /*set*/) { return tr("Player's movement changed"); },
          [](const SetLevel& /*set*/) { return tr("Level changed"); },
          [](const GiveOrder& order) { return tr("Follower {}: {}", order.follower + 1, tr(order_name(order.kind))); },
          [](const ShowCaption& caption) { return caption.text; }},
      action);
}

}  // namespace kite::lab
