#include "lab/run/variant.hpp"

namespace kite::lab {
namespace {

constexpr double kLeadIn = 6;          // s for followers to grow into changed values before they are seen
constexpr double kWorthSkipping = 20;  // s

}  // namespace

void Variant::run(const std::function<void()>& work) {
  try {
    work();
  } catch (const UserError&) {
    has_failed_ = true;
    whole_ = preview_ = shown_ = nullptr;
    throw;
  }
}

void Variant::work_on(TickRange shown, const Take& source, const Budget& has_time) {
  // A run is shown before the next begins, or a slider that keeps moving would never show any.
  const bool was_shown = shown_ == whole_ || (shown_ && shown_ == preview_);
  if (changes_ != running_ && (was_shown || has_failed_)) {
    whole_ = preview_ = nullptr;
    has_failed_ = false;
  }
  if (has_failed_) return;
  run([&] {
    if (!whole_) {
      running_ = changes_;
      whole_ = std::make_shared<Rerun>(source, running_);
    }
    std::size_t start = shown.first - std::min(shown.first, source.ticks_in(kLeadIn));
    if (start - keyframe_tick(source, start) < source.ticks_in(kWorthSkipping)) start = keyframe_tick(source, start);
    const auto is_near = [&](const std::shared_ptr<Rerun>& run) {
      return run && run->first_changed_tick() <= start + 1 &&
             start < run->take().size() + source.ticks_in(kWorthSkipping);
    };
    if (is_near(whole_)) {
      preview_ = nullptr;
    } else if (!is_near(preview_)) {
      preview_ = std::make_shared<Rerun>(source, running_, start);
    }
    const std::shared_ptr<Rerun>& best = preview_ ? preview_ : whole_;
    best->run_to(shown.last, source, has_time);
    if (best->take().size() > shown.last) shown_ = best;
  });
}

void Variant::work_on_the_rest(const Take& source, const Budget& has_time) {
  if (whole_ && changes_ == running_ && has_time()) run([&] { whole_->run_to(source.last_tick(), source, has_time); });
}

const Take* Variant::take_with(std::size_t tick) const {
  return shown_ && shown_->first_changed_tick() <= tick && tick < shown_->take().size() ? &shown_->take() : nullptr;
}

double Variant::progress(const Take& source) const {
  if (changes_ != running_) return 0;
  if (has_failed_) return 1;
  if (!whole_) return 0;
  const std::size_t done = whole_->take().size();
  return static_cast<double>(is_preview() ? std::min(done, source.last_tick()) : done) /
         static_cast<double>(source.size());
}

}  // namespace kite::lab
