// The rolling history of one party. It only reads the world, so it changes no result.
#pragma once

#include <memory>

#include "follow/capture/reel.hpp"
#include "follow/move/own_body.hpp"

namespace kite::follow {

class History {
 public:
  History(const Party& party, double seconds);

  double seconds() const { return seconds_; }
  void make_room_for(std::size_t followers);
  void forget() { begun_ = 0; }

  // Before each step: an event of the last one, and then the step itself.
  void note_event(const World& world, const Follower& follower, const kite_event& event);
  void note_step(const World& world, const Party& party, double dt);
  // After it, when the crowd has been sorted already.
  void note_people(World& world, const Party& party, double dt);

  // During it.
  void note_route(const row::Route& route, const Directions& found);

  // Between steps. Until the first, the state that the history starts from holds what they did.
  void note_call(const row::Call& call, const Parameters* values = nullptr, std::span<const kite_place> via = {});
  // Before a report replaces it.
  void note_asked(const Follower& follower);
  // It came from another party, and so is not where a newcomer would be put.
  void note_handed_over(const Follower& follower);

  // From the oldest; none before the first step.
  std::vector<const Reel*> reels() const;
  // What has happened since the last step began.
  std::unique_ptr<Reel> ending(const World& world, const Party& party) const;

 private:
  void begin_reel(const World& world, const Party& party);
  void add_step(Reel& reel, const World& world, const Party& party, double dt) const;

  Reel* reel_ = nullptr;
  std::size_t begun_ = 0;  // reels
  double reel_ends_at_ = 0;
  double why_due_at_ = 0;
  bool has_skipped_ = false;
  std::uint32_t has_asked_ = 0;  // a bit for each seat, as is the next
  std::uint32_t was_handed_over_ = 0;
  double seconds_;
  std::vector<Reel> ring_;
  std::array<Stance, KITE_MAX_FOLLOWERS> asked_{};
};

// Those of a world.
class Histories {
 public:
  bool is_empty() const { return kept_.empty(); }
  // Null if it has none.
  History* of(std::size_t party) const { return party < by_party_.size() ? by_party_[party].get() : nullptr; }

  // 0 seconds ends it.
  void keep(const Party& party, double seconds);
  // Steps the world, and keeps what happened.
  void step(World& world, double dt);
  void note_new_ground(const World& world) const;
  // For a world that is about to be replaced by this one.
  void start_again(const World& world);

 private:
  std::vector<std::unique_ptr<History>> by_party_;
  std::vector<kite_player_id> kept_;
};

}  // namespace kite::follow
