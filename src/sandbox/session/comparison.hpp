// Other versions of the take on show: the what-if, and the ghosts of pinned presets.
#pragma once

#include "lab/run/variant.hpp"

namespace kite::sandbox {

inline constexpr std::size_t kMostGhosts = 4;

struct Ghost {
  std::string label;
  lab::Changes pins;   // laid over the what-if
  std::size_t colour;  // below kMostGhosts, and its own for as long as it is pinned
  lab::Variant variant;
  std::string alternative;  // its key, where it is one of the article's
};

// A row of the article's table of alternatives.
struct Alternative {
  const char* key;
  const char* label;
  const char* help;
};

inline constexpr std::array kAlternatives{
    Alternative{"style.route", "Conga line",
                "Retracing the player's path, against recomputing the slot. Watch a turn."},
    Alternative{"style.response", "No delay", "Answering at once, against the reaction delay. Watch a start."},
    Alternative{"style.velocity", "Set velocity", "Setting the velocity, against accelerating. Watch a stop."},
    Alternative{"style.slot", "Fixed slot", "A fixed point and side, against the breathing fan. Watch a U-turn."}};

class Comparison {
 public:
  bool side_by_side = false;
  lab::TickRange plotted;  // the ticks in the plots, which are simulated again first

  const lab::Variant& what_if() const { return what_if_; }
  void set_what_if(const lab::Changes& changes) { what_if_.change(changes); }
  bool has_what_if() const { return !what_if_.changes().empty(); }

  const std::vector<Ghost>& ghosts() const { return ghosts_; }
  // Throws a UserError when there is no room.
  void pin(std::string label, const lab::Changes& pins);
  // Each follower with the values that it has there; any who joins later, with those of `stand_in`.
  void pin(std::string label, const lab::Setup& setup, int stand_in);
  void unpin(std::size_t index) { ghosts_.erase(ghosts_.begin() + static_cast<std::ptrdiff_t>(index)); }
  // Pins the alternative in place of any other, or unpins it if it is on.
  void toggle(const Alternative& alternative, const lab::Preset& shown);
  bool shows(const Alternative& alternative) const;

  // For another take.
  void start_again();
  void work_on(lab::TickRange shown, const lab::Take& source, const lab::Budget& has_time);
  void work_on_the_rest(const lab::Take& source, const lab::Budget& has_time);
  // From 0 to 1.
  double progress(const lab::Take& source) const;

 private:
  lab::Changes changes_for(const Ghost& ghost) const;

  lab::Variant what_if_;
  std::vector<Ghost> ghosts_;
};

}  // namespace kite::sandbox
