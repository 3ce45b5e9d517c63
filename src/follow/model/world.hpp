// All changing state, as one copyable value.
#pragma once

#include <utility>
#include <vector>

#include "follow/model/follower.hpp"
#include "follow/model/ground.hpp"

namespace kite::follow {

// Items addressed by ids that go stale on removal: the index in the low half, a serial number in the high half.
template <typename T>
struct Pool {
  struct Entry {
    std::uint64_t id = 0;  // 0 when free
    T item;
  };
  std::vector<Entry> entries;
  std::size_t first_free = 0;  // no entry before this is free

  const T* find(std::uint64_t id) const {
    return id != 0 && index_of(id) < entries.size() && entries[index_of(id)].id == id ? &entries[index_of(id)].item
                                                                                      : nullptr;
  }
  T* find(std::uint64_t id) { return std::as_const(*this).find(id) != nullptr ? &entries[index_of(id)].item : nullptr; }

  std::uint64_t add(std::uint64_t serial) {
    while (first_free < entries.size() && entries[first_free].id != 0) ++first_free;
    if (first_free == entries.size()) entries.emplace_back();
    entries[first_free] = {(serial << 32U) | first_free, T{}};
    return entries[first_free].id;
  }

  void remove(std::uint64_t id) {
    entries[index_of(id)].id = 0;
    first_free = std::min(first_free, index_of(id));
  }

  static std::size_t index_of(std::uint64_t id) { return static_cast<std::size_t>(id & 0xFFFFFFFFU); }
};

// Room is made when followers are added, so that a step allocates nothing.
class EventLog {
 public:
  void make_room_for(std::size_t followers) {
    const std::size_t room = 256 + 3 * followers;
    if (events_.size() < room) events_.resize(room);
  }
  void clear() { count_ = 0; }
  void add(const kite_event& event) {
    if (count_ < events_.size()) events_[count_++] = event;
  }
  std::span<const kite_event> all() const { return {events_.data(), count_}; }

 private:
  std::vector<kite_event> events_;
  std::size_t count_ = 0;
};

// The presets that followers are blending to, each kept once however many share it.
struct BlendTargets {
  struct Entry {
    Parameters values;
    std::uint64_t users = 0;
  };
  std::vector<Entry> entries;

  std::uint32_t hold(const Parameters& values) {
    auto entry = std::ranges::find(entries, values, &Entry::values);
    if (entry == entries.end()) entry = std::ranges::find(entries, 0U, &Entry::users);
    if (entry == entries.end()) entry = entries.emplace(entries.end());
    *entry = {values, entry->users + 1};
    return static_cast<std::uint32_t>(entry - entries.begin());
  }

  void release(Blend& blend) {
    if (std::exchange(blend.changes_values, false)) --entries[blend.target].users;
  }
};

struct World {
  double time = 0;
  std::uint64_t ids_given = 0;
  Pool<Player> players;
  Pool<Follower> followers;
  BlendTargets blend_targets;
  EventLog events;
  Ground ground;
};

// One player's followers, by seat.
class Party {
 public:
  Party(World& world, const Player& player) {
    for (const kite_follower_id id : player.seats) {
      if (Follower* follower = world.followers.find(id)) members_[count_++] = follower;
    }
  }
  std::span<Follower* const> members() const { return {members_.data(), count_}; }

 private:
  std::array<Follower*, KITE_MAX_FOLLOWERS> members_{};
  std::size_t count_ = 0;
};

}  // namespace kite::follow
