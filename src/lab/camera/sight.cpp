// Places are in CameraSpace, and heights are from the camera's.
#include "lab/camera/sight.hpp"

#include <algorithm>

#include "lab/shapes/plane.hpp"

namespace kite::lab {
namespace {

constexpr double kLaneHalfWidth = 0.5;  // m
constexpr double kBodyRadius = kPlayerRadius;
constexpr double kBodyTop = kAimHeight;  // m, so that a level camera sees over no one
constexpr double kFrameShape = 9.0 / 16;

Vec turned(Vec v, Vec by) { return {v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x}; }

bool covers_lane(const Place& player, const Place& follower, double lane) {
  // A high camera sees the ground again beyond the follower's head.
  const double head = follower.height + kBodyTop;
  const double covered = head < -1e-6 ? follower.position.x * player.height / head : navigation::kEndless;
  const double far = std::min(player.position.x + lane, covered);
  if (follower.position.x > far || player.position.x > far) return false;
  // The sight lines to the lane, where they cross the follower's depth.
  const double least = follower.position.x / far;
  const double most = follower.position.x < player.position.x ? follower.position.x / player.position.x : 1;
  const double left = player.position.y + kLaneHalfWidth;
  const double right = player.position.y - kLaneHalfWidth;
  return follower.position.y - kBodyRadius < std::max(left * least, left * most) &&
         follower.position.y + kBodyRadius > std::min(right * least, right * most);
}

struct View {
  View(Vec seen_player, const CameraRig& rig) : player(seen_player), edge(direction(rig.field_of_view / 2)) {
    const double sine = kBodyRadius / std::max(glm::length(player), kBodyRadius);
    shadow = {std::sqrt(1 - sine * sine), sine};
  }

  Vec player;
  Vec edge;      // the way of the frame's left edge
  Vec shadow{};  // half the angle that the player's body fills, as a direction

  // `slack` (m) lets a point on a boundary count as seen.
  bool frames(Vec point, double slack) const { return point.x * edge.y - std::abs(point.y) * edge.x >= -slack; }
  bool hides(Vec point, double slack) const {
    const double range = glm::length(player);
    return glm::length(point) > range &&
           glm::dot(player, point) * shadow.y - std::abs(navigation::cross(player, point)) * shadow.x > slack * range;
  }
};

}  // namespace

Sighting sight(const CameraPose& camera, const CameraRig& rig, const Place& player, const Place& follower,
               double lane) {
  const CameraSpace seen(camera);
  const Place own{seen(player.position), player.height - camera.height};
  const Place other{seen(follower.position), follower.height - camera.height};
  const View view(own.position, rig);
  const double middle = other.height + kBodyMiddle;
  const Vec tilted = rotated({other.position.x, middle}, camera.pitch);  // ahead and up, as the camera looks

  Sighting sighting;
  sighting.in_frame = tilted.x > 0 && view.frames({tilted.x, other.position.y}, 0) &&
                      (camera.pitch == 0 || view.frames({tilted.x, tilted.y / kFrameShape}, 0));
  // The line to its middle, where that passes the player.
  const double passes = middle * glm::length(own.position) / std::max(glm::length(other.position), 1e-9);
  sighting.hidden = sighting.in_frame && view.hides(other.position, 0) && passes < own.height + kBodyTop;
  sighting.blocks_view = sighting.is_seen() && is_one_floor(own.height, other.height) && covers_lane(own, other, lane);
  return sighting;
}

// To turn the camera round the player is to move the follower along a circle. It comes into sight where that circle
// crosses an edge of the frame or of the player's body.
double turn_to_find(const CameraPose& camera, const CameraRig& rig, Vec player, Vec follower) {
  constexpr double kSlack = 1e-9;
  const CameraSpace seen(camera);
  const View view(seen(player), rig);
  const Vec arm = seen(follower) - view.player;
  const Vec to_player = view.player / std::max(glm::length(view.player), kSlack);
  const Vec mirror{1, -1};
  double least = 180;
  for (const Vec ray :
       {view.edge, view.edge * mirror, turned(to_player, view.shadow), turned(to_player, view.shadow * mirror)}) {
    const double miss = navigation::cross(ray, view.player);
    const double half_chord_squared = glm::dot(arm, arm) - miss * miss;
    if (half_chord_squared < 0) continue;
    for (const double side : {-1.0, 1.0}) {
      const Vec point = ray * (glm::dot(ray, view.player) + side * std::sqrt(half_chord_squared));
      if (!view.frames(point, kSlack) || view.hides(point, kSlack)) continue;
      const Vec new_arm = point - view.player;
      least = std::min(least, std::abs(heading({glm::dot(arm, new_arm), navigation::cross(arm, new_arm)})));
    }
  }
  return least;
}

}  // namespace kite::lab
