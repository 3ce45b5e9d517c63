#include "lab/level/level_limits.hpp"

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"

namespace kite::lab {

void check_cell_count(double columns, double rows) {
  if (columns <= kMaxCellsASide && rows <= kMaxCellsASide) return;
  throw UserError(tr("the map is {0} x {1} cells; the limit is {2} x {2}", columns, rows, kMaxCellsASide));
}

void check_polygon_count(std::size_t count) {
  if (count <= kMaxPolygons) return;
  throw UserError(tr("the map makes more than {} polygons, which is the limit; import a part of it", kMaxPolygons));
}

void check_face_count(std::size_t count) {
  if (count > kMaxFaces)
    throw UserError(tr("the mesh has {} faces; the limit is {}, so export a part of it", count, kMaxFaces));
}

}  // namespace kite::lab
