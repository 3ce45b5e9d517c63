#include "lab/progress.hpp"

#include <algorithm>
#include <utility>

namespace kite::lab {
namespace {

ProgressWatcher::Look& this_threads_look() {
  thread_local ProgressWatcher::Look look;
  return look;
}

}  // namespace

ProgressWatcher::ProgressWatcher(Look look) : outer_(std::exchange(this_threads_look(), std::move(look))) {}

ProgressWatcher::~ProgressWatcher() { this_threads_look() = std::move(outer_); }

void report_progress(const char* stage, double share) {
  if (const ProgressWatcher::Look& look = this_threads_look()) look(stage, share);
}

void report_progress(const char* stage, std::size_t done, std::size_t total) {
  report_progress(stage, static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(total, 1)));
}

}  // namespace kite::lab
