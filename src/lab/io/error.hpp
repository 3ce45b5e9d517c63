#pragma once

#include <functional>
#include <stdexcept>
#include <string>

namespace kite::lab {

// Something that the user can put right. The message says what, where, and what would be right.
struct UserError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// As what() gives it, but translated if it comes from src/text, which knows no languages.
std::string message_of(const std::exception& error);

// Takes a message about something odd that did not stop the work.
using Warn = std::function<void(const std::string&)>;

inline void ignore_warning(const std::string& /*warning*/) {}

// Puts `where` in front of each message.
inline Warn warn_within(std::string where, const Warn& warn) {
  return [where = std::move(where), warn](const std::string& message) { warn(where + ": " + message); };
}

// Runs `work`, and puts `where` (a file, a key) in front of any error's message.
template <typename Work>
auto within(const std::string& where, const Work& work) {
  try {
    return work();
  } catch (const std::runtime_error& error) {
    throw UserError(where + ": " + message_of(error));
  }
}

}  // namespace kite::lab
