#pragma once

#include <algorithm>
#include <cstddef>

// GCC drops a call that does nothing but prefetch.
#ifdef __GNUC__
#define KITE_ALWAYS_INLINE [[gnu::always_inline]] inline
#else
#define KITE_ALWAYS_INLINE inline
#endif

namespace kite::follow {

// Sends for memory that will be needed soon.
KITE_ALWAYS_INLINE void fetch([[maybe_unused]] const void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __GNUC__
  constexpr std::size_t kCacheLine = 64;
#pragma GCC unroll 16
  for (std::size_t offset = 0; offset < bytes + kCacheLine - 1; offset += kCacheLine)
    __builtin_prefetch(static_cast<const char*>(start) + std::min(offset, bytes - 1));
#endif
}

}  // namespace kite::follow
