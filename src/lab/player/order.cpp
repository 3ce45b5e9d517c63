#include "lab/player/order.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"
#include "lab/level/json_shapes.hpp"
#include "lab/limits.hpp"

namespace kite::lab {
namespace {

constexpr std::array kOrderNames{"follow", "wait", "lead", "cutscene"};

Destination read_destination(const Json& json, const std::string& where) {
  const Place place = read_place(json, where, 0);
  return {place.position, place.height, has_height(json)};
}

Json destination_to_json(const Destination& destination) {
  return place_to_json(destination.place(0), destination.has_height);
}

void check_keys_suit(const JsonObject& object, int kind) {
  const auto only_for = [&](const char* key, bool suits) {
    if (object.has(key) && !suits)
      throw UserError(tr("\"{}\" does not go with the order \"{}\"; leave it out", key, order_name(kind)));
  };
  only_for("to", kind != KITE_ORDER_FOLLOW);
  only_for("facing", kind != KITE_ORDER_FOLLOW && kind != kCutscene);
  only_for("via", kind == KITE_ORDER_LEAD);
  only_for("seconds", kind == kCutscene);
  if (kind >= KITE_ORDER_LEAD && !object.has("to"))
    throw UserError(tr("the order \"{}\" needs a place, such as \"to\": [9, 5]", order_name(kind)));
}

}  // namespace

const char* order_name(int kind) { return kOrderNames.at(static_cast<std::size_t>(kind)); }

GiveOrder order_from_json(const JsonObject& object, int followers) {
  constexpr double kMostDegrees = 36000;
  GiveOrder order;
  const auto* const name =
      std::ranges::find_if(kOrderNames, [&](const char* one) { return object.word("order") == one; });
  if (name == kOrderNames.end()) object.refuse("order", tr("\"follow\", \"wait\", \"lead\" or \"cutscene\""));
  order.kind = static_cast<int>(name - kOrderNames.begin());
  check_keys_suit(object, order.kind);
  if (object.has("follower")) order.follower = object.whole("follower", 0, followers - 1);
  if (object.has("to")) order.to = read_destination(object.at("to"), "to");
  if (object.has("facing")) order.facing = object.number("facing", -kMostDegrees, kMostDegrees);
  if (order.kind == kCutscene) order.seconds = object.number("seconds", 0.1, kMaxSeconds);
  if (!object.has("via")) return order;
  if (object.list("via").size() > KITE_MAX_VIA) object.refuse("via", tr("a list of 16 places at most"));
  for (const Json& place : object.list("via"))
    order.via.push_back(read_destination(place, fmt::format("via[{}]", order.via.size())));
  return order;
}

Json order_to_json(const GiveOrder& order) {
  Json json{{"follower", order.follower}, {"order", order_name(order.kind)}};
  if (order.to) json["to"] = destination_to_json(*order.to);
  if (order.facing) json["facing"] = *order.facing;
  for (const Destination& place : order.via) json["via"].push_back(destination_to_json(place));
  if (order.kind == kCutscene) json["seconds"] = order.seconds;
  return json;
}

std::vector<TimedOrder> orders_from_json(const Json& list, int followers) {
  std::vector<TimedOrder> orders;
  for (const Json& entry : list) {
    within(fmt::format("order {}", orders.size() + 1), [&] {
      const JsonObject object(entry);
      object.allow_only({"at", "follower", "order", "to", "facing", "via", "seconds"});
      orders.push_back({object.number("at", 0, kMaxSeconds, 0), order_from_json(object, followers)});
    });
  }
  std::ranges::stable_sort(orders, {}, &TimedOrder::at);
  return orders;
}

Json orders_to_json(const std::vector<TimedOrder>& orders) {
  Json list = Json::array();
  for (const TimedOrder& timed : orders) {
    Json entry{{"at", timed.at}};
    entry.update(order_to_json(timed.order));
    list.push_back(entry);
  }
  return list;
}

}  // namespace kite::lab
