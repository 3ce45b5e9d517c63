#include "cli/progress.hpp"

#include <fmt/format.h>

#include <future>

namespace kite::cli {

void with_progress(const char* title, const std::function<void(lab::Job&)>& work) {
  constexpr int kPollsPerReport = 20;
  lab::Job job;
  std::future<void> result = std::async(std::launch::async, work, std::ref(job));
  for (int polls = 1; result.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready; ++polls) {
    if (polls % kPollsPerReport == 0) fmt::print(stderr, "{}: {:.0f}%\n", title, 100 * job.progress());
  }
  result.get();
}

lab::ProgressWatcher::Look print_slow_stages() {
  using Clock = std::chrono::steady_clock;
  return [printed = Clock::now()](const char* stage, double share) mutable {
    if (Clock::now() - printed < std::chrono::seconds(1)) return;
    printed = Clock::now();
    fmt::print(stderr, "{}: {:.0f}%\n", stage, 100 * share);
  };
}

}  // namespace kite::cli
