// All that happened in one run: what went in, and what the followers did.
#pragma once

#include <list>
#include <span>

#include "lab/limits.hpp"
#include "lab/take/block_codec.hpp"
#include "lab/take/setup.hpp"

namespace kite::lab {

struct TickRange {
  std::size_t first = 0;
  std::size_t last = 0;  // included
  bool operator==(const TickRange&) const = default;
};

// Frames are kept compressed in blocks, and only the few blocks last read are kept unpacked.
class Take {
 public:
  double hz = kDefaultHz;
  double start_time = 0;
  std::string title;
  std::string made_by = kite_version();
  std::vector<Command> commands;  // by tick
  std::vector<Event> events;      // by tick

  std::size_t size() const { return blocks_.size() * kBlockTicks + tail_.size(); }
  std::size_t last_tick() const { return size() - 1; }
  double time_of(std::size_t tick) const { return start_time + static_cast<double>(tick) / hz; }
  // The nearest tick that exists.
  std::size_t tick_at(double time) const;

  // The reference lasts until the next append, or until a good many other blocks have been read.
  const Frame& frame(std::size_t tick) const;
  Setup setup_at(std::size_t tick) const;
  // Those from tick `first` up to, but not including, `end`.
  std::span<const Event> events_in(std::size_t first, std::size_t end) const;
  std::span<const Command> commands_in(std::size_t first, std::size_t end) const;

  void append(Frame frame);

  // For saving and opening: the frames from tick `index` × kBlockTicks on.
  std::string encoded_block(std::size_t index) const;
  void append_encoded_block(std::string bytes);

 private:
  struct Unpacked {
    std::size_t index;
    std::vector<Frame> frames;
  };

  std::vector<std::string> blocks_;
  std::vector<Frame> tail_;
  mutable std::list<Unpacked> unpacked_;  // the latest read first
};

}  // namespace kite::lab
