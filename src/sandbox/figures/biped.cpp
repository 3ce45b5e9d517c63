// Lengths are those of an adult 1.75 m tall, and are scaled. A shorter body has a larger head for its size.
#include <algorithm>
#include <glm/common.hpp>

#include "sandbox/figures/anatomy.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kAdult = 1.75;
constexpr double kHeadHeight = 0.27;
constexpr double kHipHeight = 0.905;
constexpr double kLegBone = 0.418;
constexpr double kAnkleHeight = 0.07;
constexpr std::uint32_t kSkin = 0xF0C4A0;
constexpr std::uint32_t kHair = 0x6A4630;
constexpr std::uint32_t kLeather = 0x5E4535;

double head_scale(double height) { return std::pow(height / kAdult, height < kAdult ? 0.4 : 0.8); }
double body_scale(double height) {
  return std::max(height - kHeadHeight * head_scale(height), height / 2) / (kAdult - kHeadHeight);
}

class Biped {
 public:
  Biped(const Look& look, const Stride& stride)
      : stride_(stride),
        size_(body_scale(look.height)),
        head_size_(head_scale(look.height)),
        tunic_(look.colour),
        trousers_(mixed_colour(look.colour, 0x232A38, 0.72)),
        body_(stride.body.facing) {}

  PosedFigure pose() {
    const Vec lean = lean_of(stride_) + at_most(stride_.body.velocity * 0.03, 0.2);
    // From -1 to 1 as the left foot goes from behind the right to ahead of it.
    const double swing = std::tanh(1.5 * (ahead_of(stride_.feet[0]) - ahead_of(stride_.feet[1])));
    const Bearing pelvis = Bearing(stride_.body.facing - 6 * swing).leaning(lean * 0.5);
    const Bearing chest = Bearing(stride_.body.facing + (4 + 6 * stride_.running) * swing).leaning(lean);
    figure_.hips = to_vec3(stride_.body.place) + Vec3(0, 0, hip_height());
    figure_.chest = figure_.hips + chest(0, 0, 0.41) * size_;
    figure_.extent = Vec(0.3, 0.3) * size_;
    add_trunk(pelvis, chest);
    add_head(chest, lean);
    for (const double side : {1.0, -1.0}) {
      add_leg(figure_.hips + pelvis(0, 0.088 * side, 0) * size_, stride_.feet[side > 0 ? 0 : 1]);
      add_arm(chest, side, -side * swing);
    }
    return std::move(figure_);
  }

 private:
  double ahead_of(const Foot& foot) const {
    return glm::dot(foot.sole - to_vec3(stride_.body.place), body_.ahead) / size_;
  }

  // A walker vaults over straight legs, and is lowest with both feet down. A runner sinks onto each foot, and flies.
  double hip_height() const {
    double spread = 0;
    for (const Foot& foot : stride_.feet) {
      const double heel_up = ahead_of(foot) < 0 ? 0.15 * ahead_of(foot) : 0;
      const double away = glm::distance(Vec(foot.sole), stride_.body.place.position) / size_ + heel_up;
      spread = std::max(spread, std::min(away * away - 0.01, 0.14));
    }
    const double walking = kHipHeight - 0.38 * spread;
    const double running = kHipHeight - 0.055 - 0.035 * std::cos(4 * std::numbers::pi * (stride_.phase - 0.12));
    const double moving = stride_.running * glm::smoothstep(0.0, 2.0, glm::length(stride_.body.velocity));
    return std::lerp(walking, running, moving) * size_ - sinking_of(stride_, kHipHeight * size_);
  }

  void add(Vec3 from, Vec3 to, double from_radius, double to_radius, std::uint32_t colour, Vec3 across = {},
           double width = 1) {
    figure_.parts.push_back({from, to, from_radius * size_, to_radius * size_, colour, across, width});
  }

  void add_trunk(const Bearing& pelvis, const Bearing& chest) {
    const Vec3 waist = figure_.hips + chest(0, 0, 0.17) * size_;
    add(figure_.hips + pelvis(0, 0, -0.045) * size_, waist, 0.142, 0.108, tunic_, pelvis.left, 1.36);
    figure_.parts.back().dome = 0.1;
    add(waist + chest(0, 0, -0.025) * size_, waist + chest(0, 0, 0.02) * size_, 0.119, 0.115, kLeather, chest.left,
        1.38);
    figure_.parts.back().dome = 0.05;
    figure_.parts.back().is_detail = true;
    add(waist, figure_.chest, 0.104, 0.128, tunic_, chest.left, 1.42);
  }

  void add_head(const Bearing& chest, Vec lean) {
    const Bearing head = Bearing(stride_.body.facing + stride_.body.neck).leaning(lean * 0.3);
    const Vec3 nape = figure_.chest + chest(0, 0, 0.165) * size_;
    const Vec3 centre = nape + head(0.012, 0, 0.135) * head_size_;
    add(figure_.chest + chest(0, 0, 0.09) * size_, nape + head(0, 0, 0.04) * size_, 0.052, 0.046, kSkin);
    const auto part = [&](Vec3 from, Vec3 to, double from_radius, double to_radius, std::uint32_t colour,
                          bool is_detail) {
      figure_.parts.push_back({centre + from * head_size_,
                               centre + to * head_size_,
                               from_radius * head_size_,
                               to_radius * head_size_,
                               colour,
                               {},
                               1,
                               is_detail});
    };
    part(head(0.02, 0, -0.05), head(0.005, 0, 0.01), 0.08, 0.105, kSkin, false);
    part(head(-0.034, 0, -0.012), head(-0.012, 0, 0.03), 0.094, 0.11, kHair, false);
    part(head(0.1, 0, -0.005), head(0.112, 0, -0.028), 0.011, 0.017, mixed_colour(kSkin, 0xC07A5A, 0.3), true);
    for (const double side : {1.0, -1.0})
      part(head(0.094, 0.042 * side, -0.002), head(0.095, 0.042 * side, 0.01), 0.012, 0.012, 0x20242C, true);
    figure_.head = centre;
    figure_.gaze = head.ahead;
    figure_.crown = centre + head(0, 0, 0.14) * head_size_;
  }

  // A foot behind the body rolls onto its toe, and one ahead onto its heel. It pivots if the body turns far over it.
  void add_leg(Vec3 hip, const Foot& foot) {
    const Bearing flat(stride_.body.facing + std::clamp(wrap_degrees(foot.facing - stride_.body.facing), -45.0, 45.0));
    const double ahead = ahead_of(foot);
    const double hanging = 0.7 * glm::smoothstep(0.08, 0.3, foot.lift / size_);
    const double pitch = 0.9 * glm::smoothstep(0.15, 0.62, -ahead) - 0.3 * glm::smoothstep(0.15, 0.4, ahead) + hanging;
    const Bearing rolled = flat.leaning(Vec(flat.ahead) * std::tan(std::min(pitch, 1.35)));
    const double pivot = pitch > 0 ? 0.13 : -0.035;
    const auto on_foot = [&](double along, double up) {
      return flat(pivot, 0, 0) * size_ + rolled(along - pivot, 0, up) * size_;
    };
    const Vec3 ankle = within_reach(hip, foot.sole + on_foot(0, kAnkleHeight), 2 * kLegBone * size_, foot);
    const Vec3 sole = ankle - on_foot(0, kAnkleHeight);
    const Vec3 knee = joint_between(hip, ankle, kLegBone * size_, kLegBone * size_, body_.ahead + flat.ahead);
    const Vec3 calf = glm::mix(knee, ankle, 0.5);
    add(hip, knee, 0.082, 0.062, trousers_);
    add(knee, calf, 0.061, 0.052, trousers_);
    add(calf, ankle, 0.061, 0.046, kLeather);
    figure_.parts.back().dome = 0.2;
    add(sole + on_foot(-0.02, 0.05), sole + on_foot(0.13, 0.036), 0.05, 0.036, kLeather, rolled.left, 1.2);
  }

  void add_arm(const Bearing& chest, double side, double swing) {
    const double running = stride_.running;
    const double raised = swing * std::lerp(0.42, 0.75, running) - 0.25 * running - 0.04;  // radians forward
    const double bent = raised + std::lerp(0.25 + 0.2 * swing * std::max(swing, 0.0), 1.55 + 0.2 * swing, running);
    const Vec3 shoulder = figure_.chest + chest(0, 0.18 * side, 0.03) * size_;
    const Vec3 elbow = shoulder + chest(std::sin(raised), 0.17 * side, -std::cos(raised)) * (0.28 * size_);
    const Vec3 forearm = chest(std::sin(bent), (0.05 - 0.25 * running) * side, -std::cos(bent)) * size_;
    add(figure_.chest + chest(0, 0.05 * side, 0.07) * size_, shoulder, 0.068, 0.062, tunic_);
    add(shoulder, elbow, 0.062, 0.047, tunic_);
    add(elbow, elbow + forearm * 0.2, 0.046, 0.039, tunic_);
    add(elbow + forearm * 0.245, elbow + forearm * 0.29, 0.036, 0.04, kSkin);
  }

  const Stride& stride_;
  double size_;
  double head_size_;
  std::uint32_t tunic_;
  std::uint32_t trousers_;
  Bearing body_;
  PosedFigure figure_;
};

}  // namespace

Legs biped_legs(double height) {
  const double size = body_scale(height);
  return {kHipHeight * size, {{0, 0.095 * size}, {0, -0.095 * size}}};
}

PosedFigure pose_biped(const Look& look, const Stride& stride) { return Biped(look, stride).pose(); }

}  // namespace kite::sandbox
