#pragma once

#include "lab/io/files.hpp"

namespace kite::lab {

enum class FileKind { kPreset, kScenario, kTrack, kTrace, kRecording, kLevel };

// Goes by the contents, so that a renamed file still opens, and by the name only where they say nothing.
FileKind kind_of_file(const Path& path);

}  // namespace kite::lab
