#include "lab/shapes/open_ground.hpp"

#include "lab/io/error.hpp"
#include "lab/io/language.hpp"
#include "lab/progress.hpp"
#include "lab/shapes/seams.hpp"

namespace kite::lab::navigation {
namespace {

constexpr std::size_t kCornersAPatch = 200;
constexpr int kAttempts = 4;
constexpr double kNudge = 0.0013;      // m more clearance at each further attempt
constexpr double kOffMiddle = 0.4913;  // where a patch is halved, so that the seam misses a grid's lines

struct Patch {
  Box box;
  Region solids;  // all that can reach into the box
  Region kept_out;
  double share;  // of the whole work

  std::size_t corners() const { return solids.corner_count() + kept_out.corner_count(); }
};

class Patchwork {
 public:
  explicit Patchwork(double clearance) : clearance_(clearance), reach_(1.2 * clearance + 0.0517) {}

  void divide(const Patch& patch) {
    Box busy = patch.solids.bounds();
    busy.include(patch.kept_out.bounds());
    if (patch.corners() <= kCornersAPatch) return fill(patch);
    busy = {patch.box.nearest_to(busy.low), patch.box.nearest_to(busy.high)};
    const Vec size = busy.high - busy.low;
    const int axis = size.x >= size.y ? 0 : 1;
    if (size[axis] < 4 * reach_) return fill(patch);  // each half would need most of the same solids

    Box below = patch.box;
    Box above = patch.box;
    below.high[axis] = above.low[axis] = seam_near(busy.low[axis] + kOffMiddle * size[axis]);
    seams_.add(axis, above.low[axis]);
    std::array halves{part_of(patch, below), part_of(patch, above)};
    const auto corners = static_cast<double>(1 + halves[0].corners() + halves[1].corners());
    for (Patch& half : halves) {
      half.share = patch.share * static_cast<double>(half.corners()) / corners;
      divide(half);
    }
  }

  // Triangulation can fail where outlines just touch. A slightly different clearance parts or merges them.
  void fill(const Patch& patch) {
    report_progress(tr_key("Finding the walkable ground"), done_);
    done_ += patch.share;
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
      const Region blocked = patch.solids.grown(clearance_ + attempt * kNudge).joined(patch.kept_out);
      if (const auto found = Region(patch.box).without(blocked).triangles()) {
        triangles_.insert(triangles_.end(), found->begin(), found->end());
        return;
      }
    }
    throw UserError(tr("the level's walkable ground could not be divided into triangles"));
  }

  std::vector<Triangle> finish() { return seams_.sew(std::move(triangles_)); }

 private:
  Patch part_of(const Patch& whole, const Box& box) const {
    return {box, whole.solids.clipped(box.grown(reach_)), whole.kept_out.clipped(box.grown(reach_)), 0};
  }

  double clearance_;
  double reach_;  // m; a grown corner sticks out further than the clearance
  double done_ = 0;
  Seams seams_;
  std::vector<Triangle> triangles_;
};

}  // namespace

std::vector<Triangle> open_ground(const Box& field, const Region& solids, double clearance, const Region& kept_out) {
  Patchwork work(clearance);
  const Patch whole{field, solids, kept_out, 1};
  // Seams make routes a little less straight, so a level that is quick enough has none.
  if (whole.corners() <= Region::kCornersAtOnce) {
    work.fill(whole);
  } else {
    work.divide(whole);
  }
  return work.finish();
}

}  // namespace kite::lab::navigation
