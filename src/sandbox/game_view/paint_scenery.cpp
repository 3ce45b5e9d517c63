#include <algorithm>
#include <utility>

#include "sandbox/game_view/paint.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr Colour kPaving{172, 163, 144};
constexpr Colour kBoards{176, 142, 104};
constexpr Colour kPlaster{246, 232, 206};
constexpr Colour kPlinth{164, 152, 138};
constexpr Colour kCoping{176, 108, 84};
constexpr Colour kTimber{128, 92, 66};
constexpr Colour kGlass{88, 116, 140};
constexpr Colour kWater{70, 134, 168};
constexpr double kPanel = 2.5;                    // m of wall between posts
constexpr double kCopingDepth = 0.14;             // m
constexpr double kPlinthTop = kWallHeight - 0.4;  // m below the top

class BlockPainter {
 public:
  BlockPainter(Painter& painter, const Floors& floors, const Block& block, double ceiling)
      : painter_(painter), floors_(floors), block_(block), ceiling_(ceiling) {}

  void paint() {
    switch (block_.kind) {
      case Block::Kind::kHazard:
        paint_paving(painter_, block_.outline, block_.top.raised(-kLayerGap), kWater, 0.035F);
        break;
      case Block::Kind::kRailing:
        paint_railing();
        break;
      case Block::Kind::kWall:
        paint_lid(kCoping, is_house() ? 0.025F : 0);
        paint_sides();
        paint_shadows();
        break;
      case Block::Kind::kFloor:
      case Block::Kind::kStep:
        paint_floor();
    }
  }

 private:
  // m below its top.
  Vec3 at(Vec point, double below) const {
    return {point, std::min(block_.top.height_at(point) - std::clamp(below, 0.0, block_.depth), ceiling_)};
  }

  void paint_lid(Colour colour, float contrast) {
    const bool is_cut =
        std::ranges::any_of(block_.outline, [&](Vec corner) { return block_.top.height_at(corner) > ceiling_; });
    if (!is_cut) {
      paint_paving(painter_, block_.outline, block_.top, colour, contrast);
      return;
    }
    std::vector<PaintedPoint> corners;
    for (const Vec corner : block_.outline) corners.push_back({at(corner, 0), kCoping * light_on(kUp)});
    painter_.polygon(corners);
  }

  // Stairs and upper storeys have boards. The lowest floor has no sides that could show.
  void paint_floor() {
    const Vec corner = block_.outline.front();
    const bool is_upstairs = block_.kind == Block::Kind::kStep || block_.top.height_at(corner) > floors_.lowest() + 2;
    paint_lid(is_upstairs ? kBoards : kPaving, block_.kind == Block::Kind::kStep ? 0 : 0.04F);
    if (!is_upstairs && block_.top.gradient == Vec(0) && block_.top.through.height <= floors_.lowest()) return;
    paint_sides();
    if (painter_.lens().eye().z > at(painter_.lens().eye(), block_.depth).z) return;
    const Polygon turned_over(block_.outline.rbegin(), block_.outline.rend());
    painter_.flat(turned_over, block_.top.raised(-block_.depth), kBoards * light_on(-kUp));
  }

  void paint_band(Vec from, Vec to, double top, double bottom, Colour upper, Colour lower) {
    if (at(from, top).z <= at(from, bottom).z && at(to, top).z <= at(to, bottom).z) return;
    painter_.polygon(
        {{at(from, bottom), lower}, {at(to, bottom), lower}, {at(to, top), upper}, {at(from, top), upper}});
  }

  // Any wall so thick is taken for one, and has windows.
  bool is_house() const {
    constexpr double kThinnest = 3;  // m
    Vec from = block_.outline.back();
    for (const Vec to : block_.outline) {
      const Vec inward = navigation::unit_or(navigation::turned_right(from - to), {});
      if (std::ranges::none_of(block_.outline, [&](Vec corner) { return glm::dot(corner - to, inward) >= kThinnest; }))
        return false;
      from = to;
    }
    return true;
  }

  // Posts and windows give a bare wall a size, and show the camera's motion.
  void paint_trim(Vec from, Vec to, Colour light) {
    constexpr double kProud = 0.008;  // m
    const double length = glm::distance(from, to);
    if (length < kPanel / 2) return;
    const Vec way = (to - from) / length;
    const auto patch = [&](double start, double end, double top, double bottom, int layer, Colour upper, Colour lower) {
      const Vec origin = from + navigation::turned_right(way) * (layer * kProud);
      paint_band(origin + way * start, origin + way * end, top, bottom, upper * light, lower * light);
    };
    for (const double start : {0.0, length - 0.07})
      patch(start, start + 0.07, kCopingDepth, kPlinthTop, 1, kTimber, kTimber);
    if (speckle(from + to) < -0.3F || !is_house()) return;
    const double middle = length / 2;
    patch(middle - 0.45, middle + 0.45, 0.55, 1.6, 1, kTimber, kTimber);
    for (const double start : {middle - 0.38, middle + 0.02}) {
      patch(start, start + 0.36, 0.62, 1.02, 2, kGlass * 1.35F, kGlass * 1.15F);
      patch(start, start + 0.36, 1.06, 1.52, 2, kGlass * 1.15F, kGlass);
    }
  }

  void paint_panel(Vec from, Vec to, Colour light) {
    if (block_.kind != Block::Kind::kWall) {
      paint_band(from, to, 0, block_.depth, kBoards * light * 0.85F, kBoards * light * 0.7F);
      return;
    }
    const Colour plaster = kPlaster * light;
    paint_band(from, to, 0, kCopingDepth, kCoping * light, kCoping * light);
    paint_band(from, to, kCopingDepth, kPlinthTop, plaster, plaster * 0.93F);
    paint_band(from, to, kPlinthTop, kWallHeight, kPlinth * light, kPlinth * light * 0.82F);
    paint_band(from, to, kWallHeight, block_.depth, kTimber * light, kTimber * light);  // an upper floor's edge
    paint_trim(from, to, light);
  }

  template <typename Visit>
  void for_each_panel(const Visit& visit) const {
    Vec from = block_.outline.back();
    for (const Vec to : block_.outline) {
      const Vec start = std::exchange(from, to);
      const double length = glm::distance(start, to);
      if (length < 1e-6) continue;
      const Vec way = (to - start) / length;
      // Only the stretch that is within sight, since a side may be any length.
      const double nearest = glm::dot(painter_.focus() - start, way);
      const double count = std::ceil(length / kPanel);
      const auto panel_at = [&](double along) { return std::lround(std::clamp(along / length * count, 0.0, count)); };
      for (long panel = panel_at(nearest - kSightRange); panel < panel_at(nearest + kSightRange); ++panel) {
        const auto share = static_cast<double>(panel);
        visit(start + (to - start) * (share / count), start + (to - start) * ((share + 1) / count),
              navigation::turned_right(way));
      }
    }
  }

  bool is_in_view(Vec from, Vec to, double margin) const {
    return painter_.lens().sees(at((from + to) / 2.0, block_.depth / 2), std::hypot(kPanel, block_.depth) / 2 + margin);
  }

  void paint_sides() {
    for_each_panel([&](Vec from, Vec to, Vec out) {
      if (glm::dot(Vec(painter_.lens().eye()) - from, out) > 0 && is_in_view(from, to, 0.5))
        paint_panel(from, to, light_on(Vec3(out, 0)));
    });
  }

  void paint_shadows() {
    Polygon outline;
    for_each_panel([&](Vec from, Vec to, Vec out) {
      if (glm::dot(out, Vec(kToSun)) >= 0 || !is_in_view(from, to, 2)) return;
      const Vec3 foot = at((from + to) / 2.0, block_.depth);
      for (const Block* floor : floors_.around({foot, foot.z}, kPanel + 1, 0.1, 1.2)) {
        outline = {to, from, shadow_of(at(from, 0), *floor), shadow_of(at(to, 0), *floor)};
        paint_shadow(painter_, outline, *floor);
      }
    });
  }

  // Its outline is a thin strip, whose first side is a long one.
  void paint_railing() {
    constexpr double kSpacing = 0.5;  // m
    const Vec from = (block_.outline[0] + block_.outline[3]) / 2.0;
    const Vec to = (block_.outline[1] + block_.outline[2]) / 2.0;
    const int gaps = static_cast<int>(std::clamp(std::round(glm::distance(from, to) / kSpacing), 1.0, 200.0));
    painter_.beam(at(from, 0.04), at(to, 0.04), 0.08, kTimber);
    for (int post = 0; post <= gaps; ++post) {
      const Vec foot = from + (to - from) * (static_cast<double>(post) / gaps);
      painter_.beam(at(foot, block_.depth), at(foot, 0.04), post % gaps == 0 ? 0.07 : 0.04, kTimber);
    }
  }

  Painter& painter_;
  const Floors& floors_;
  const Block& block_;
  double ceiling_;
};

}  // namespace

void paint_scenery(Painter& painter, const Floors& floors, double ceiling) {
  constexpr double kLongestShadow = 2.5;  // m
  floors.scenery().for_each_near(painter.focus(), kSightRange, [&](const Block& block) {
    const navigation::Box box = block.bounds();
    const Vec middle = (box.low + box.high) / 2.0;
    const double radius = glm::distance(box.low, middle) * (1 + glm::length(block.top.gradient));
    const bool is_cut_away = std::ranges::all_of(
        block.outline, [&](Vec corner) { return block.top.height_at(corner) - block.depth >= ceiling; });
    if (!is_cut_away && painter.lens().sees({middle, block.top.height_at(middle) - block.depth / 2},
                                            radius + block.depth / 2 + kLongestShadow))
      BlockPainter(painter, floors, block, ceiling).paint();
  });
  if (const std::optional<Block>& ground = floors.ground())
    paint_paving(painter, ground->outline, ground->top.raised(-2 * kLayerGap), kPaving, 0.04F);
}

}  // namespace kite::sandbox
