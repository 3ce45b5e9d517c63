#include "lab/shapes/region.hpp"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <span>

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/progress.hpp"
#include "lab/shapes/clusters.hpp"
#include "lab/shapes/cuts.hpp"
#include "lab/shapes/plane.hpp"

namespace kite::lab::navigation {
namespace {

// A grown corner is cut off at this many times the distance: a right angle becomes two corners, a gentle bend stays
// one.
constexpr double kMitreLimit = 1.1;

const std::shared_ptr<GEOSContextHandle_HS>& this_threads_context() {
  thread_local const std::shared_ptr<GEOSContextHandle_HS> context(GEOS_init_r(), &GEOS_finish_r);
  return context;
}

GEOSContextHandle_t geos() { return this_threads_context().get(); }

// It keeps the context alive, since a thread's remembered levels are destroyed after the thread's own share of it.
struct Destroy {
  std::shared_ptr<GEOSContextHandle_HS> context = this_threads_context();
  void operator()(GEOSGeometry* shape) const { GEOSGeom_destroy_r(context.get(), shape); }
};
using Shape = std::unique_ptr<GEOSGeometry, Destroy>;

template <typename Result>
Result* checked(Result* result) {
  if (result == nullptr) throw UserError(tr("the level's shapes are too tangled or too far out to work with"));
  return result;
}

template <typename Look>
void for_each_polygon(const GEOSGeometry* shape, const Look& look) {
  const int type = GEOSGeomTypeId_r(geos(), shape);
  if (type == GEOS_POLYGON && GEOSisEmpty_r(geos(), shape) == 0) look(shape);
  if (type != GEOS_MULTIPOLYGON && type != GEOS_GEOMETRYCOLLECTION) return;
  const int count = GEOSGetNumGeometries_r(geos(), shape);
  for (int i = 0; i < count; ++i) for_each_polygon(GEOSGetGeometryN_r(geos(), shape, i), look);
}

Shape valid_shape(const Polygon& polygon) {
  const auto count = static_cast<unsigned>(polygon.size());
  GEOSCoordSequence* points = checked(GEOSCoordSeq_create_r(geos(), count + 1, 2));
  for (unsigned i = 0; i <= count; ++i) {
    GEOSCoordSeq_setXY_r(geos(), points, i, polygon[i % count].x, polygon[i % count].y);
  }
  GEOSGeometry* ring = checked(GEOSGeom_createLinearRing_r(geos(), points));
  Shape shape(checked(GEOSGeom_createPolygon_r(geos(), ring, nullptr, 0)));
  if (GEOSisValid_r(geos(), shape.get()) == 1) return shape;

  // By structure, what an outline goes round twice stays solid.
  GEOSMakeValidParams* how = checked(GEOSMakeValidParams_create_r(geos()));
  GEOSMakeValidParams_setMethod_r(geos(), how, GEOS_MAKE_VALID_STRUCTURE);
  GEOSMakeValidParams_setKeepCollapsed_r(geos(), how, 0);
  GEOSGeometry* mended = GEOSMakeValidWithParams_r(geos(), shape.get(), how);
  GEOSMakeValidParams_destroy_r(geos(), how);
  return Shape(checked(mended));
}

Shape collection_of(std::vector<Shape> shapes, int type) {
  std::vector<GEOSGeometry*> members;
  members.reserve(shapes.size());
  for (Shape& shape : shapes) members.push_back(shape.release());
  return Shape(
      checked(GEOSGeom_createCollection_r(geos(), type, members.data(), static_cast<unsigned>(members.size()))));
}

Shape union_of(std::vector<Shape> shapes) {
  return Shape(checked(GEOSUnaryUnion_r(geos(), collection_of(std::move(shapes), GEOS_GEOMETRYCOLLECTION).get())));
}

// Joins the polygons cluster by cluster, and a large cluster half by half, so that there is progress to report.
class Joiner {
 public:
  explicit Joiner(const std::vector<const Polygon*>& polygons) : polygons_(polygons), boxes_(polygons.size()) {
    for (std::size_t index = 0; index < polygons.size(); ++index) {
      for (const Vec corner : *polygons[index]) boxes_[index].include(corner);
    }
  }

  Shape join_all() {
    std::vector<Shape> pieces;
    for (std::vector<std::uint32_t>& cluster : clusters_of(boxes_)) {
      for_each_polygon(join(cluster).get(), [&](const GEOSGeometry* piece) {
        pieces.emplace_back(checked(GEOSGeom_clone_r(geos(), piece)));
      });
    }
    return collection_of(std::move(pieces), GEOS_MULTIPOLYGON);
  }

 private:
  Shape join(std::span<std::uint32_t> members) {
    constexpr std::size_t kFew = 64;
    if (members.size() <= kFew) {
      report_progress(tr_key("Joining the walls"), done_, polygons_.size());
      done_ += members.size();
      std::vector<Shape> shapes;
      for (const std::uint32_t member : members) shapes.push_back(valid_shape(*polygons_[member]));
      return shapes.size() == 1 ? std::move(shapes[0]) : union_of(std::move(shapes));
    }
    Box all;
    for (const std::uint32_t member : members) all.include(boxes_[member].low);
    const int axis = all.high.x - all.low.x >= all.high.y - all.low.y ? 0 : 1;
    std::ranges::sort(members, {}, [&](std::uint32_t member) { return std::pair(boxes_[member].low[axis], member); });
    const Shape first = join(members.first(members.size() / 2));
    const Shape second = join(members.subspan(members.size() / 2));
    return Shape(checked(GEOSUnion_r(geos(), first.get(), second.get())));
  }

  const std::vector<const Polygon*>& polygons_;
  std::vector<Box> boxes_;
  std::size_t done_ = 0;
};

GEOSGeometry* covered_by(const std::vector<Polygon>& polygons) {
  std::vector<const Polygon*> sound;
  std::size_t corners = 0;
  for (const Polygon& polygon : polygons) {
    if (polygon.size() >= 3 && std::ranges::all_of(polygon, is_finite)) sound.push_back(&polygon);
    corners += polygon.size();
  }
  if (corners > Region::kCornersAtOnce) return Joiner(sound).join_all().release();
  std::vector<Shape> shapes;
  shapes.reserve(sound.size());
  for (const Polygon* polygon : sound) shapes.push_back(valid_shape(*polygon));
  return union_of(std::move(shapes)).release();
}

Polygon wound_points(const GEOSGeometry* ring, bool anticlockwise) {
  const GEOSCoordSequence* points = GEOSGeom_getCoordSeq_r(geos(), ring);
  unsigned count = 0;
  GEOSCoordSeq_getSize_r(geos(), points, &count);
  Polygon result(count - 1);  // the last repeats the first
  for (unsigned i = 0; i + 1 < count; ++i) GEOSCoordSeq_getXY_r(geos(), points, i, &result[i].x, &result[i].y);
  char is_anticlockwise = 0;
  GEOSCoordSeq_isCCW_r(geos(), points, &is_anticlockwise);
  if ((is_anticlockwise != 0) != anticlockwise) std::ranges::reverse(result);
  return result;
}

Polygon corners_only(Polygon ring) {
  ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
  if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
  Polygon corners;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Vec in = ring[i] - ring[(i + ring.size() - 1) % ring.size()];
    const Vec out = ring[(i + 1) % ring.size()] - ring[i];
    if (cross(in, out) != 0 || glm::dot(in, out) < 0) corners.push_back(ring[i]);
  }
  return corners;
}

Shape line_shape(const Cut& cut) {
  const std::array ends{cut.from.x, cut.from.y, cut.to.x, cut.to.y};
  GEOSCoordSequence* points = checked(GEOSCoordSeq_copyFromBuffer_r(geos(), ends.data(), 2, 0, 0));
  return Shape(checked(GEOSGeom_createLineString_r(geos(), points)));
}

// Outlines and cuts are crossed in one go, so that neighbouring pieces agree exactly on the corners between them.
template <typename Look>
void for_each_piece(const GEOSGeometry* area, const std::vector<Cut>& cuts, const Look& look) {
  std::vector<Shape> lines;
  lines.emplace_back(checked(GEOSBoundary_r(geos(), area)));
  for (const Cut& cut : cuts) lines.push_back(line_shape(cut));
  const Shape crossed = union_of(std::move(lines));
  const GEOSGeometry* network = crossed.get();
  const Shape pieces(checked(GEOSPolygonize_r(geos(), &network, 1)));
  const auto release = [](const GEOSPreparedGeometry* shape) { GEOSPreparedGeom_destroy_r(geos(), shape); };
  const std::unique_ptr<const GEOSPreparedGeometry, decltype(release)> indexed(checked(GEOSPrepare_r(geos(), area)));
  for_each_polygon(pieces.get(), [&](const GEOSGeometry* piece) {
    const Shape within(checked(GEOSPointOnSurface_r(geos(), piece)));
    if (GEOSPreparedIntersects_r(geos(), indexed.get(), within.get()) == 1) look(piece);
  });
}

}  // namespace

Region::Region(GEOSGeom_t* owned) : shape_(checked(owned), Destroy{}) {}

Region::Region(const std::vector<Polygon>& polygons) : Region(covered_by(polygons)) {}

Region::Region(const Box& box)
    : Region(std::vector<Polygon>{{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}}) {}

Region Region::joined(const Region& other) const {
  if (GEOSisEmpty_r(geos(), other.shape_.get()) == 1) return *this;
  return Region(GEOSUnion_r(geos(), shape_.get(), other.shape_.get()));
}

// Growing by nothing drops the lines and points where the two only touch.
Region Region::within(const Region& other) const {
  return Region(GEOSIntersection_r(geos(), shape_.get(), other.shape_.get())).grown(0);
}

Region Region::without(const Region& other) const {
  return Region(GEOSDifference_r(geos(), shape_.get(), other.shape_.get()));
}

Region Region::clipped(const Box& box) const {
  if (corner_count() == 0) return *this;
  return Region(GEOSClipByRect_r(geos(), shape_.get(), box.low.x, box.low.y, box.high.x, box.high.y));
}

Region Region::grown(double distance) const {
  return Region(
      GEOSBufferWithStyle_r(geos(), shape_.get(), distance, 8, GEOSBUF_CAP_SQUARE, GEOSBUF_JOIN_MITRE, kMitreLimit));
}

std::size_t Region::corner_count() const {
  return static_cast<std::size_t>(std::max(0, GEOSGetNumCoordinates_r(geos(), shape_.get())));
}

Box Region::bounds() const {
  Box box;
  if (GEOSisEmpty_r(geos(), shape_.get()) == 0)
    GEOSGeom_getExtent_r(geos(), shape_.get(), &box.low.x, &box.low.y, &box.high.x, &box.high.y);
  return box;
}

std::vector<Polygon> Region::rings() const {
  std::vector<Polygon> result;
  for_each_polygon(shape_.get(), [&](const GEOSGeometry* polygon) {
    result.push_back(corners_only(wound_points(GEOSGetExteriorRing_r(geos(), polygon), true)));
    const int holes = GEOSGetNumInteriorRings_r(geos(), polygon);
    for (int i = 0; i < holes; ++i) {
      result.push_back(corners_only(wound_points(GEOSGetInteriorRingN_r(geos(), polygon, i), false)));
    }
  });
  return result;
}

std::optional<std::vector<std::array<Vec, 3>>> Region::triangles() const {
  std::vector<std::array<Vec, 3>> result;
  if (GEOSisEmpty_r(geos(), shape_.get()) == 1) return result;
  bool failed = false;
  for_each_piece(shape_.get(), cuts_between(rings()), [&](const GEOSGeometry* piece) {
    const Shape all(GEOSConstrainedDelaunayTriangulation_r(geos(), piece));
    failed = failed || !all;
    if (failed) return;
    for_each_polygon(all.get(), [&](const GEOSGeometry* triangle) {
      const Polygon corners = wound_points(GEOSGetExteriorRing_r(geos(), triangle), true);
      result.push_back({corners[0], corners[1], corners[2]});
    });
  });
  if (failed) return std::nullopt;
  return result;
}

}  // namespace kite::lab::navigation
