#include "sandbox/world/overlay_switches.hpp"

#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {

void draw_overlay_switches(Overlays& overlays) {
  checkbox("Names", overlays.names, "Each follower's name and state, in both views.");
  checkbox("Fan", overlays.fan,
           "The slot lies on this fan's edge. It is wide at rest, and closes and lengthens with speed.");
  checkbox("Min and Max rings", overlays.rings,
           "The follower rests on the inner ring, and catches up at once beyond the outer one.");
  checkbox("Slots", overlays.slots, "Solid: where the follower wants to be. Hollow: the same place on the other side.");
  checkbox("Delayed ghost", overlays.ghost, "The player as the follower sees them, τ late.");
  checkbox("Velocities", overlays.velocities,
           "Arrows show half a second of travel. The thin one is the velocity that the follower wants.");
  checkbox("Trails", overlays.trails, "The last few seconds. A lone follower's is coloured by state.");
  checkbox("Personal space", overlays.personal_space,
           "The gap that followers dodge to keep. It lights up while one is dodging.");
  checkbox("Walkable ground", overlays.walkable, "The edge of where the selected follower's centre can be.");
  checkbox("Route", overlays.route,
           "The corners that the selected follower is making for, when it cannot go straight.");
  checkbox("Orders", overlays.orders, "Where each follower was sent, and the route that a leader takes.");
  checkbox("Gaze", overlays.gaze, "Where each follower's head points.");
  checkbox("Predicted path", overlays.prediction,
           "Where animators are told that the selected follower will be, for the next 1.5 s.");
  checkbox("Candidate spots", overlays.spots, "The places that the selected follower considered, and why each lost.");
  checkbox("Camera cone", overlays.camera, "What the game's camera takes in.");
  checkbox("Handles", overlays.handles, "Drag them to set Min, Max and the fan's angles.");
  checkbox("Grid", overlays.grid, "One-metre squares.");
}

}  // namespace kite::sandbox
