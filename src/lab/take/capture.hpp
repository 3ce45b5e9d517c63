// What a game's rolling history held: all that went into the library for one party, and what the followers did.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "lab/player/player_model.hpp"
#include "lab/preset/preset.hpp"
#include "text/capture_format.hpp"

namespace kite::lab {

namespace row = text::capture;

inline constexpr double kSameTime = 1e-6;  // s that summing frame times can be out by

struct Capture {
  struct Step {
    double start = 0;
    double dt = 0;
    kite_player_pose pose{};        // at its end
    std::vector<row::Body> bodies;  // at its start

    bool follows_skipped = false;

    const row::Body* body_of(int seat) const;
  };
  struct Call : row::Call {
    std::optional<Preset> preset;
    std::vector<kite_place> via;
  };
  struct Route : row::Route {
    std::vector<kite_corner> way;
  };
  struct Passer {
    kite_person person;
    int who = 0;  // these two are worked out from where they were going, since a game gives neither
    double facing = 0;
  };
  struct Look {
    double time = 0;
    std::vector<Passer> people;
  };

  std::string bytes;  // the file, for a recording to hold
  bool is_whole = false;
  std::string made_by;
  row::Start start;
  std::string saved_world;
  std::vector<kite_place> interests;
  std::vector<Step> steps;  // each begins as the last ends. The final one has only bodies
  std::vector<Call> calls;
  std::array<std::vector<row::Why>, KITE_MAX_FOLLOWERS> whys;
  std::vector<row::Event> events;
  std::vector<Look> looks;
  std::vector<Route> routes;

  // The game's steps need not be even, so a take shows them on ticks at about their rate.
  double hz = 0;
  std::vector<PlayerFrame> players;  // by tick

  double time_of(std::size_t tick) const { return start.time + static_cast<double>(tick) / hz; }
  // The last that begins by then.
  std::size_t step_at(double time) const;
  // Where they have got to since the last look.
  std::vector<Passer> people_at(double time) const;
};

// Fills in what the file leaves out: the steps that the party slept through, the ticks, and who is who.
void complete(Capture& capture);

}  // namespace kite::lab
