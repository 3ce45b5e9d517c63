// Where a level's walkers and platforms are at any time, and how a body crosses a link.
#pragma once

#include <optional>

#include "lab/level/level.hpp"

namespace kite::lab {

kite_person walker_at(const Walker& walker, double time);

enum class Berth : std::uint8_t { kUnderWay, kAtStart, kAtEnd };

struct DeckPose {
  Place start;  // of the point that it turns about
  Place now;
  double turned = 0;  // degrees
  Berth berth = Berth::kAtStart;

  // Between the deck as it is at time 0 and as it is now.
  Place moved(const Place& place) const;
  Place unmoved(const Place& place) const;
};

DeckPose deck_at(const Platform& platform, double time);
Polygon deck_outline(const Platform& platform, const DeckPose& pose);
bool is_aboard(const Platform& platform, const DeckPose& pose, const Place& place);
// Of the ground under `place`, on average from `time` until `dt` later.
kite_motion ground_motion(const std::vector<Platform>& platforms, const Place& place, double time, double dt);

// The lab's stand-in for a game's climbing and jumping animations.
class Crossing {
 public:
  Crossing(const Place& from, const Place& to);
  Crossing(const Place& from, const Place& to, double seconds) : from_(from), to_(to), seconds_(seconds) {}

  Place advance(double dt);
  bool is_over() const { return elapsed_ >= seconds_; }
  std::optional<double> facing() const;

 private:
  Place from_;
  Place to_;
  double seconds_;
  double elapsed_ = 0;
};

}  // namespace kite::lab
