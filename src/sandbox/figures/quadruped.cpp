// Lengths are shares of the height to the top of the head. A short one is built like a dog, and a tall one like a
// horse.
#include <algorithm>
#include <glm/common.hpp>

#include "sandbox/figures/anatomy.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

class Build {
 public:
  explicit Build(double height) : height_(height), horse_(glm::smoothstep(1.0, 1.7, height)) {}

  // In metres, from a dog's share and a horse's.
  double operator()(double dog, double horse) const { return height_ * std::lerp(dog, horse, horse_); }
  double horse() const { return horse_; }
  double leg() const { return height_ * 0.55; }
  double half_back() const { return (*this)(0.275, 0.245); }
  double half_width() const { return (*this)(0.085, 0.065); }

 private:
  double height_;
  double horse_;
};

class Quadruped {
 public:
  Quadruped(const Look& look, const Stride& stride)
      : stride_(stride),
        build_(look.height),
        coat_(look.colour),
        dark_(mixed_colour(look.colour, 0x2A2220, 0.62)),
        pale_(mixed_colour(look.colour, 0xFFF8EC, 0.6)),
        body_(stride.body.facing) {}

  PosedFigure pose() {
    const Vec lean = lean_of(stride_);
    const double speed = glm::length(stride_.body.velocity) / std::sqrt(build_.leg());
    const double moving = glm::smoothstep(0.0, 2.5, speed);
    const double gallop = glm::smoothstep(4.4, 6.0, speed);
    const double cycle = 2 * std::numbers::pi * stride_.phase;
    const double bob = -0.07 * moving - 0.018 * moving * (1 - gallop) * std::cos(2 * cycle - 2.5);
    // It dips in front as it speeds up, sits back as it brakes, and rocks at a gallop.
    const double rock = 0.06 * gallop * std::sin(cycle) - 0.16 * glm::dot(lean, Vec(body_.ahead));
    const Bearing trunk = body_.leaning(Vec(body_.left) * glm::dot(lean, Vec(body_.left)));
    const Vec3 centre = to_vec3(stride_.body.place) + Vec3(0, 0, build_.leg() * (1 + bob));
    figure_.hips = centre + body_(-build_.half_back(), 0, ground_under(0) - rock * build_.leg());
    figure_.chest = centre + body_(build_.half_back(), 0, ground_under(2) + rock * build_.leg());
    figure_.extent = {2 * build_.half_back(), 3.5 * build_.half_width()};
    const Vec3 rise = trunk(0, 0, build_(0.03, 0.03));
    add(figure_.hips + rise * 1.5, figure_.chest + rise * 0.6, build_(0.132, 0.122), build_(0.165, 0.132), coat_,
        trunk.left, 0.95);
    for (std::size_t leg = 0; leg < 4; ++leg) add_leg(trunk, leg);
    add_head(trunk, moving);
    add_tail(trunk, moving, std::sin(cycle));
    return std::move(figure_);
  }

 private:
  // m that a pair of feet stand above the body's own height, as on stairs.
  double ground_under(std::size_t first) const {
    const auto ground = [&](std::size_t foot) { return stride_.feet[foot].sole.z - stride_.feet[foot].lift; };
    const double rise = (ground(first) + ground(first + 1)) / 2 - stride_.body.place.height;
    return std::clamp(rise, -0.7 * build_.half_back(), 0.7 * build_.half_back());
  }

  void add(Vec3 from, Vec3 to, double from_radius, double to_radius, std::uint32_t colour, Vec3 across = {},
           double width = 1) {
    figure_.parts.push_back({from, to, from_radius, to_radius, colour, across, width});
  }

  // A hind leg bends forward at the stifle and back at the hock. A foreleg bends back at the elbow, and folds in the
  // air.
  void add_leg(const Bearing& trunk, std::size_t number) {
    const bool is_hind = number < 2;
    const Foot& foot = stride_.feet[number];
    const double leg = build_.leg();
    const Vec3 root =
        (is_hind ? figure_.hips : figure_.chest) + trunk.left * (build_.half_width() * (number % 2 == 0 ? 1 : -1));
    const double paw_radius = build_(0.042, 0.027);
    const Vec3 paw = within_reach(root, foot.sole + Vec3(0, 0, paw_radius), leg, foot);
    const double fold = glm::smoothstep(0.0, 0.25, foot.lift / leg);
    const Vec3 shank =
        glm::normalize(glm::normalize(root - paw) + body_.ahead * (is_hind ? -0.25 - 0.3 * fold : 1.1 * fold));
    const Vec3 hock = paw + shank * (leg * 0.3);
    const double bone = leg * (is_hind ? 0.345 : 0.33);
    const Vec3 joint = joint_between(root, hock, bone, bone, body_.ahead * (is_hind ? 1.0 : -1.0));
    const double thick = build_(0.055, 0.04);
    const double thin = build_(0.037, 0.021);
    add(root + trunk.up * (0.06 * leg), joint, is_hind ? build_(0.095, 0.092) : build_(0.075, 0.068), thick, coat_,
        trunk.left, 0.75);
    add(joint, hock, thick * 0.88, thin, coat_);
    add(hock, paw, thin, thin * 0.9, mixed_colour(coat_, dark_, build_.horse()));
    add(paw, paw + Bearing(foot.facing).ahead * build_(0.035, 0.008), paw_radius, paw_radius,
        mixed_colour(pale_, 0x2A2624, build_.horse()));
  }

  // The neck takes half of the turn to the gaze, and reaches forward at speed.
  void add_head(const Bearing& trunk, double moving) {
    const Bearing neck(stride_.body.facing + stride_.body.neck / 2);
    const Bearing level(stride_.body.facing + stride_.body.neck);
    const Bearing head = level.leaning(Vec(level.ahead) * std::lerp(0.12, 0.8, build_.horse()));
    const double skull = build_(0.122, 0.062);
    const Vec3 base = figure_.chest + trunk(build_(0.03, 0.03), 0, build_(0.06, 0.06));
    const Vec3 centre =
        base + neck(build_(0.15, 0.19) * (1 + 0.3 * moving), 0, build_(0.268, 0.315) * (1 - 0.25 * moving));
    const Vec3 nose = centre + head(build_(0.2, 0.155), 0, build_(-0.035, -0.005));
    add(base, centre - neck.up * (0.2 * skull), build_(0.125, 0.1), build_(0.095, 0.052), coat_, neck.left, 0.85);
    add(centre, centre + head.ahead * (0.15 * skull), skull, skull * 0.95, coat_);
    add(centre + head(0.5 * skull, 0, build_(-0.028, -0.004)), nose, build_(0.072, 0.052), build_(0.052, 0.036),
        mixed_colour(pale_, coat_, build_.horse()));
    const Vec3 tip = nose + head(build_(0.042, 0.012), 0, build_(0.016, 0));
    figure_.parts.push_back({nose, tip, build_(0.015, 0.035), build_(0.022, 0.033), 0x2A2624, {}, 1, true});
    for (const double side : {1.0, -1.0}) {
      if (build_.horse() < 0.5) {
        const Vec3 ear = centre + level(-0.15, 0.78 * side, 0.6) * skull;
        add(ear, ear + level(-0.1 - 0.5 * moving, 0.36 * side, -0.85) * skull, 0.3 * skull, 0.45 * skull, dark_,
            level.left, 0.45);
      } else {
        const Vec3 ear = centre + level(-0.25, 0.58 * side, 0.6) * skull;
        add(ear, ear + level(-0.05, 0.22 * side, 0.8) * skull, 0.38 * skull, 0.1 * skull, dark_, level.ahead, 0.6);
      }
      const Vec3 eye = centre + head(0.82, 0.5 * side, 0.34) * skull;
      figure_.parts.push_back({eye, eye, 0.15 * skull, 0.15 * skull, 0x20242C, {}, 1, true});
    }
    // A horse's mane lies along the neck. A dog's is hidden inside it.
    const Vec3 crest = neck(-0.75, 0, 0.65);
    add(base + crest * build_(0, 0.082), centre + crest * build_(0, 0.04), build_(0.03, 0.035), build_(0.03, 0.035),
        dark_, neck.left, 0.5);
    figure_.head = centre;
    figure_.gaze = level.ahead;
    figure_.crown = centre + Vec3(0, 0, std::lerp(1.0, 1.4, build_.horse()) * skull);
  }

  void add_tail(const Bearing& trunk, double moving, double wag) {
    const double sway = build_(0.05, 0.02) * moving * wag;
    const Vec3 root = figure_.hips + trunk(build_(-0.09, -0.1), 0, build_(0.1, 0.1));
    const Vec3 middle =
        root + trunk(build_(-0.13, -0.08 - 0.05 * moving), sway, build_(0.07 - 0.04 * moving, -0.08 + 0.04 * moving));
    const Vec3 tip = middle + trunk(build_(-0.04 - 0.08 * moving, -0.02 - 0.12 * moving), 1.5 * sway,
                                    build_(0.14 - 0.08 * moving, -0.24 + 0.08 * moving));
    const std::uint32_t colour = mixed_colour(coat_, dark_, build_.horse());
    add(root, middle, build_(0.03, 0.02), build_(0.036, 0.038), colour);
    add(middle, tip, build_(0.036, 0.038), build_(0.015, 0.016), colour);
  }

  const Stride& stride_;
  Build build_;
  std::uint32_t coat_;
  std::uint32_t dark_;
  std::uint32_t pale_;
  Bearing body_;
  PosedFigure figure_;
};

}  // namespace

Legs quadruped_legs(double height) {
  const Build build(height);
  const double hind = -1.12 * build.half_back();
  const double fore = build.half_back();
  const double side = build.half_width();
  return {build.leg(), {{hind, side}, {hind, -side}, {fore, side}, {fore, -side}}};
}

PosedFigure pose_quadruped(const Look& look, const Stride& stride) { return Quadruped(look, stride).pose(); }

}  // namespace kite::sandbox
