#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace kite::follow {

// The newest `Capacity` items, oldest first.
template <typename T, std::size_t Capacity>
class Ring {
 public:
  void clear() { pushed_ = 0; }
  void push(const T& item) { items_[pushed_++ % Capacity] = item; }

  std::size_t size() const { return std::min(pushed_, Capacity); }
  const T& operator[](std::size_t index) const { return items_[(pushed_ - size() + index) % Capacity]; }
  const T& newest() const { return items_[(pushed_ - 1) % Capacity]; }

  T& newest() { return items_[(pushed_ - 1) % Capacity]; }

  template <typename Change>
  void change_each(const Change& change) {
    for (std::size_t index = 0; index < size(); ++index) change(items_[index]);
  }

  // The index of the first item whose `key` is above `value`, or size(). The key must rise from item to item.
  template <typename Key>
  std::size_t first_above(Key key, double value) const {
    std::size_t low = 0;
    std::size_t high = size();
    while (low < high) {
      const std::size_t middle = (low + high) / 2;
      if ((*this)[middle].*key > value) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  // The same, by walking from a good guess at how many items are above.
  template <typename Key>
  std::size_t first_above(Key key, double value, std::size_t count_guessed) const {
    std::size_t index = size() - std::min(count_guessed, size());
    while (index > 0 && (*this)[index - 1].*key > value) --index;
    while (index < size() && (*this)[index].*key <= value) ++index;
    return index;
  }

 private:
  std::size_t pushed_ = 0;
  std::array<T, Capacity> items_{};
};

}  // namespace kite::follow
