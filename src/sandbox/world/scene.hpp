// What the world's views are drawn from.
#pragma once

#include "sandbox/session/foresight.hpp"
#include "sandbox/ui/widgets.hpp"
#include "sandbox/workspace/cast.hpp"
#include "sandbox/workspace/settings.hpp"
#include "sandbox/world/labels.hpp"

namespace kite::sandbox {

// One version of the take, at the playhead.
struct Scene {
  const Moment& moment;
  const lab::Take& take;
  lab::Frame frame;
  SharedLevel level;
  std::vector<Rival> ghosts;  // other versions, drawn into this one
  const Cast& cast;
  const Overlays& overlays;
  const lab::CameraRig& rig;
  double storey;  // m: the height of the floor that is drawn in full
  bool is_editing;

  // Null only in a recording of a player alone.
  const lab::FollowerFrame* selected() const { return frame.find(moment.selected()); }
  ImU32 colour_of(int follower) const { return rgb(cast.look(follower).colour); }
};

// name_tags.cpp: a follower's name and state, and what it says, near `head` and `gap` pixels clear of it.
void draw_name_tag(ImDrawList& list, Labels& labels, const Scene& scene, const lab::FollowerFrame& follower,
                   ImVec2 head, float gap);
// The selected one first, so that its tag has the best place.
std::vector<const lab::FollowerFrame*> by_importance(const Scene& scene);

}  // namespace kite::sandbox
