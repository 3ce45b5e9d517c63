#include "lab/take/take.hpp"

#include <algorithm>

namespace kite::lab {
namespace {

constexpr double kUnpackedSeconds = 80;  // more than the widest plot shows

template <typename Stamped>
std::span<const Stamped> in_ticks(const std::vector<Stamped>& items, std::size_t first, std::size_t end) {
  const auto from = std::ranges::lower_bound(items, first, {}, &Stamped::tick);
  return {from, std::ranges::lower_bound(from, items.end(), end, {}, &Stamped::tick)};
}

}  // namespace

std::size_t Take::tick_at(double time) const {
  return static_cast<std::size_t>(
      std::clamp(std::round((time - start_time) * hz), 0.0, static_cast<double>(last_tick())));
}

const Frame& Take::frame(std::size_t tick) const {
  const std::size_t index = tick / kBlockTicks;
  if (index == blocks_.size()) return tail_.at(tick % kBlockTicks);
  const auto found = std::ranges::find(unpacked_, index, &Unpacked::index);
  if (found != unpacked_.end()) {
    unpacked_.splice(unpacked_.begin(), unpacked_, found);
  } else {
    unpacked_.push_front({index, decode_block(blocks_.at(index))});
    if (unpacked_.size() > 4 + static_cast<std::size_t>(kUnpackedSeconds * hz) / kBlockTicks) unpacked_.pop_back();
  }
  return unpacked_.front().frames[tick % kBlockTicks];
}

Setup Take::setup_at(std::size_t tick) const {
  Setup setup;
  for (const Command& command : commands_in(0, tick + 1)) setup.apply(command.action);
  return setup;
}

std::span<const Event> Take::events_in(std::size_t first, std::size_t end) const {
  return in_ticks(events, first, end);
}

std::span<const Command> Take::commands_in(std::size_t first, std::size_t end) const {
  return in_ticks(commands, first, end);
}

void Take::append(Frame frame) {
  tail_.push_back(std::move(frame));
  if (tail_.size() < kBlockTicks) return;
  blocks_.push_back(encode_block(tail_));
  tail_.clear();
}

std::string Take::encoded_block(std::size_t index) const {
  return index < blocks_.size() ? blocks_[index] : encode_block(tail_);
}

void Take::append_encoded_block(std::string bytes) {
  if (!tail_.empty()) throw UserError("a block follows the last one");
  std::vector<Frame> frames = decode_block(bytes);
  if (frames.size() == kBlockTicks) {
    blocks_.push_back(std::move(bytes));
  } else {
    tail_ = std::move(frames);
  }
}

}  // namespace kite::lab
