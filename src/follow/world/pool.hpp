// Items addressed by ids that go stale on removal: the index in the low half, a serial number in the high half.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace kite::follow {

inline std::uint32_t index_of(std::uint64_t id) { return static_cast<std::uint32_t>(id); }

// An item's `id` is 0 while it is free. Growing by blocks leaves little spare, and moves nothing.
template <typename T, std::size_t BlockSize>
class Pool {
 public:
  // Free items included.
  std::size_t size() const { return size_; }
  T& operator[](std::size_t index) const { return (*blocks_[index / BlockSize])[index % BlockSize]; }

  T* find(std::uint64_t id) const {
    return id != 0 && index_of(id) < size_ && (*this)[index_of(id)].id == id ? &(*this)[index_of(id)] : nullptr;
  }

  T& add(std::uint64_t serial) {
    while (first_free_ < size_ && (*this)[first_free_].id != 0) ++first_free_;
    T& item = first_free_ == size_ ? grow() : ((*this)[first_free_] = T{});
    item.id = (serial << 32U) | first_free_;
    return item;
  }

  // Adds a free item at the end.
  T& grow() {
    if (size_ == blocks_.size() * BlockSize) blocks_.push_back(std::make_unique<std::array<T, BlockSize>>());
    return (*this)[size_++];
  }

  void remove(T& item) {
    first_free_ = std::min<std::size_t>(first_free_, index_of(item.id));
    item.id = 0;
  }

 private:
  std::vector<std::unique_ptr<std::array<T, BlockSize>>> blocks_;
  std::size_t size_ = 0;
  std::size_t first_free_ = 0;  // no item before this is free
};

}  // namespace kite::follow
