// A take as the game's camera would show it.
#pragma once

#include <imgui.h>

#include <map>

#include "lab/project/look.hpp"
#include "lab/take/take.hpp"
#include "sandbox/game_view/floors.hpp"

namespace kite::sandbox {

// Another take, whose followers are drawn translucent.
struct GhostTake {
  const lab::Take* take = nullptr;
  ImU32 colour = IM_COL32_WHITE;
};

// The picture depends on this alone.
struct GameScene {
  const lab::Take* take = nullptr;            // with at least one frame
  double time = 0;                            // s, as Take::time_of gives it, and between ticks too
  std::shared_ptr<const lab::Level> level{};  // null for the take's own at that time
  lab::CameraRig rig{};
  std::map<int, lab::Look> looks{};  // by follower. One who has none is an adult, in the colour for that number
  std::vector<GhostTake> ghosts{};
};

struct HeadOnScreen {
  int follower = 0;
  ImVec2 top;              // of the head
  float distance = 0;      // m from the camera
  bool is_hidden = false;  // by a wall or a floor
};

// It remembers its last picture only, to answer the questions below. Use one for each view.
class GameView {
 public:
  void draw(ImDrawList& list, ImVec2 corner, ImVec2 size, const GameScene& scene);
  // The same into an empty mesh that has its corner and size, which needs no window.
  void paint(SceneMesh& mesh, const GameScene& scene);

  // Of the followers whose heads are within the picture, the furthest first.
  const std::vector<HeadOnScreen>& heads() const { return heads_; }
  // On a wall, it is the floor at the wall's foot. On the sky, there is none.
  std::optional<lab::Place> ground_under(ImVec2 point) const;
  // Nothing if it is behind the camera. It may be outside the picture.
  std::optional<ImVec2> on_screen(const lab::Place& place) const;

 private:
  void note_head(int follower, lab::Vec3 crown);

  ImVec2 corner_;
  ImVec2 size_;
  Lens lens_;
  Floors floors_;
  double ceiling_ = 0;
  std::vector<HeadOnScreen> heads_;
};

}  // namespace kite::sandbox
