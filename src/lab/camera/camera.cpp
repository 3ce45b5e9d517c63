#include "lab/camera/camera.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace kite::lab {
namespace {

constexpr double kSampleHz = 60;        // a faster take is thinned to about this
constexpr double kShortestCut = 5;      // m between samples; a track does not flag its teleports
constexpr double kSpanPerDelay = 3;     // weights that fall in a straight line have a mean age of a third of their span
constexpr double kLaneLength = 6;       // m ahead of the player that they want to see
constexpr double kLaneHalfWidth = 0.5;  // m
constexpr double kBodyRadius = kPlayerRadius;

double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
Vec turned(Vec v, Vec by) { return {v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x}; }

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
  const Vec now = frames(tick).position;
  Vec behind{};
  look_back(frames, hz, tick, rig.lag,
            [&](const PlayerFrame& player, double weight) { behind += (player.position - now) * weight; });
  return camera_behind(now + behind, facing_at(frames, hz, tick), rig);
}

// From here on, places are in CameraSpace.
bool covers_lane(Vec player, Vec follower) {
  const double far = player.x + kLaneLength;
  if (follower.x > far) return false;
  // The sight lines to the lane, where they cross the follower's depth.
  const double least = follower.x / far;
  const double most = follower.x < player.x ? follower.x / player.x : 1;
  const double left = player.y + kLaneHalfWidth;
  const double right = player.y - kLaneHalfWidth;
  return follower.y - kBodyRadius < std::max(left * least, left * most) &&
         follower.y + kBodyRadius > std::min(right * least, right * most);
}

struct View {
  Vec player;
  Vec edge;    // the way of the frame's left edge
  Vec shadow;  // half the angle that the player's body fills, as a direction

  // `slack` (m) lets a point on a boundary count as seen.
  bool frames(Vec point, double slack) const { return point.x * edge.y - std::abs(point.y) * edge.x >= -slack; }
  bool hides(Vec point, double slack) const {
    const double range = glm::length(player);
    return glm::length(point) > range &&
           glm::dot(player, point) * shadow.y - std::abs(cross(player, point)) * shadow.x > slack * range;
  }
};

// To turn the camera round the player is to move the follower along a circle. It comes into sight where that circle
// crosses an edge of the frame or of the player's body.
double turn_to_find(const View& view, Vec follower) {
  constexpr double kSlack = 1e-9;
  const Vec arm = follower - view.player;
  const Vec to_player = view.player / std::max(glm::length(view.player), kSlack);
  const Vec mirror{1, -1};
  double least = 180;
  for (const Vec ray :
       {view.edge, view.edge * mirror, turned(to_player, view.shadow), turned(to_player, view.shadow * mirror)}) {
    const double miss = cross(ray, view.player);
    const double half_chord_squared = glm::dot(arm, arm) - miss * miss;
    if (half_chord_squared < 0) continue;
    for (const double side : {-1.0, 1.0}) {
      const Vec point = ray * (glm::dot(ray, view.player) + side * std::sqrt(half_chord_squared));
      if (!view.frames(point, kSlack) || view.hides(point, kSlack)) continue;
      const Vec new_arm = point - view.player;
      least = std::min(least, std::abs(heading({glm::dot(arm, new_arm), cross(arm, new_arm)})));
    }
  }
  return least;
}

}  // namespace

Json rig_to_json(const CameraRig& rig) { return fields_to<Json, CameraRig>(rig, kRigFields); }

CameraRig rig_from_json(const JsonObject& object) { return with_fields_from<CameraRig>(object, {}, kRigFields); }

CameraPose camera_behind(Vec player, double facing, const CameraRig& rig) {
  return {player + turned({-rig.distance, -rig.offset}, direction(facing)), facing};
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

Sighting sight(const CameraPose& camera, const CameraRig& rig, Vec player, Vec follower) {
  const CameraSpace seen(camera);
  player = seen(player);
  follower = seen(follower);
  const double sine = kBodyRadius / std::max(glm::length(player), kBodyRadius);
  const View view{player, direction(rig.field_of_view / 2), {std::sqrt(1 - sine * sine), sine}};

  Sighting sighting;
  sighting.in_frame = follower.x > 0 && view.frames(follower, 0);
  sighting.hidden = sighting.in_frame && view.hides(follower, 0);
  const bool is_seen = sighting.in_frame && !sighting.hidden;
  sighting.blocks_view = is_seen && covers_lane(player, follower);
  sighting.turn = is_seen ? 0 : turn_to_find(view, follower);
  return sighting;
}

}  // namespace kite::lab
