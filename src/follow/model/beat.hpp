// One moment at which a party decides.
#pragma once

#include "follow/model/event_log.hpp"
#include "follow/model/party.hpp"

namespace kite::follow {

inline constexpr double kBeat = 0.1;  // s: about how often people correct their steps

inline constexpr double kSameMoment = 1e-5;  // of a beat: what summing frame times can be out by

struct Beat {
  double now;
  double elapsed;  // s since the last one
  double step;     // s: the length of the game's step that it falls in
  const Party& party;
  Snapshot live;  // the player, at this moment
  EventLog& events;
  mutable double next_timer = kNever;

  const Player& player() const { return party.player; }
  double gap(const Follower& follower) const { return length(live.position - follower.body.position); }
  bool is_fitful() const { return now < party.player.fitful_until; }

  // The party decides again at that very moment, or as soon as it can.
  void wake_at(double time) const { next_timer = std::min(next_timer, time); }
  // If not, it wakes as the wait ends.
  bool waited(double since, double seconds) const {
    if (now - since >= seconds - kTiny) return true;
    wake_at(since + seconds);
    return false;
  }
};

}  // namespace kite::follow
