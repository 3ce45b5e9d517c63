#include "sandbox/session/foresight.hpp"

#include <array>

#include "lab/take/block_codec.hpp"

namespace kite::sandbox {
namespace {

constexpr double kLongestCatchUp = 20;  // s of the take that are worth simulating for one picture

}  // namespace

bool Foresight::reaches(const lab::Take& take, std::size_t tick) {
  if (!rerun_ || rerun_->take().size() > tick + 1 || tick + 1 - rerun_->take().size() > take.ticks_in(kLongestCatchUp))
    return false;
  rerun_->run_to(tick, take);
  return lab::same_bits(rerun_->take().frame(tick), take.frame(tick));
}

const std::vector<kite_prediction>& Foresight::at(const lab::Take& take, std::size_t tick, int follower) {
  if (follower == follower_ && lab::same_bits(asked_, take.frame(tick))) return path_;
  asked_ = take.frame(tick);
  follower_ = follower;
  path_.clear();
  if (take.logged_interval > 0 || asked_.find(follower) == nullptr) return path_;
  std::array<double, 15> times{};
  for (std::size_t index = 0; index < times.size(); ++index) times[index] = static_cast<double>(index + 1) / 10;
  try {
    if (!reaches(take, tick))
      rerun_ = std::make_unique<lab::Rerun>(take, lab::Changes(), lab::keyframe_tick(take, tick));
    if (reaches(take, tick)) path_ = rerun_->runner().predict(follower, times);
  } catch (const lab::UserError&) {  // it was left from another take, whose commands do not fit this one
    rerun_.reset();
  }
  return path_;
}

}  // namespace kite::sandbox
