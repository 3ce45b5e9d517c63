// A take in which the designer steers the companion, behind the player of another take.
#pragma once

#include "lab/navigation/navigator.hpp"
#include "lab/take/take.hpp"

namespace kite::sandbox {

inline constexpr const char* kActedTitle = "The companion, by hand";

class Acting {
 public:
  // It starts where `follower` was at the start of the range.
  Acting(const lab::Take& source, lab::TickRange ticks, const lab::FollowerFrame& follower, lab::Preset preset);

  // With its first tick.
  lab::Take new_take() const;
  void add_tick(lab::Take& take, const lab::PlayerInput& input, const lab::PlayerTuning& tuning,
                const lab::Navigator* navigator);
  bool is_over() const { return ticks_.first == ticks_.last; }

 private:
  lab::Take source_;
  lab::TickRange ticks_;  // the first is the last that was acted
  lab::PlayerModel body_;
  lab::Preset preset_;
};

}  // namespace kite::sandbox
