#include "lab/job.hpp"

#include <algorithm>
#include <thread>
#include <vector>

namespace kite::lab {

Job::Job(unsigned threads) : threads_(std::max(1U, threads > 0 ? threads : std::thread::hardware_concurrency())) {}

void Job::check() const {
  if (is_cancelled_) throw Cancelled();
}

void Job::for_each(std::size_t count, double share, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::exception_ptr> errors(count);
  const auto take_turns = [&] {
    for (std::size_t index = next++; index < count && !is_cancelled_; index = next++) {
      try {
        work(index);
      } catch (...) {
        errors[index] = std::current_exception();
        next = count;
      }
      advance(share / static_cast<double>(count));
    }
  };
  std::vector<std::thread> helpers;
  while (helpers.size() + 1 < std::min<std::size_t>(threads_, count)) helpers.emplace_back(take_turns);
  take_turns();
  for (std::thread& helper : helpers) helper.join();
  check();
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

}  // namespace kite::lab
