// What Ctrl+C, or being told to end, does to both programs.
#pragma once

namespace kite::cli {

// From now on it removes unfinished files and exits with 2, whatever the program is doing. Call it before any other
// thread is started.
void end_cleanly_if_interrupted();
// A write to a closed pipe only fails, so that files are cleaned up. This then ends the program without a word, as is
// usual after `| head`. It does nothing if no pipe was closed.
void end_if_a_pipe_was_closed();

}  // namespace kite::cli
