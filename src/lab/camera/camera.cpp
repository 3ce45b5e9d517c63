#include "lab/camera/camera.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lab/io/language.hpp"

namespace kite::lab {
namespace {

constexpr double kSampleHz = 60;     // a faster take is thinned to about this
constexpr double kShortestCut = 5;   // m between samples; a track does not flag its teleports
constexpr double kSpanPerDelay = 3;  // weights that fall in a straight line have a mean age of a third of their span
constexpr double kFixedFacing = 45;  // degrees

// Calls `take_in(player, weight)` for frames from `tick` back. The weights fall in a straight line, add up to 1, and
// have a mean age of `delay`. The first frame of the take, or after a teleport, stands in for all before it.
template <typename Frames, typename TakeIn>
void look_back(const Frames& frames, double hz, std::size_t tick, double delay, const TakeIn& take_in) {
  const auto stride = static_cast<std::size_t>(std::max(1.0, hz / kSampleHz));
  const double span = kSpanPerDelay * delay * hz / static_cast<double>(stride) + 1;  // samples
  const int count = static_cast<int>(std::ceil(span));
  const double total = count * (span - (count - 1) / 2.0);
  double weight_left = 1;
  const PlayerFrame* player = &frames(tick);
  for (int age = 0; age + 1 < count && tick > 0 && !player->teleported; ++age) {
    tick -= std::min(tick, stride);
    const PlayerFrame* earlier = &frames(tick);
    const Vec step = player->position - earlier->position;
    if (glm::dot(step, step) > kShortestCut * kShortestCut) break;
    take_in(*player, (span - age) / total);
    weight_left -= (span - age) / total;
    player = earlier;
  }
  take_in(*player, weight_left);
}

// Frames with a camera of their own all count as today's, so that taking over from a script fades from one to the
// other.
template <typename Frames>
double facing_at(const Frames& frames, double hz, std::size_t tick) {
  const double now = frames(tick).view_facing();
  double later = now;
  double unwound = 0;  // from `now`, so that a spin does not wrap
  double mean = 0;
  look_back(frames, hz, tick, kCameraSwingTime, [&](const PlayerFrame& player, double weight) {
    if (player.has_camera) return;
    const double step = player.facing - later;
    unwound += std::abs(step) > 180 ? wrap_degrees(step) : step;
    later = player.facing;
    mean += unwound * weight;
  });
  return wrap_degrees(now + mean);
}

// `frames(tick)` gives the player.
template <typename Frames>
CameraPose camera_among(const Frames& frames, double hz, std::size_t tick, const CameraRig& rig) {
  const Place now = frames(tick).place();
  Place behind;
  look_back(frames, hz, tick, rig.lag, [&](const PlayerFrame& player, double weight) {
    behind.position += (player.position - now.position) * weight;
    behind.height += (player.height - now.height) * weight;
  });
  return camera_behind({now.position + behind.position, now.height + behind.height},
                       rig.is_fixed ? kFixedFacing : facing_at(frames, hz, tick), rig);
}

}  // namespace

Json rig_to_json(const CameraRig& rig) {
  Json json = fields_to<Json, CameraRig>(rig, kRigFields);
  json["fixed"] = rig.is_fixed;
  return json;
}

CameraRig rig_from_json(const JsonObject& object) {
  CameraRig rig = with_fields_from<CameraRig>(object, {}, kRigFields);
  if (!object.has("fixed")) return rig;
  if (!object.at("fixed").is_boolean()) object.refuse("fixed", tr("true or false"));
  rig.is_fixed = object.at("fixed").get<bool>();
  return rig;
}

CameraPose camera_behind(const Place& player, double facing, const CameraRig& rig) {
  return {player.position + rotated({-rig.distance, -rig.offset}, facing), facing, player.height + rig.height,
          rig.pitch()};
}

CameraPose camera_at(const Take& take, std::size_t tick, const CameraRig& rig) {
  return camera_among([&](std::size_t then) -> const PlayerFrame& { return take.frame(then).player; }, take.hz, tick,
                      rig);
}

CameraPose camera_after(std::span<const PlayerFrame> frames, double hz, const CameraRig& rig) {
  return camera_among([&](std::size_t then) -> const PlayerFrame& { return frames[then]; }, hz, frames.size() - 1, rig);
}

std::size_t camera_memory(double hz, const CameraRig& rig) {
  return static_cast<std::size_t>((kSpanPerDelay * std::max(rig.lag, kCameraSwingTime) + 1 / kSampleHz) * hz) + 3;
}

}  // namespace kite::lab
