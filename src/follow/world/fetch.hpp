#pragma once

#include <cstddef>

namespace kite::follow {

// A hint to the cache, which changes no result.
inline void fetch([[maybe_unused]] const void* start, [[maybe_unused]] std::size_t bytes) {
#if defined(__GNUC__)
  for (std::size_t at = 0; at < bytes; at += 64) __builtin_prefetch(static_cast<const char*>(start) + at);
#endif
}

}  // namespace kite::follow
