#pragma once

#include "lab/io/files.hpp"
#include "lab/log/log_options.hpp"

namespace kite::lab {

enum class FileKind { kPreset, kScenario, kTrack, kTrace, kRecording, kLevel, kProject, kCapture };

// Goes by the contents, so that a renamed file still opens, and by the name only where they say nothing.
FileKind kind_of_file(const Path& path, const LogOptions& options = {});

}  // namespace kite::lab
