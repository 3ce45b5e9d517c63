#include "sandbox/session/acting.hpp"

#include "lab/navigation/level_at.hpp"
#include "lab/take/trace_file.hpp"

namespace kite::sandbox {

using namespace lab;

Acting::Acting(const Take& source, TickRange ticks, const FollowerFrame& follower, Preset preset)
    : source_(source), ticks_(ticks), preset_(std::move(preset)) {
  PlayerFrame body;
  body.put_at(follower.place());
  body.velocity = follower.velocity();
  body.facing = follower.body.facing;
  body_ = PlayerModel(body);
}

Take Acting::new_take() const {
  const PlayerFrame player = source_.frame(ticks_.first).player;
  Take take;
  take.hz = source_.hz;
  take.title = kActedTitle;
  take.commands = {{0, SetLevel{source_.setup_at(ticks_.first).level}}, {0, AddFollower{0, preset_}}};
  take.append({player, {watched_follower(0, body_.frame(), player, preset_)}});
  return take;
}

void Acting::add_tick(Take& take, const PlayerInput& input, const PlayerTuning& tuning, const Navigator* navigator) {
  const PlayerFrame player = source_.frame(++ticks_.first).player;
  const PlayerFrame& body =
      body_.step({input.velocity, input.turn}, tuning, 1 / take.hz, LevelAt(navigator, take.time_of(take.last_tick())));
  take.append({player, {watched_follower(0, body, player, preset_)}});
}

}  // namespace kite::sandbox
