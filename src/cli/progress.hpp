#pragma once

#include "lab/job.hpp"
#include "lab/progress.hpp"

namespace kite::cli {

// Runs `work` on every core, with its progress on standard error once it has taken a while.
void with_progress(const char* title, const std::function<void(lab::Job&)>& work);

// For a lab::ProgressWatcher: a line a second on standard error, while a large level is read or prepared.
lab::ProgressWatcher::Look print_slow_stages();

}  // namespace kite::cli
