// The one way in: everything that changes a run, apart from the player's moves.
#pragma once

#include <variant>

#include "lab/level/level.hpp"
#include "lab/player/order.hpp"
#include "lab/player/player_model.hpp"
#include "lab/preset/preset.hpp"

namespace kite::lab {

inline constexpr int kEveryFollower = -1;

struct AddFollower {
  int follower;
  Preset preset;
};
struct RemoveFollower {
  int follower;
};
struct SetPreset {
  int follower;  // or kEveryFollower
  Preset preset;
  double blend = 0;  // s
};
struct SetValue {
  int follower;  // or kEveryFollower
  Setting setting;
};
struct SetPlayer {
  PlayerTuning tuning;
};
struct SetLevel {
  std::shared_ptr<const Level> level;  // never null
};
struct ShowCaption {
  std::string text;
};

using Action =
    std::variant<AddFollower, RemoveFollower, SetPreset, SetValue, SetPlayer, SetLevel, ShowCaption, GiveOrder>;

struct Command {
  std::size_t tick;  // it takes effect before this tick is simulated
  Action action;
};

Json command_to_json(const Command& command);
Command command_from_json(const Json& json);
// Such as "Reaction delay τ = 0.6 s".
std::string action_text(const Action& action);

template <typename... Handlers>
struct Overloaded : Handlers... {
  using Handlers::operator()...;
};
template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

}  // namespace kite::lab
