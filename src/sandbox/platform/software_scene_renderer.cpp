// The picture is drawn in bands that fit the processor's cache, with four samples to a pixel unless it is large.
// The loops over a row have no branches and run in fours, so that the compiler makes vector code of them.
#include <algorithm>
#include <array>
#include <cmath>

#include "sandbox/platform/scene_renderer.hpp"

namespace kite::sandbox {
namespace {

constexpr int kBandRows = 16;                   // of samples
constexpr int kMostSmoothedPixels = 2'200'000;  // on a larger picture, steps at edges are too fine to matter
constexpr std::uint32_t kShadowed = 1U << 24U;

enum class Pass : std::uint8_t { kSolid, kShadow, kVeil };
enum Channel : std::uint8_t { kNearness, kRed, kGreen, kBlue, kAlpha, kChannels };
using Channels = std::array<float, kChannels>;

struct Corner {
  float x;  // in samples
  float y;
  Channels values;
};

struct Triangle {
  Corner top;
  float middle_x, middle_y;
  float long_slope, upper_slope, lower_slope;  // x for each y
  Channels across, down;                       // the change from one sample to the next
  int first_row, middle_row, end_row;
  bool is_long_side_left;
  Pass pass;
};

// The first sample whose centre is at or past `place`.
int first_sample(float place, int limit) {
  return limit -
         static_cast<int>(static_cast<double>(limit) + 0.5 - std::clamp(place, 0.0F, static_cast<float>(limit)));
}

// A value along a row, with 16 bits after the point.
struct Ramp {
  Ramp(float value, float change)
      : start(static_cast<std::uint32_t>(static_cast<int>(std::clamp(value, 0.5F, 255.5F) * 65536))),
        step(static_cast<std::uint32_t>(static_cast<int>(change * 65536))) {}
  std::uint32_t start;
  std::uint32_t step;
};

template <Pass kPass>
void fill_row(std::uint32_t* __restrict colours, float* __restrict nearness, int count, const Channels& start,
              const Channels& step) {
  Ramp red(start[kRed], step[kRed]);
  Ramp green(start[kGreen], step[kGreen]);
  Ramp blue(start[kBlue], step[kBlue]);
  Ramp alpha(start[kAlpha], step[kAlpha]);
  const float first_near = start[kNearness];
  const float near_step = step[kNearness];
  for (int index = 0; index < ((count + 3) & ~3); ++index) {
    const float closeness = first_near + near_step * static_cast<float>(index);
    const std::uint32_t old = colours[index];
    std::uint32_t shows = (closeness > nearness[index] ? ~0U : 0U) & (index < count ? ~0U : 0U);
    std::uint32_t colour = (red.start & 0xFF0000U) | (green.start >> 8U & 0xFF00U) | (blue.start >> 16U & 0xFFU);
    if constexpr (kPass == Pass::kSolid) {
      nearness[index] = shows != 0 ? closeness : nearness[index];
    } else {
      const std::uint32_t share = alpha.start >> 16U & 0xFFU;
      const auto blend = [&](std::uint32_t mask) {
        return ((colour & mask) * share + (old & mask) * (256 - share)) >> 8U & mask;
      };
      colour = blend(0xFF00FFU) | blend(0xFF00U) | kShadowed;
      if constexpr (kPass == Pass::kShadow) shows &= (old & kShadowed) == 0 ? ~0U : 0U;
    }
    colours[index] = (colour & shows) | (old & ~shows);
    red.start += red.step;
    green.start += green.step;
    blue.start += blue.step;
    alpha.start += alpha.step;
  }
}

void average_rows(const std::uint32_t* __restrict upper, const std::uint32_t* __restrict lower,
                  std::uint32_t* __restrict pixels, std::ptrdiff_t width) {
  const auto mean = [](std::uint32_t one, std::uint32_t other) {
    return (one & other) + ((one ^ other) >> 1U & 0x7F7F7F7FU);
  };
  for (std::ptrdiff_t x = 0; x < width; ++x)
    pixels[x] = mean(mean(upper[2 * x], lower[2 * x]), mean(upper[2 * x + 1], lower[2 * x + 1]));
}

}  // namespace

class SceneRasteriser::Bands {
 public:
  void draw(const SceneMesh& scene, const PixelRows& target) {
    const int scale = target.width * target.height <= kMostSmoothedPixels ? 2 : 1;
    width_ = target.width * scale;
    height_ = target.height * scale;
    stride_ = width_ + 4;
    sort_into_bands(scene);
    const ImU32 ink = scene.backdrop;
    const std::uint32_t backdrop = (ink & 0xFFU) << 16U | (ink & 0xFF00U) | (ink >> 16U & 0xFFU);
    for (int top = 0; top < height_; top += kBandRows) {
      colours_.assign(static_cast<std::size_t>(stride_ * kBandRows), backdrop);
      nearness_.assign(colours_.size(), 0);
      for (const std::uint32_t number : bands_[static_cast<std::size_t>(top / kBandRows)]) {
        const Triangle& triangle = triangles_[number];
        if (triangle.pass == Pass::kSolid) fill<Pass::kSolid>(triangle, top);
        if (triangle.pass == Pass::kShadow) fill<Pass::kShadow>(triangle, top);
        if (triangle.pass == Pass::kVeil) fill<Pass::kVeil>(triangle, top);
      }
      for (int row = 0; row < std::min(kBandRows, height_ - top); row += scale) {
        const std::uint32_t* samples = colours_.data() + row * stride_;
        std::uint32_t* pixels = target.pixels + std::ptrdiff_t{(top + row) / scale} * target.stride;
        if (scale == 1) std::copy_n(samples, width_, pixels);
        if (scale == 2) average_rows(samples, samples + stride_, pixels, target.width);
      }
    }
  }

 private:
  Corner projected(const SceneVertex& vertex) const {
    const float closeness = 1 / std::max(vertex.depth, SceneMesh::kNearest / 2);
    // Half a step up, so that rounding never takes a channel below 0 or past 255.
    const auto channel = [&](unsigned shift) {
      return static_cast<float>(vertex.colour >> shift & 0xFFU) * 0.996F + 1;
    };
    return {(vertex.x * closeness + 1) * static_cast<float>(width_) / 2,
            (vertex.y * closeness + 1) * static_cast<float>(height_) / 2,
            {closeness, channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT),
             channel(IM_COL32_A_SHIFT)}};
  }

  void sort_into_bands(const SceneMesh& scene) {
    triangles_.clear();
    bands_.resize(static_cast<std::size_t>(height_ / kBandRows) + 1);
    for (std::vector<std::uint32_t>& band : bands_) band.clear();
    corners_.resize(scene.vertices.size());
    std::ranges::transform(scene.vertices, corners_.begin(),
                           [&](const SceneVertex& vertex) { return projected(vertex); });
    for (const auto& [numbers, pass] :
         {std::pair{&scene.solids, Pass::kSolid}, {&scene.shadows, Pass::kShadow}, {&scene.veils, Pass::kVeil}}) {
      for (std::size_t first = 0; first + 2 < numbers->size(); first += 3) {
        const std::array three{(*numbers)[first], (*numbers)[first + 1], (*numbers)[first + 2]};
        if (std::ranges::all_of(
                three, [&](std::uint32_t number) { return scene.vertices[number].depth >= SceneMesh::kNearest; })) {
          add(&corners_[three[0]], &corners_[three[1]], &corners_[three[2]], pass);
        } else {
          add_clipped(scene, three, pass);
        }
      }
    }
  }

  void add_clipped(const SceneMesh& scene, const std::array<std::uint32_t, 3>& three, Pass pass) {
    std::array<Corner, 4> kept{};
    std::size_t count = 0;
    for (std::size_t side = 0; side < 3; ++side) {
      std::uint32_t in = three[side];
      std::uint32_t out = three[(side + 1) % 3];
      const bool starts_in = scene.vertices[in].depth >= SceneMesh::kNearest;
      if (starts_in) kept[count++] = corners_[in];
      if (starts_in == (scene.vertices[out].depth >= SceneMesh::kNearest)) continue;
      if (!starts_in) std::swap(in, out);  // so that both triangles on a side cut it at the very same spot
      const SceneVertex& from = scene.vertices[in];
      const SceneVertex& to = scene.vertices[out];
      const float share = (from.depth - SceneMesh::kNearest) / (from.depth - to.depth);
      Corner& cut = kept[count++];
      cut = projected({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share), SceneMesh::kNearest, 0});
      for (std::size_t channel = kRed; channel < kChannels; ++channel)
        cut.values[channel] = std::lerp(corners_[in].values[channel], corners_[out].values[channel], share);
    }
    for (std::size_t last = 2; last < count; ++last) add(kept.data(), &kept[last - 1], &kept[last], pass);
  }

  void add(const Corner* a, const Corner* b, const Corner* c, Pass pass) {
    const auto twice_area = [&] { return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x); };
    if (!(twice_area() < -1e-4F)) return;
    if (std::max({a->x, b->x, c->x}) < 0 || std::min({a->x, b->x, c->x}) > static_cast<float>(width_)) return;
    if (b->y < a->y) std::swap(a, b);
    if (c->y < b->y) std::swap(b, c);
    if (b->y < a->y) std::swap(a, b);
    const int first_row = first_sample(a->y, height_);
    const int end_row = first_sample(c->y, height_);
    const float area = twice_area();
    if (first_row == end_row || area == 0) return;
    const auto slope = [](const Corner* from, const Corner* to) {
      return (to->x - from->x) / std::max(to->y - from->y, 1e-6F);
    };
    Triangle triangle{*a,          b->x,     b->y, slope(a, c), slope(a, b),
                      slope(b, c), {},       {},   first_row,   first_sample(b->y, height_),
                      end_row,     area > 0, pass};
    const float per_area = 1 / area;
    for (std::size_t channel = 0; channel < kChannels; ++channel) {
      const float to_b = (b->values[channel] - a->values[channel]) * per_area;
      const float to_c = (c->values[channel] - a->values[channel]) * per_area;
      triangle.across[channel] = std::clamp(to_b * (c->y - a->y) - to_c * (b->y - a->y), -3e4F, 3e4F);
      triangle.down[channel] = to_c * (b->x - a->x) - to_b * (c->x - a->x);
    }
    for (int band = first_row / kBandRows; band <= (end_row - 1) / kBandRows; ++band)
      bands_[static_cast<std::size_t>(band)].push_back(static_cast<std::uint32_t>(triangles_.size()));
    triangles_.push_back(triangle);
  }

  template <Pass kPass>
  void fill(const Triangle& triangle, int top) {
    const int end_row = std::min(triangle.end_row, top + kBandRows);
    for (int row = std::max(triangle.first_row, top); row < end_row; ++row) {
      const float y = static_cast<float>(row) + 0.5F;
      const float down = y - triangle.top.y;
      const float long_x = triangle.top.x + triangle.long_slope * down;
      const float short_x = row < triangle.middle_row
                                ? triangle.top.x + triangle.upper_slope * down
                                : triangle.middle_x + triangle.lower_slope * (y - triangle.middle_y);
      const int first = first_sample(triangle.is_long_side_left ? long_x : short_x, width_);
      const int end = first_sample(triangle.is_long_side_left ? short_x : long_x, width_);
      if (end <= first) continue;
      const float across = static_cast<float>(first) + 0.5F - triangle.top.x;
      Channels start{};
      for (std::size_t channel = 0; channel < kChannels; ++channel)
        start[channel] =
            triangle.top.values[channel] + triangle.across[channel] * across + triangle.down[channel] * down;
      const std::ptrdiff_t offset = (row - top) * stride_ + first;
      fill_row<kPass>(colours_.data() + offset, nearness_.data() + offset, end - first, start, triangle.across);
    }
  }

  int width_ = 0;  // in samples
  int height_ = 0;
  std::ptrdiff_t stride_ = 0;
  std::vector<Corner> corners_;
  std::vector<Triangle> triangles_;
  std::vector<std::vector<std::uint32_t>> bands_;  // the triangles that touch each
  std::vector<std::uint32_t> colours_;
  std::vector<float> nearness_;  // 1 over the depth
};

SceneRasteriser::SceneRasteriser() : bands_(std::make_unique<Bands>()) {}
SceneRasteriser::~SceneRasteriser() = default;

void SceneRasteriser::draw(const SceneMesh& scene, const PixelRows& target) { bands_->draw(scene, target); }

}  // namespace kite::sandbox
