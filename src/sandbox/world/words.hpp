// The words laid over the world: what is on show, what was changed, hints and notices.
#pragma once

#include "sandbox/workspace/workspace.hpp"
#include "sandbox/world/labels.hpp"

namespace kite::sandbox {

// Writes lines one under another, each on a dark patch, since walls may lie under it.
class Captions {
 public:
  Captions(ImVec2 pen, float width) : pen_(pen), width_(width) {}

  void add(const std::string& words, ImU32 ink, float scale = 1);
  void move_down_to(float y) { pen_.y = std::max(pen_.y, y); }
  // So that they can be added before the scene is drawn, and be drawn over it.
  void reserve_in(Labels& labels) const;
  void draw(ImDrawList& list) const;

 private:
  struct Line {
    std::string words;
    ImU32 ink;
    float font_size;
    ImVec2 corner;
    ImVec2 size;
  };

  ImVec2 pen_;
  float width_;
  std::vector<Line> lines_;
};

void add_status(Captions& captions, const Workspace& workspace);
// A rival's name, and the values in which it differs from the take on show.
std::string rival_text(const Rival& rival, const Moment& moment);
// Such as "Reaction delay τ 0.42 → 0.9 s". Empty without a what-if.
std::string what_if_text(const Workspace& workspace);
const char* hint_for(const Session& session);
// In the bottom left corner of the current pane.
void draw_notices(Notices& told, bool may_age);

}  // namespace kite::sandbox
