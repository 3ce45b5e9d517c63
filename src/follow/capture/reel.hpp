// A few seconds of one party's history, with the state that they began from.
#pragma once

#include <vector>

#include "follow/save/party_copy.hpp"
#include "follow/world/fetch.hpp"
#include "text/capture_format.hpp"

namespace kite::follow {

namespace row = text::capture;

// Its room is made, and touched, beforehand, so that a step pays for neither.
template <typename Row>
class Rows {
 public:
  void make_room_for(std::size_t count) { rows_.resize(std::max(count, rows_.size())); }
  std::size_t size() const { return size_; }
  std::size_t room_left() const { return rows_.size() - size_; }
  std::span<const Row> all() const { return {rows_.data(), size_}; }
  Row& add() { return rows_[size_++]; }
  void fetch_ahead(std::size_t count) const { fetch(rows_.data() + size_, std::min(count, room_left()) * sizeof(Row)); }
  void cut_to(std::size_t size) { size_ = size; }

 private:
  std::vector<Row> rows_;
  std::size_t size_ = 0;
};

struct KeptStep {
  double start;
  double dt;
  Pose pose;
  std::uint8_t bodies;
  bool follows_skipped;
};

struct Reel {
  static constexpr std::size_t kMostInSight = 48;  // people
  static constexpr std::size_t kSpareSteps = 10;   // so that the odd short frame is kept too
  static constexpr double kStepsRoundAGlance = 2;  // of those, held back for the steps that matter most

  PartyCopy start;
  Rows<KeptStep> steps;
  Rows<row::Body> bodies;
  Rows<row::Why> whys;
  Rows<row::Event> events;
  Rows<row::Look> looks;
  Rows<row::Person> people;
  Rows<row::Route> routes;
  Rows<row::Corner> corners;
  // These three grow between steps.
  std::vector<row::Call> calls;
  std::vector<Parameters> values;
  std::vector<kite_place> via;

  void make_room_for(std::size_t followers) {
    constexpr auto kSteps = static_cast<std::size_t>(row::kReelSeconds / row::kShortestStep) + kSpareSteps + 2;
    constexpr std::size_t kNotes = 64;  // for each follower: far more than it has to say in a reel
    constexpr std::size_t kLooks = 160;
    constexpr std::size_t kCornersInARoute = 8;
    start.make_room_for(followers);
    steps.make_room_for(kSteps);
    bodies.make_room_for(kSteps * followers);
    whys.make_room_for(kNotes * followers);
    events.make_room_for(kNotes * followers);
    routes.make_room_for(kNotes * followers);
    corners.make_room_for(kCornersInARoute * kNotes * followers);
    looks.make_room_for(kLooks);
    people.make_room_for(kLooks * kMostInSight);
  }

  void clear() {
    [](auto&... all) { (all.cut_to(0), ...); }(steps, bodies, whys, events, looks, people, routes, corners);
    [](auto&... all) { (all.clear(), ...); }(calls, values, via);
  }
};

}  // namespace kite::follow
