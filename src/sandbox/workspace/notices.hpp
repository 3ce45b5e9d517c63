// What the designer is told, and what they are asked before work would be lost.
#pragma once

#include <optional>
#include <vector>

#include "lab/io/error.hpp"

namespace kite::sandbox {

struct Notice {
  enum class Kind { kDone, kWarning, kError };
  Kind kind;
  std::string text;
  double age = 0;  // s
};

struct Answer {
  const char* label = "";  // a key
  std::function<void()> action;
};

struct Question {
  enum class Unsaved { kNothing, kPreset, kLevel, kRecording, kProject };
  std::string text;
  Answer go_ahead;                      // the one that loses something
  Unsaved unsaved = Unsaved::kNothing;  // the window offers to save it
  std::optional<Answer> other{};
};

class Notices {
 public:
  std::vector<Notice> list;
  std::optional<Question> question;

  void tell(Notice::Kind kind, const std::string& text);
  lab::Warn warn();
  // Runs `work`, and gives whether it got through. An error becomes a notice.
  bool attempt(const std::function<void()>& work);
  // With nothing at stake, it goes ahead at once.
  void ask_if(bool at_stake, const Question& asked);
};

}  // namespace kite::sandbox
