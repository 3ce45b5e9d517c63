// One tick of a take: all that overlays, plots and traces read.
#pragma once

#include <vector>

#include "lab/player/player_model.hpp"

namespace kite::lab {

inline constexpr int kStateCount = KITE_STATE_TAKEN + 1;

struct FollowerFrame {
  int follower = 0;  // its number in the party, from 0
  int gait = KITE_GAIT_STAND;
  kite_body body{};
  kite_explanation why{};
  bool is_crossing = false;  // a link, or the stage in a cutscene, and so not moved by Kite
  double neck = 0;           // degrees from its facing to its gaze

  Place place() const { return {position(), body.height}; }
  double gaze() const { return wrap_degrees(body.facing + neck); }
  // It is meant to be with the player.
  bool follows() const { return why.order == KITE_ORDER_FOLLOW && why.state != KITE_STATE_TAKEN; }
  Vec position() const { return to_vec(body.position); }
  Vec velocity() const { return to_vec(body.velocity); }
};

struct Frame {
  PlayerFrame player;
  std::vector<FollowerFrame> followers;  // by number

  const FollowerFrame* find(int number) const {
    for (const FollowerFrame& candidate : followers) {
      if (candidate.follower == number) return &candidate;
    }
    return nullptr;
  }
};

struct Event {
  std::size_t tick = 0;
  int follower = 0;
  int type = KITE_EVENT_STATE;
  int from = 0;
  int to = 0;
  kite_reason reason{};
};

std::string reason_text(const kite_reason& reason);
// Such as "CatchUp: gap 5.2 m passed Max 5.0 m".
std::string event_text(const Event& event);
// Its two halves for the window. The two above are for files, and stay English.
const char* event_title(const Event& event);
std::string translated_reason(const kite_reason& reason);
// Such as "in single file: no room for the fan".
const char* way_text(const kite_explanation& why);
const char* verdict_text(int verdict);
const char* side_name(int side);
const char* gait_name(int gait);

}  // namespace kite::lab
