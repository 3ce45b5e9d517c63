// Long work: spread over the cores, watched and cancelled from another thread.
#pragma once

#include <atomic>
#include <functional>

namespace kite::lab {

// Not a runtime_error, so that nothing takes it for bad input.
struct Cancelled : std::exception {
  const char* what() const noexcept override { return "cancelled"; }
};

class Job {
 public:
  // 0 uses every core.
  explicit Job(unsigned threads = 0);

  void cancel() { is_cancelled_ = true; }
  bool is_cancelled() const { return is_cancelled_; }
  // Throws Cancelled if it was.
  void check() const;
  // From 0 to 1.
  double progress() const { return progress_; }
  void advance(double share) { progress_ += share; }

  // Calls `work` for each index, in any order, and moves progress on by `share` in all. Results that are kept by index
  // do not depend on the number of threads. Of several errors, the one with the lowest index is thrown.
  void for_each(std::size_t count, double share, const std::function<void(std::size_t)>& work);

 private:
  unsigned threads_;
  std::atomic<bool> is_cancelled_ = false;
  std::atomic<double> progress_ = 0;
};

}  // namespace kite::lab
