// Finds the points near a place, at a cost that does not grow with those further off: a spatial hash.
#pragma once

#include <bit>
#include <vector>

#include "follow/math/plane.hpp"

namespace kite::follow {

class Grid {
 public:
  explicit Grid(double cell_size) : per_metre_(1 / cell_size) {}

  // So that a step allocates nothing.
  void make_room_for(std::size_t count) {
    if (count <= items_.size()) return;
    heads_.resize(2 * std::bit_ceil(count));
    items_.resize(std::bit_ceil(count));
  }

  void clear() { std::ranges::fill(heads_, kEnd); }

  void add(std::size_t index, Vec point) {
    const Cell cell = cell_of(point);
    std::uint32_t& head = heads_[bucket_of(cell)];
    items_[index] = {cell, head};
    head = static_cast<std::uint32_t>(index);
  }

  // It may give some that are further off. The order depends on the points alone.
  template <typename Visit>
  void for_each_near(Vec point, double reach, const Visit& visit) const {
    const Cell low = cell_of(point - reach);
    const Cell high = cell_of(point + reach);
    for (Cell cell = low; cell.y <= high.y; ++cell.y) {
      for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
        for (std::uint32_t index = heads_[bucket_of(cell)]; index != kEnd; index = items_[index].next) {
          if (items_[index].cell == cell) visit(index);
        }
      }
    }
  }

 private:
  static constexpr std::uint32_t kEnd = 0xFFFFFFFF;

  struct Cell {
    std::int32_t x, y;

    bool operator==(const Cell&) const = default;
  };
  struct Item {
    Cell cell;
    std::uint32_t next;
  };

  // The offset makes the cast round down.
  std::int32_t index_of(double metres) const {
    return static_cast<std::int32_t>(std::max(0.0, std::min(2e9, metres * per_metre_ + 1e9)));
  }
  Cell cell_of(Vec point) const { return {index_of(point.x), index_of(point.y)}; }
  std::size_t bucket_of(Cell cell) const {
    const std::uint32_t mixed = static_cast<std::uint32_t>(cell.x) + static_cast<std::uint32_t>(cell.y) * 0x9E3779B1U;
    return mixed & (heads_.size() - 1);
  }

  double per_metre_;
  std::vector<std::uint32_t> heads_;
  std::vector<Item> items_;
};

}  // namespace kite::follow
