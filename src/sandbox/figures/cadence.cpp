#include "sandbox/figures/cadence.hpp"

#include <algorithm>
#include <span>

namespace kite::sandbox {
namespace {

constexpr double kSlot = 0.1;  // s
constexpr long kSlotsPerEpoch = 80;
constexpr std::size_t kUsualSlots = 6;
constexpr std::size_t kLastingSlots = 18;

long slot_at(double time) { return std::lround(std::floor(time / kSlot + 1e-9)); }

long epoch_before(long slot) {
  return slot - (slot % kSlotsPerEpoch + kSlotsPerEpoch) % kSlotsPerEpoch - kSlotsPerEpoch;
}

double pace_between(const BodyState& before, const BodyState& now, double leg_length) {
  constexpr double kSteepest = 2;  // m/s; any more is a fall or a jump to another floor
  const double climb = std::min(std::abs(now.place.height - before.place.height) / kSlot, kSteepest);
  const double turn = lab::radians(std::abs(lab::wrap_degrees(now.facing - before.facing))) / kSlot;
  return std::max(glm::length(now.velocity) + 2 * climb, 0.4 * leg_length * turn);
}

double mean_pace(const std::vector<Cadence::Beat>& beats, std::size_t count) {
  double total = 0;
  for (const Cadence::Beat& beat : std::span(beats).last(std::min(count, beats.size()))) total += beat.pace;
  return total / static_cast<double>(count);
}

}  // namespace

double stride_rate(double pace, double leg_length) {
  const double froude = pace / std::sqrt(kGravity * leg_length);
  return std::sqrt(kGravity / leg_length) * (0.21 + 0.34 * froude / (froude + 1.2) + 0.015 * std::min(froude, 20.0));
}

Cadence::Cadence(const BodyTrack& track, double leg_length, double from, double to)
    : first_slot_(epoch_before(slot_at(from))) {
  const auto state_in = [&](long slot) { return track(static_cast<double>(slot) * kSlot); };
  std::optional<BodyState> before = state_in(first_slot_ - 1);
  double phase = 0;
  double left_over = 0;
  beats_.reserve(static_cast<std::size_t>(slot_at(to) - first_slot_ + 1));
  for (long slot = first_slot_; slot <= slot_at(to); ++slot) {
    if (slot % kSlotsPerEpoch == 0) left_over = phase - std::round(phase);
    const std::optional<BodyState> now = state_in(slot);
    const double pace = now ? pace_between(before.value_or(*now), *now, leg_length) : 0;
    const double rate = stride_rate(pace, leg_length) - left_over / (kSlot * kSlotsPerEpoch);
    beats_.push_back({phase, rate, pace});
    beats_.back().usual_pace = mean_pace(beats_, kUsualSlots);
    beats_.back().lasting_pace = mean_pace(beats_, kLastingSlots);
    phase += rate * kSlot;
    before = now;
  }
}

Cadence::Beat Cadence::at(double time) const {
  const long index = std::clamp(slot_at(time) - first_slot_, 1L, static_cast<long>(beats_.size()) - 1);
  const double since = time - static_cast<double>(first_slot_ + index) * kSlot;
  const Beat& beat = beats_[static_cast<std::size_t>(index)];
  const Beat& last = beats_[static_cast<std::size_t>(index - 1)];
  // The rate and the pace are eased from the last slot's, so that nothing drawn from them jumps.
  return {beat.phase + beat.rate * since, std::lerp(last.rate, beat.rate, since / kSlot),
          std::lerp(last.pace, beat.pace, since / kSlot), std::lerp(last.usual_pace, beat.usual_pace, since / kSlot),
          std::lerp(last.lasting_pace, beat.lasting_pace, since / kSlot)};
}

double Cadence::time_before(double strides) const {
  const auto after = std::ranges::upper_bound(beats_, beats_.back().phase - strides, {}, &Beat::phase);
  return static_cast<double>(first_slot_ + std::max(after - beats_.begin() - 1, std::ptrdiff_t{0})) * kSlot;
}

}  // namespace kite::sandbox
