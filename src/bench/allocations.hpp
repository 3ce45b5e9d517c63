// Counts what goes through operator new, which is all that the library uses.
#pragma once

#include <cstddef>

namespace kite::bench {

struct Heap {
  std::size_t calls = 0;  // of new and delete
  std::size_t bytes = 0;  // held now, with the allocator's rounding
};

Heap heap_now();

}  // namespace kite::bench
