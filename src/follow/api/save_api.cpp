#include "follow/api/boundary.hpp"
#include "follow/save/saved_world.hpp"

using namespace kite::follow;

kite_status kite_world_save(const kite_world* world, void* buffer, size_t capacity, size_t* length) {
  if (world == nullptr || length == nullptr) return KITE_ERROR_NULL;
  const std::size_t needed = save_world(world->state, nullptr);
  if (buffer != nullptr && capacity < needed) return KITE_ERROR_LIMIT;
  *length = buffer == nullptr ? needed : save_world(world->state, static_cast<char*>(buffer));
  return KITE_OK;
}

kite_status kite_world_restore(kite_world* world, const void* buffer, size_t length) {
  if (world == nullptr || buffer == nullptr) return KITE_ERROR_NULL;
  return guarded([&] {
    World state = read_world({static_cast<const char*>(buffer), length});
    state.level = world->state.level;
    state.crowd.set_people(world->state.crowd.people());
    state.interests = world->state.interests;
    world->histories.start_again(state);
    world->state = std::move(state);
    return KITE_OK;
  });
}
