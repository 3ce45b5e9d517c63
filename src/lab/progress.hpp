// Work on a large level can begin deep inside a run, far from whoever waits for it. It reports to its thread's watcher.
#pragma once

#include <functional>

namespace kite::lab {

// Watches this thread for as long as it lives. To cancel the work, `look` throws Cancelled.
class ProgressWatcher {
 public:
  using Look = std::function<void(const char* stage, double share)>;

  explicit ProgressWatcher(Look look);
  ~ProgressWatcher();
  ProgressWatcher(const ProgressWatcher&) = delete;
  ProgressWatcher& operator=(const ProgressWatcher&) = delete;

 private:
  Look outer_;
};

// `stage` is a translation's key, and `share` runs from 0 to 1 within it.
void report_progress(const char* stage, double share);
void report_progress(const char* stage, std::size_t done, std::size_t total);

}  // namespace kite::lab
