// An order to one follower, as scenarios and recordings hold it.
#pragma once

#include <optional>
#include <vector>

#include "lab/geometry.hpp"
#include "lab/io/json.hpp"

namespace kite::lab {

inline constexpr int kCutscene = KITE_ORDER_LEAD + 1;  // the lab takes the body, and moves it to a place

struct Destination {
  Vec position{};
  double height = 0;
  bool has_height = false;  // if not, it is on the player's floor

  Place place(double usual_height) const { return {position, has_height ? height : usual_height}; }
  bool operator==(const Destination&) const = default;
};

struct GiveOrder {
  int follower = 0;
  int kind = KITE_ORDER_FOLLOW;  // or kCutscene
  std::optional<Destination> to{};
  std::optional<double> facing{};
  std::vector<Destination> via{};
  double seconds = 0;  // of a cutscene

  bool operator==(const GiveOrder&) const = default;
};

struct TimedOrder {
  double at = 0;  // s into the run
  GiveOrder order;

  // That it is given before.
  std::size_t tick(double hz) const { return static_cast<std::size_t>(std::lround(at * hz)) + 1; }
};

// "follow", "wait", "lead" or "cutscene".
const char* order_name(int kind);

// It reads its own keys, and leaves any others to the caller.
GiveOrder order_from_json(const JsonObject& object, int followers);
Json order_to_json(const GiveOrder& order);

// A scenario's "orders", by time.
std::vector<TimedOrder> orders_from_json(const Json& list, int followers);
Json orders_to_json(const std::vector<TimedOrder>& orders);

}  // namespace kite::lab
