#include "lab/take/take.hpp"

#include <algorithm>
#include <utility>

#include "lab/io/language.hpp"

namespace kite::lab {
namespace {

constexpr std::size_t kCommandsPerSetup = 64;

template <typename Stamped>
std::span<const Stamped> in_ticks(const std::vector<Stamped>& items, std::size_t first, std::size_t end) {
  const auto from = std::ranges::lower_bound(items, first, {}, &Stamped::tick);
  return {from, std::ranges::lower_bound(from, items.end(), end, {}, &Stamped::tick)};
}

template <typename Stamped>
std::vector<Stamped> up_to(const std::vector<Stamped>& items, std::size_t tick) {
  const std::span<const Stamped> kept = in_ticks(items, 0, tick + 1);
  return {kept.begin(), kept.end()};
}

}  // namespace

std::size_t Take::tick_at(double time) const {
  return static_cast<std::size_t>(
      std::clamp(std::round((time - start_time) * hz), 0.0, static_cast<double>(last_tick())));
}

const Frame& Take::frame(std::size_t tick) const {
  const std::size_t index = tick / kBlockTicks;
  return (index == blocks_.size() ? tail_ : unpacked(index)).at(tick % kBlockTicks);
}

const Take::Frames& Take::unpacked(std::size_t index) const {
  const auto found = std::ranges::find(unpacked_, index, &Unpacked::index);
  if (found != unpacked_.end()) {
    unpacked_.splice(unpacked_.begin(), unpacked_, found);
  } else {
    hold(index, decode_block(blocks_.at(index).packed()));
  }
  return *unpacked_.front().frames;
}

void Take::hold(std::size_t index, Frames frames) const {
  unpacked_.push_front({index, std::make_shared<const Frames>(std::move(frames))});
  if (unpacked_.size() <= 4 + ticks_in(unpacked_seconds) / kBlockTicks) return;
  const Unpacked& oldest = unpacked_.back();
  summarise(oldest.index, *oldest.frames);
  if (!blocks_[oldest.index].packed) blocks_[oldest.index].packed = stash_.keep(encode_block(*oldest.frames));
  unpacked_.pop_back();
}

void Take::summarise(std::size_t index, const Frames& frames) const {
  if (blocks_[index].slices) return;
  blocks_[index].slices = std::make_shared<const std::vector<Slice>>(slices_of(frames, index * kBlockTicks, hz));
}

void Take::each_slice(TickRange range, const std::function<void(const Slice&)>& visit) const {
  for (std::size_t index = range.first / kBlockTicks; index <= std::min(range.last, last_tick()) / kBlockTicks;
       ++index) {
    if (index == blocks_.size()) {
      for (const Slice& slice : slices_of(tail_, index * kBlockTicks, hz)) visit(slice);
      return;
    }
    if (!blocks_[index].slices) summarise(index, unpacked(index));
    for (const Slice& slice : *blocks_[index].slices) visit(slice);
  }
}

Setup Take::setup_at(std::size_t tick) const {
  const std::size_t count = commands_in(0, tick + 1).size();
  const std::size_t nearest = std::min(count / kCommandsPerSetup, setups_.size() - 1);
  Setup setup = setups_[nearest];
  for (std::size_t done = nearest * kCommandsPerSetup; done < count;) {
    setup.apply(commands[done++].action);
    if (done == setups_.size() * kCommandsPerSetup) setups_.push_back(setup);
  }
  return setup;
}

std::span<const Event> Take::events_in(std::size_t first, std::size_t end) const {
  return in_ticks(events, first, end);
}

std::span<const Command> Take::commands_in(std::size_t first, std::size_t end) const {
  return in_ticks(commands, first, end);
}

const Keyframe* Take::keyframe_for(std::size_t tick) const {
  const std::span<const Keyframe> earlier = in_ticks(keyframes, 0, tick + 1);
  return earlier.empty() ? nullptr : &earlier.back();
}

void Take::append(Frame frame) {
  tail_.reserve(kBlockTicks);
  tail_.push_back(std::move(frame));
  if (tail_.size() < kBlockTicks) return;
  blocks_.emplace_back();
  hold(blocks_.size() - 1, std::exchange(tail_, {}));
}

Take Take::until(std::size_t tick) const {
  Take cut;
  cut.hz = hz;
  cut.start_time = start_time;
  cut.logged_interval = logged_interval;
  cut.title = title;
  cut.made_by = made_by;
  cut.capture = capture;
  cut.commands = up_to(commands, tick);
  cut.events = up_to(events, tick);
  cut.keyframes = up_to(keyframes, tick);
  cut.marks = up_to(marks, tick);

  const std::size_t whole_blocks = (tick + 1) / kBlockTicks;
  for (std::size_t kept = whole_blocks * kBlockTicks; kept <= tick; ++kept) cut.tail_.push_back(frame(kept));
  cut.blocks_.assign(blocks_.begin(), blocks_.begin() + static_cast<std::ptrdiff_t>(whole_blocks));
  cut.unpacked_ = unpacked_;
  std::erase_if(cut.unpacked_, [&](const Unpacked& block) { return block.index >= whole_blocks; });
  return cut;
}

std::string Take::encoded_block(std::size_t index) const {
  if (index == blocks_.size()) return encode_block(tail_);
  if (!blocks_[index].packed) blocks_[index].packed = stash_.keep(encode_block(unpacked(index)));
  return blocks_[index].packed();
}

void Take::append_encoded_block(std::string bytes) {
  if (!tail_.empty()) throw UserError(tr("a block follows the last one"));
  Frames frames = decode_block(bytes);
  if (frames.size() < kBlockTicks) {
    tail_ = std::move(frames);
    return;
  }
  blocks_.push_back({stash_.keep(std::move(bytes)), nullptr});
  summarise(blocks_.size() - 1, frames);
}

std::size_t Take::bytes_in_memory() const {
  std::size_t bytes = stash_.bytes_in_memory();
  for (const Unpacked& block : unpacked_)
    bytes += kBlockTicks * (sizeof(Frame) + block.frames->front().followers.size() * sizeof(FollowerFrame));
  for (const Block& block : blocks_) bytes += block.slices ? block.slices->size() * sizeof(Slice) : 0;
  return bytes;
}

}  // namespace kite::lab
