// One moment at which a follower decides.
#pragma once

#include "follow/model/event_log.hpp"
#include "follow/model/party.hpp"
#include "follow/model/person.hpp"

namespace kite::follow {

inline constexpr double kBeat = 0.1;  // s: about how often people correct their steps

// Of the stroll speed. A player who is any slower is all but standing.
inline constexpr double kFastestCreep = 0.35;

struct Beat {
  double now;
  double elapsed;  // s since the last one
  double step;     // s between looks at the player: a glance, or the game's step if that is longer
  const Party& party;
  const Snapshot& live;  // the player, at this moment
  EventLog& events;
  double& next_timer;
  std::span<const Person> people{};         // near the follower, while it navigates
  std::span<const kite_place> interests{};  // the game's points of interest, likewise

  const Player& player() const { return party.player; }
  // The player's, once the change of pace that they have begun is over.
  Vec intended_velocity() const { return live.velocity + party.player.manoeuvre.change(); }
  double distance(const Follower& follower) const {
    const double across = length(live.position - follower.body.position);
    return follower.way.is_apart ? length(Vec(across, party.player.height - follower.body.height)) : across;
  }
  // Someone on another storey is as far away as the walk to them.
  double gap(const Follower& follower) const {
    const Way& way = follower.way;
    return way.is_apart && !way.is_cut_off() ? std::max(distance(follower), way.length) : distance(follower);
  }
  // Whether it is the first decision since the clock struck a multiple of `period`.
  bool passes(double period) const { return on_the_clock(now, period) > now - elapsed + kSameMoment; }
  bool is_fitful() const { return now < party.player.fitful_until; }

  // It decides again on the nearest glance.
  void wake_at(double time) const { next_timer = std::min(next_timer, time); }
  // If not, it wakes as the wait ends.
  bool waited(double since, double seconds) const {
    if (now - since >= seconds - 0.5 * kGlance) return true;
    wake_at(since + seconds);
    return false;
  }
};

}  // namespace kite::follow
