// What stands between C callers and the model: the opaque types, and the checks on all that crosses.
#pragma once

#include <cstring>
#include <new>
#include <string>

#include "follow/model/world.hpp"

struct kite_preset {
  kite::follow::Parameters values;
  std::string message;
};

struct kite_world {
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

// Far beyond any game's world, and small enough that squares and differences keep their meaning. Refuses NaN too.
inline bool is_usable(double value) { return std::abs(value) <= 1e9; }
inline bool is_usable(kite_vec2 v) { return is_usable(v.x) && is_usable(v.y); }

inline Vec from_c(kite_vec2 v) { return {v.x, v.y}; }
inline kite_vec2 to_c(Vec v) { return {v.x, v.y}; }

// A caller built against a later header may pass a larger struct; its extra fields are left alone.
template <typename T>
kite_status check_struct(const T* given) {
  if (given == nullptr) return KITE_ERROR_NULL;
  return given->size >= sizeof(T) ? KITE_OK : KITE_ERROR_STRUCT_SIZE;
}

template <typename T>
kite_status fill_struct(T* out, T value) {
  if (const kite_status status = check_struct(out); status != KITE_OK) return status;
  value.size = out->size;
  *out = value;
  return KITE_OK;
}

}  // namespace kite::follow
