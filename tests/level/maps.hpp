// Opening small maps, and measuring what they became.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <utility>

#include "lab/level/cell_grid.hpp"
#include "lab/level/level_file.hpp"
#include "lab/limits.hpp"
#include "support/scratch.hpp"

namespace kite::test {

inline bool covers(const std::vector<lab::Polygon>& polygons, lab::Vec spot) {
  for (const lab::Polygon& polygon : polygons) {
    double turned = 0;
    lab::Vec from = polygon.back();
    for (const lab::Vec to : polygon)
      turned += lab::wrap_degrees(lab::heading(to - spot) - lab::heading(std::exchange(from, to) - spot));
    if (std::abs(turned) > 180) return true;
  }
  return false;
}

inline double area_of(const std::vector<lab::Polygon>& polygons) {
  double total = 0;
  for (const lab::Polygon& polygon : polygons) {
    double doubled = 0;
    lab::Vec from = polygon.back();
    for (const lab::Vec to : polygon) {
      doubled += from.x * to.y - from.y * to.x;
      from = to;
    }
    total += std::abs(doubled) / 2;
  }
  return total;
}

// Left, bottom, right and top of each polygon, in order.
using Extents = std::vector<std::array<double, 4>>;
inline Extents extents_of(const std::vector<lab::Polygon>& polygons) {
  Extents extents;
  for (const lab::Polygon& polygon : polygons) {
    const lab::Box box = lab::bounds_of(polygon);
    extents.push_back({box.low.x, box.low.y, box.high.x, box.high.y});
  }
  std::ranges::sort(extents);
  return extents;
}

class MapTest : public testing::Test {
 protected:
  lab::OpenedLevel open(const std::string& name, const std::string& content, const lab::ImportOptions& options = {}) {
    return lab::open_level(scratch.write(name, content), options,
                           [&](const std::string& text) { warnings += text + '\n'; });
  }

  std::string refusal(const std::string& name, const std::string& content, const lab::ImportOptions& options = {}) {
    return error_of([&] { open(name, content, options); });
  }

  static lab::ImportOptions walls(const std::string& rule) { return {rule, std::nullopt}; }

  Scratch scratch;
  std::string warnings;
};

}  // namespace kite::test
