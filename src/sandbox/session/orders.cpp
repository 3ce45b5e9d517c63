#include "sandbox/session/orders.hpp"

#include <cmath>

#include "lab/terrain/terrain.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

// A spiral by the golden angle keeps any number evenly apart.
Vec place_in_a_huddle(int index) {
  constexpr double kSpacing = 1.1;  // m
  return direction(137.5 * index) * (kSpacing * std::sqrt(index));
}

}  // namespace

std::vector<GiveOrder> orders_for(Bidding bidding, const Place& place, const Frame& frame, int selected,
                                  bool is_for_all) {
  const auto to = [&](Vec offset) { return Destination{place.position + offset, place.height, true}; };
  std::vector<GiveOrder> orders;
  int others = 0;
  for (const FollowerFrame& member : frame.followers) {
    const bool is_selected = member.follower == selected;
    if (!is_selected && !is_for_all) continue;
    GiveOrder& order = orders.emplace_back(member.follower);
    if (bidding == Bidding::kWait || bidding == Bidding::kGo) order.kind = KITE_ORDER_WAIT;
    if (bidding == Bidding::kGo) order.to = to(place_in_a_huddle(is_selected ? 0 : ++others));
    if (bidding == Bidding::kLead && is_selected) order = {selected, KITE_ORDER_LEAD, to({})};
  }
  return orders;
}

Place place_ahead(Bidding bidding, const PlayerFrame& player, const LevelAt& level) {
  constexpr double kRoom = 0.5;  // m
  const double distance = bidding == Bidding::kLead ? 40 : 5;
  const Place ahead{player.position + direction(player.facing) * distance, player.height};
  const Place free = level.nearest_free(ahead, kRoom, distance, Blockers::kAll).value_or(player.place());
  const Directions route = level.route(player.place(), free, kPlayerRadius);
  return route.corners.empty() ? player.place() : to_place(route.corners.back().place);
}

void bid(Session& session, Bidding bidding, std::optional<Place> place) {
  if (session.is_acting()) return;
  session.take_over_here();
  const Moment& moment = session.moment;
  if (!moment.is_live()) return;
  const Frame frame = moment.take().frame(moment.tick());
  if (!place) place = place_ahead(bidding, frame.player, LevelAt(moment.navigator(), moment.time()));
  for (const GiveOrder& order : orders_for(bidding, *place, frame, moment.selected(), session.selection.bids_all))
    session.stage.give(order);
}

std::vector<Place> floors_at(Vec point, const Navigator* navigator, double time) {
  constexpr double kNear = 0.4;  // m
  if (navigator == nullptr || !navigator->has_mesh()) return {{point}};
  std::vector<Place> floors;
  for (const double storey : navigator->terrain()->storeys()) {
    const std::optional<Place> floor =
        LevelAt(navigator, time).nearest_free({point, storey}, kPlayerRadius, kNear, Blockers::kAll);
    if (floor && (floors.empty() || !is_one_floor(floors.back().height, floor->height))) floors.push_back(*floor);
  }
  return floors;
}

}  // namespace kite::sandbox
