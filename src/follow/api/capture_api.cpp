#include "follow/api/boundary.hpp"
#include "follow/capture/capture_file.hpp"

using namespace kite::follow;

kite_status kite_player_keep_history(kite_world* world, kite_player_id player, double seconds) {
  if (seconds != 0 && !(seconds >= 1 && seconds <= row::kLongestHistory)) return KITE_ERROR_VALUE;
  return with_player(world, player, [&](const Party& party) {
    world->histories.keep(party, seconds);
    return KITE_OK;
  });
}

kite_status kite_player_capture(const kite_world* world, kite_player_id player, void* buffer, size_t capacity,
                                size_t* length) {
  if (length == nullptr) return KITE_ERROR_NULL;
  return with_player(world, player, [&](const Party& party) {
    const History* history = world->histories.of(index_of(player));
    const std::string bytes = history != nullptr ? capture_bytes(*history, world->state, party) : std::string();
    if (bytes.empty()) return KITE_ERROR_VALUE;
    if (buffer != nullptr && capacity < bytes.size()) return KITE_ERROR_LIMIT;
    if (buffer != nullptr) bytes.copy(static_cast<char*>(buffer), bytes.size());
    *length = bytes.size();
    return KITE_OK;
  });
}
