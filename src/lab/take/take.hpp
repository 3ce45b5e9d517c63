// All that happened in one run: what went in, and what the followers did.
#pragma once

#include <list>
#include <span>

#include "lab/limits.hpp"
#include "lab/take/block_codec.hpp"
#include "lab/take/setup.hpp"
#include "lab/take/signals.hpp"
#include "lab/take/stash.hpp"

namespace kite::lab {

struct Capture;

inline constexpr double kUnpackedSeconds = 80;  // more than the widest plot that shows every tick

struct TickRange {
  std::size_t first = 0;
  std::size_t last = 0;  // included
  bool operator==(const TickRange&) const = default;
};

struct Mark {
  std::size_t tick = 0;
  std::string note;
  bool operator==(const Mark&) const = default;
};

// The library's whole state after a tick, from which a run can carry on. It is not saved in recordings.
struct Keyframe {
  std::size_t tick = 0;
  Stashed world;
  kite_player_id player = 0;
  std::map<int, kite_follower_id> followers;
};

// Only the few blocks of frames last used are in memory; the rest are compressed and put aside. Copies share them.
// Reading changes that cache, so each thread needs its own copy.
class Take {
 public:
  double hz = kDefaultHz;
  double start_time = 0;
  double logged_interval = 0;  // s between the rows of a trace, which the ticks fill in; 0 where every tick is real
  double unpacked_seconds = kUnpackedSeconds;  // that stay in memory
  std::string title;
  std::string made_by = kite_version();
  std::shared_ptr<const Capture> capture;  // of the game that it came from, whose own steps a rerun plays
  std::vector<Command> commands;           // by tick, as are the next three; only ever added to
  std::vector<Event> events;
  std::vector<Keyframe> keyframes;
  std::vector<Mark> marks;

  std::size_t size() const { return blocks_.size() * kBlockTicks + tail_.size(); }
  std::size_t last_tick() const { return size() - 1; }
  double time_of(std::size_t tick) const { return start_time + static_cast<double>(tick) / hz; }
  // The nearest tick that exists.
  std::size_t tick_at(double time) const;
  std::size_t ticks_in(double seconds) const { return static_cast<std::size_t>(std::lround(seconds * hz)); }

  // The reference lasts until the next append, or until a good many other blocks have been read.
  const Frame& frame(std::size_t tick) const;
  Setup setup_at(std::size_t tick) const;
  // Those from tick `first` up to, but not including, `end`.
  std::span<const Event> events_in(std::size_t first, std::size_t end) const;
  std::span<const Command> commands_in(std::size_t first, std::size_t end) const;
  // The last at or before `tick`, or null.
  const Keyframe* keyframe_for(std::size_t tick) const;
  // Visits the slices of every block that `range` touches, without unpacking any.
  void each_slice(TickRange range, const std::function<void(const Slice&)>& visit) const;

  void append(Frame frame);
  // A copy that ends with `tick`.
  Take until(std::size_t tick) const;

  // For saving and opening: the frames from tick `index` × kBlockTicks on.
  std::string encoded_block(std::size_t index) const;
  void append_encoded_block(std::string bytes);
  // Of frames, packed and unpacked.
  std::size_t bytes_in_memory() const;

 private:
  using Frames = std::vector<Frame>;
  struct Block {
    Stashed packed;  // both are empty until needed, so that a short take never pays for them
    std::shared_ptr<const std::vector<Slice>> slices;
  };
  struct Unpacked {
    std::size_t index;
    std::shared_ptr<const Frames> frames;
  };

  const Frames& unpacked(std::size_t index) const;
  void hold(std::size_t index, Frames frames) const;
  void summarise(std::size_t index, const Frames& frames) const;

  Frames tail_;
  mutable std::vector<Block> blocks_;
  mutable std::list<Unpacked> unpacked_;  // the latest used first
  mutable Stash stash_;
  mutable std::vector<Setup> setups_{1};  // after every so many commands
};

}  // namespace kite::lab
