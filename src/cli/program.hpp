// How both programs talk to the shell: results on standard output, messages on standard error.
#pragma once

#include <string>
#include <string_view>

namespace kite::cli {

inline constexpr int kExitDone = 0;
inline constexpr int kExitCheckFailed = 1;
inline constexpr int kExitBadInput = 2;

// Throws a UserError if the text cannot be written, as on a full disk.
void print(std::string_view text);
void warn(const std::string& message);

}  // namespace kite::cli
