// Logs in an encoding that the user names. None is ever guessed.
#pragma once

#include <string>

#include "lab/io/error.hpp"

namespace kite::lab {

// An empty name changes nothing. If `is_whole` is false, the bytes may end in the middle of a character.
std::string to_utf8(std::string bytes, const std::string& encoding, bool is_whole = true);
// Says how to save the file, or name its encoding.
[[noreturn]] void refuse_encoding(std::size_t line);

}  // namespace kite::lab
