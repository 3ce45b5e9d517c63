// The moment on show, for panels to read: the take at the playhead, with the what-if's changes.
#pragma once

#include "sandbox/session/comparison.hpp"
#include "sandbox/session/stage.hpp"
#include "sandbox/session/transport.hpp"

namespace kite::sandbox {

// A version of the take that is drawn beside the one on show.
struct Rival {
  std::string label;
  const lab::Take* take;
  std::optional<std::size_t> ghost_colour;  // none for the original, beside a what-if
};

class Moment {
 public:
  Moment(const Transport& playhead, const Stage& stage, const Comparison& comparison, const Selection& selection)
      : transport(playhead), stage_(stage), comparison_(comparison), selection_(selection) {}

  const Transport& transport;

  std::size_t tick() const { return transport.tick(); }
  double time() const { return transport.time(); }
  bool is_replay() const { return &original() != &stage_.take(); }
  // Whether the playhead is at the live present.
  bool is_live() const { return !is_replay() && !transport.is_looping() && transport.is_at_end(); }
  // Whether an edit would be a what-if.
  bool is_reviewing() const { return transport.paused || !is_live(); }

  // As it was recorded.
  const lab::Take& original() const { return transport.take(); }
  // The what-if, where there is one and it has reached the playhead; else the original.
  const lab::Take& take() const;
  std::vector<Rival> rivals() const;
  // Between ticks, as Transport::share_of_tick() has it.
  lab::Frame frame() const { return frame(take()); }
  lab::Frame frame(const lab::Take& version) const;
  const lab::Setup& setup() const;
  // Null on open ground.
  const lab::Navigator* navigator() const;

  // The selected follower's number.
  int selected() const { return selection_.member_in(setup()); }
  // These two are null only in a recording of a player alone. The first lasts as Take::frame() does.
  const lab::FollowerFrame* selected_follower() const { return take().frame(tick()).find(selected()); }
  const lab::Preset* preset() const;
  // In metres.
  double body_radius(int follower) const;

  // For another take, which may lie where the last one did.
  void forget() { past_.reset(); }

 private:
  struct PastSetup {
    std::size_t commands;  // of the original, and these changes over them
    lab::Changes changes;
    lab::Setup setup;
  };

  const Stage& stage_;
  const Comparison& comparison_;
  const Selection& selection_;
  mutable std::optional<PastSetup> past_;
  mutable SharedLevel past_level_;  // the one that this was made for:
  mutable std::unique_ptr<lab::Navigator> past_navigator_;
};

}  // namespace kite::sandbox
