#pragma once

#include "lab/job.hpp"

namespace kite::cli {

// Runs `work` on every core, with its progress on standard error once it has taken a while.
void with_progress(const char* title, const std::function<void(lab::Job&)>& work);

}  // namespace kite::cli
