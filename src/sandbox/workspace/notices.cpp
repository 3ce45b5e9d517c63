#include "sandbox/workspace/notices.hpp"

namespace kite::sandbox {

void Notices::tell(Notice::Kind kind, const std::string& text) {
  constexpr std::size_t kMostNotices = 4;
  std::erase_if(list, [&](const Notice& old) { return old.text == text; });
  list.push_back({kind, text});
  if (list.size() > kMostNotices) list.erase(list.begin());
}

lab::Warn Notices::warn() {
  return [this](const std::string& text) { tell(Notice::Kind::kWarning, text); };
}

bool Notices::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    tell(Notice::Kind::kError, lab::message_of(error));
    return false;
  }
}

void Notices::ask_if(bool at_stake, const Question& asked) {
  if (at_stake) {
    question = asked;
  } else {
    attempt(asked.go_ahead.action);
  }
}

}  // namespace kite::sandbox
