#include "sandbox/session/take_library.hpp"

#include <algorithm>

namespace kite::sandbox {

using namespace lab;

SharedTake TakeLibrary::keep(KeptTake take) {
  constexpr std::ptrdiff_t kMostUnaskedFor = 8;
  takes_.push_back(std::make_shared<KeptTake>(std::move(take)));
  if (std::ranges::count(takes_, false, &KeptTake::is_unsaved) > kMostUnaskedFor)
    takes_.erase(std::ranges::find(takes_, false, &KeptTake::is_unsaved));
  return takes_.back();
}

SharedTake TakeLibrary::keep_from_elsewhere(Take take, bool is_unsaved, bool lacks_keyframes) {
  return keep({std::move(take), -++from_elsewhere_, 0, is_unsaved, lacks_keyframes});
}

SharedTake TakeLibrary::first_unsaved() const {
  const auto found = std::ranges::find(takes_, true, &KeptTake::is_unsaved);
  return found == takes_.end() ? nullptr : *found;
}

void TakeLibrary::show(SharedTake take) {
  shown_ = std::move(take);
  keyframer_.reset();
}

void TakeLibrary::find_keyframes(const Budget& has_time) {
  if (!needs_keyframes() || !has_time()) return;
  Take& opened = shown_->take;
  if (!keyframer_) keyframer_ = std::make_unique<Rerun>(opened, Changes(), keyframe_tick(opened, opened.last_tick()));
  keyframer_->run_to(opened.last_tick(), opened, has_time);
  const std::vector<Keyframe>& found = keyframer_->take().keyframes;
  opened.keyframes.insert(opened.keyframes.end(), found.begin() + std::ssize(opened.keyframes), found.end());
  shown_->lacks_keyframes = keyframer_->take().size() < opened.size();
  if (!shown_->lacks_keyframes) keyframer_.reset();
}

}  // namespace kite::sandbox
