// Anyone's follower as a take: from a CSV trace, or from a body that Kite did not move.
#pragma once

#include "lab/io/files.hpp"
#include "lab/log/log_options.hpp"
#include "lab/take/take.hpp"

namespace kite::lab {

// A follower that was only watched. It has no slot; Min and Max are the preset's, and its state goes by its speed.
FollowerFrame watched_follower(int number, const PlayerFrame& body, const PlayerFrame& player, const Preset& preset);

// The followers are given `preset`, for its Min, Max and personal space, and for what-ifs. Where rows are
// missing, a follower is absent from the frames, so that nothing is made up about it.
Take read_trace(std::string_view csv_bytes, const Preset& preset, const LogOptions& options = {},
                const Warn& warn = ignore_warning);
bool is_trace(const Path& path, const LogOptions& options);

}  // namespace kite::lab
