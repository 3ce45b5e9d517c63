// A log's bytes, from its file.
#pragma once

#include "lab/io/files.hpp"
#include "lab/log/log_layout.hpp"

namespace kite::lab {

// They are converted from the encoding that the options name. A large one that lasts over 8 hours is refused from its
// two ends, without being read.
std::string read_log_file(const Path& path, Layout layout, const LogOptions& options);

}  // namespace kite::lab
