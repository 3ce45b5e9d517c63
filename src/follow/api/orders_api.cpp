// Orders, and a change of player.
#include <algorithm>
#include <span>

#include "follow/api/boundary.hpp"
#include "follow/math/angles.hpp"
#include "follow/world/orders.hpp"
#include "follow/world/roster.hpp"

using namespace kite::follow;

namespace {

// What its kind has no use for is ignored.
kite_status read_order(const kite_order& given, Order& order, std::span<const kite_place>& via) {
  if (given.kind < KITE_ORDER_FOLLOW || given.kind > KITE_ORDER_LEAD) return KITE_ERROR_VALUE;
  order.kind = given.kind;
  if (given.kind == KITE_ORDER_FOLLOW) return KITE_OK;
  order.names_place = order.has_place = (given.flags & KITE_ORDER_HAS_PLACE) != 0;
  order.has_facing = (given.flags & KITE_ORDER_HAS_FACING) != 0;
  if ((order.has_place && !is_usable(given.place)) || (order.has_facing && !is_usable(given.facing)))
    return KITE_ERROR_VALUE;
  if (order.has_place) order.place = {{given.place.x, given.place.y}, given.place.height};
  if (order.has_facing) order.facing = wrapped(given.facing);
  if (given.kind == KITE_ORDER_WAIT) return KITE_OK;

  if (!order.has_place || given.via_count < 0) return KITE_ERROR_VALUE;
  if (given.via_count > KITE_MAX_VIA) return KITE_ERROR_LIMIT;
  if (given.via_count > 0 && given.via == nullptr) return KITE_ERROR_NULL;
  via = {given.via, static_cast<std::size_t>(given.via_count)};
  return std::ranges::all_of(via, [](const kite_place& place) { return is_usable(place); }) ? KITE_OK
                                                                                            : KITE_ERROR_VALUE;
}

row::Call order_call(const kite_world& world, const Follower& follower, const Order& order, std::size_t via_count) {
  row::Call call = call_about(world, follower, row::Call::kOrder);
  const std::uint32_t flags = (order.has_place ? std::uint32_t{KITE_ORDER_HAS_PLACE} : 0U) |
                              (order.has_facing ? std::uint32_t{KITE_ORDER_HAS_FACING} : 0U);
  call.order = {0, order.kind, flags, static_cast<std::int32_t>(via_count), to_c(order.place), order.facing, nullptr};
  return call;
}

}  // namespace

kite_status kite_follower_order(kite_world* world, kite_follower_id follower, const kite_order* order) {
  kite_order given;
  Order checked;
  std::span<const kite_place> via;
  if (const kite_status status = read_struct(order, given); status != KITE_OK) return status;
  if (const kite_status status = read_order(given, checked, via); status != KITE_OK) return status;
  return with_follower(world, follower, [&](Follower& found) {
    if (History* history = world->histories.of(found.party))
      history->note_call(order_call(*world, found, checked, via.size()), nullptr, via);
    give_order(world->state, found, checked, via);
    return KITE_OK;
  });
}

kite_status kite_follower_set_player(kite_world* world, kite_follower_id follower, kite_player_id player) {
  return with_follower(world, follower, [&](Follower& found) {
    return with_player(world, player, [&](Party& party) {
      if (found.party == index_of(player)) return KITE_OK;
      if (party.size == KITE_MAX_FOLLOWERS) return KITE_ERROR_LIMIT;
      History* history = world->histories.of(index_of(player));
      if (history != nullptr) history->make_room_for(party.size + 1);
      if (History* old = world->histories.of(found.party)) old->note_call(call_about(*world, found, row::Call::kLeave));
      hand_over(world->state, found, party);
      if (history == nullptr) return KITE_OK;
      history->note_call(call_about(*world, found, row::Call::kJoin),
                         found.blend.target != nullptr ? found.blend.target : found.values);
      history->note_handed_over(found);
      return KITE_OK;
    });
  });
}
