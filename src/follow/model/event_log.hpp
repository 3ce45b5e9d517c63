#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "kite/kite.h"

namespace kite::follow {

// Room is made when followers are added, so that a step allocates nothing.
class EventLog {
 public:
  void make_room_for(std::size_t followers) {
    const std::size_t room = std::min(16 * followers, 256 + 2 * followers);
    if (events_.capacity() < room) events_.reserve(room + room / 32);
    room_ = std::max(room_, room);
  }
  void clear() {
    events_.clear();
    kept_ = 0;
  }
  // When it is full, an event that the game must act on takes the place of a lesser one.
  void add(const kite_event& event) {
    if (events_.size() < room_) return events_.push_back(event);
    if (!is_vital(event)) return;
    while (kept_ < room_ && is_vital(events_[kept_])) ++kept_;
    if (kept_ < room_) events_[kept_] = event;
  }
  std::span<const kite_event> all() const { return events_; }

 private:
  static bool is_vital(const kite_event& event) {
    return event.type == KITE_EVENT_WARP || event.type == KITE_EVENT_LINK || event.type == KITE_EVENT_ARRIVED ||
           event.type == KITE_EVENT_NO_ROUTE;
  }

  std::vector<kite_event> events_;
  std::size_t room_ = 0;
  std::size_t kept_ = 0;  // all before this are vital
};

}  // namespace kite::follow
