#include "bench/allocations.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

thread_local kite::bench::Heap heap;

}  // namespace

kite::bench::Heap kite::bench::heap_now() { return heap; }
void kite::bench::forget_peak() { heap.peak = heap.bytes; }

[[gnu::noinline]] void* operator new(std::size_t size) {
  void* memory = std::malloc(size);
  if (memory == nullptr) throw std::bad_alloc();
  ++heap.calls;
  heap.bytes += malloc_usable_size(memory);
  heap.peak = std::max(heap.peak, heap.bytes);
  return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
  ++heap.calls;
  heap.bytes -= malloc_usable_size(memory);
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
