// What stands between C callers and the model: the opaque types, and the checks on all that crosses.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstring>
#include <new>
#include <string>

#include "follow/capture/history.hpp"

struct kite_preset {
  kite::follow::Parameters values;
  std::string message;
};

struct kite_world {
  kite::follow::Histories histories;
  kite::follow::World state;
};

namespace kite::follow {

// Runs `work`, which returns a status, and lets no exception into the caller.
template <typename Work>
kite_status guarded(const Work& work) noexcept {
  try {
    return work();
  } catch (const Refusal& refusal) {
    return refusal.status;
  } catch (const std::bad_alloc&) {
    return KITE_ERROR_OUT_OF_MEMORY;
  } catch (...) {
    return KITE_ERROR_FORMAT;
  }
}

// These two run `work` on what the id names, if it still names something.
template <typename AnyWorld, typename Work>
kite_status with_player(AnyWorld* world, kite_player_id id, const Work& work) {
  if (world == nullptr) return KITE_ERROR_NULL;
  Party* party = world->state.parties.find(id);
  return party == nullptr ? KITE_ERROR_STALE_ID : guarded([&]() -> kite_status { return work(*party); });
}

template <typename AnyWorld, typename Work>
kite_status with_follower(AnyWorld* world, kite_follower_id id, const Work& work) {
  if (world == nullptr) return KITE_ERROR_NULL;
  auto* follower = world->state.followers.find(id);
  return follower == nullptr ? KITE_ERROR_STALE_ID : guarded([&]() -> kite_status { return work(*follower); });
}

// A call about this follower, for its party's history.
inline row::Call call_about(const kite_world& world, const Follower& follower, row::Call::Kind kind) {
  return {world.state.time, kind, static_cast<std::uint8_t>(follower.seat.number)};
}

// Far beyond any game's world, and small enough that squares and differences keep their meaning. Refuses NaN too.
inline bool is_usable(double value) { return std::abs(value) <= 1e9; }
inline bool is_usable(kite_vec2 v) { return is_usable(v.x) && is_usable(v.y); }
inline bool is_usable(const kite_place& p) { return is_usable(p.x) && is_usable(p.y) && is_usable(p.height); }
inline bool is_usable(const kite_motion& m) {
  return is_usable(m.velocity) && is_usable(m.climb_rate) && is_usable(m.turn_rate);
}

inline Motion from_c(const kite_motion& m) { return {{m.velocity.x, m.velocity.y}, m.climb_rate, m.turn_rate}; }

// Bytes: the least that any release accepted for each sized struct. Each is measured to a field, never by
// sizeof, so that it stays the same when the struct grows.
constexpr std::size_t least_size(const kite_param_info*) {
  return offsetof(kite_param_info, slider_high) + sizeof(kite_param_info::slider_high);
}
constexpr std::size_t least_size(const kite_ground*) {
  return offsetof(kite_ground, route) + sizeof(kite_ground::route);
}
constexpr std::size_t least_size(const kite_terrain*) {
  return offsetof(kite_terrain, route) + sizeof(kite_terrain::route);
}
constexpr std::size_t least_size(const kite_link*) { return offsetof(kite_link, to) + sizeof(kite_link::to); }
constexpr std::size_t least_size(const kite_order*) { return offsetof(kite_order, via) + sizeof(void*); }
constexpr std::size_t least_size(const kite_player_pose*) {
  return offsetof(kite_player_pose, facing) + sizeof(kite_player_pose::facing);  // the rest have flags
}
constexpr std::size_t least_size(const kite_body*) { return offsetof(kite_body, facing) + sizeof(kite_body::facing); }
constexpr std::size_t least_size(const kite_animation*) {
  return offsetof(kite_animation, turn_rate) + sizeof(kite_animation::turn_rate);
}
constexpr std::size_t least_size(const kite_explanation*) {
  return offsetof(kite_explanation, spots) + sizeof(kite_explanation::spots);
}

// A caller's struct may be shorter than ours or longer, so only read_struct and fill_struct may touch it.
template <typename T>
kite_status check_struct(const T* given) {
  if (given == nullptr) return KITE_ERROR_NULL;
  return given->size >= least_size(given) ? KITE_OK : KITE_ERROR_STRUCT_SIZE;
}

// Fields that the caller lacks are zero. The usual case is kept apart, here and below, as a fixed length needs no call.
template <typename T>
kite_status read_struct(const T* given, T& copy) {
  if (const kite_status status = check_struct(given); status != KITE_OK) return status;
  if (given->size >= sizeof(T)) {
    copy = *given;
  } else {
    T part{};
    std::memcpy(&part, given, given->size);
    copy = part;
  }
  return KITE_OK;
}

// Fields that the caller lacks are dropped, and those of a later header are left alone.
template <typename T>
kite_status fill_struct(T* out, T value) {
  if (const kite_status status = check_struct(out); status != KITE_OK) return status;
  value.size = out->size;
  if (value.size >= sizeof(T)) {
    *out = value;
  } else {
    const T whole = value;
    std::memcpy(out, &whole, whole.size);
  }
  return KITE_OK;
}

}  // namespace kite::follow
