// Counts what goes through operator new, which is all that the library uses.
#pragma once

#include <cstddef>

namespace kite::bench {

struct Heap {
  std::size_t calls = 0;  // of new and delete
  std::size_t bytes = 0;  // held now, with the allocator's rounding
  std::size_t peak = 0;   // the most held since forget_peak()
};

Heap heap_now();
void forget_peak();

}  // namespace kite::bench
