// An area of the plane, with holes and in any number of pieces. This is the only user of GEOS.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "lab/shapes/plane.hpp"
#include "lab/shapes/shapes.hpp"

struct GEOSGeom_t;

namespace kite::lab::navigation {

// Operations throw UserError if GEOS cannot carry them out.
class Region {
 public:
  // Up to this many, an operation on the whole is quick.
  static constexpr std::size_t kCornersAtOnce = 10'000;

  // All that the polygons cover. They may cross themselves; those with no area add nothing.
  explicit Region(const std::vector<Polygon>& polygons);
  explicit Region(const Box& box);

  Region joined(const Region& other) const;
  Region within(const Region& other) const;
  Region without(const Region& other) const;
  // As within(), but far quicker. Its outlines may touch themselves, which grown() does not mind.
  Region clipped(const Box& box) const;
  // Covers everything within `distance`, and a little more at corners, which are cut straight.
  Region grown(double distance) const;

  std::size_t corner_count() const;
  Box bounds() const;
  // Each has the area on its left, and no corners where it runs straight.
  std::vector<Polygon> rings() const;
  // Wound anticlockwise, and meeting side to side. None if GEOS finds none.
  std::optional<std::vector<std::array<Vec, 3>>> triangles() const;

 private:
  explicit Region(GEOSGeom_t* owned);

  std::shared_ptr<GEOSGeom_t> shape_;
};

}  // namespace kite::lab::navigation
