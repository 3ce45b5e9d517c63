// Work on other threads, which the window looks in on between frames.
#pragma once

#include <future>
#include <optional>

#include "lab/job.hpp"

namespace kite::sandbox {

template <typename Result>
class Task {
 public:
  Task() = default;
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  ~Task() { cancel(); }

  std::optional<Result> result;  // of the last run that finished

  // `work` must own all that it uses.
  void start(std::function<Result(lab::Job&)> work, unsigned threads = 0) {
    cancel();
    job_ = std::make_shared<lab::Job>(threads);
    future_ = std::async(std::launch::async, [work = std::move(work), job = job_] { return work(*job); });
  }
  // It is collected as usual, with no result.
  void cancel() {
    if (job_) job_->cancel();
  }
  bool is_running() const { return future_.valid(); }
  double progress() const { return job_ ? job_->progress() : 0; }

  // Gives whether a result has just come. Throws what the work threw.
  bool collect() {
    if (!is_running() || future_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
    try {
      result = future_.get();
      return true;
    } catch (const lab::Cancelled&) {
      return false;
    }
  }

 private:
  std::shared_ptr<lab::Job> job_;
  std::future<Result> future_;
};

}  // namespace kite::sandbox
