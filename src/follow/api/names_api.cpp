// Statuses, states and reasons in words.
#include <array>

#include "follow/api/boundary.hpp"
#include "text/reasons.hpp"

namespace {

constexpr std::array kStatusTexts{"ok",
                                  "a required pointer is null",
                                  "a value is not finite or is out of range",
                                  "the id is stale",
                                  "no parameter has that key",
                                  "the data cannot be read",
                                  "the data is from another version",
                                  "a limit was passed",
                                  "a struct's size field is not set",
                                  "out of memory"};

constexpr std::array kStateNames{"Idle", "React", "Follow", "CatchUp", "Settle", "Recover",
                                 "Wait", "Go",    "Lead",   "Await",   "Taken"};

template <std::size_t Count>
const char* pick(const std::array<const char*, Count>& names, int32_t index) {
  return index >= 0 && static_cast<std::size_t>(index) < Count ? names[static_cast<std::size_t>(index)] : "unknown";
}

}  // namespace

const char* kite_version(void) { return KITE_VERSION; }
const char* kite_status_text(kite_status status) { return pick(kStatusTexts, status); }
const char* kite_state_name(kite_state state) { return pick(kStateNames, state); }

kite_status kite_reason_text(const kite_reason* reason, char* buffer, size_t capacity) {
  if (reason == nullptr || buffer == nullptr) return KITE_ERROR_NULL;
  return kite::follow::guarded([&] {
    const std::string text =
        kite::text::reason_in_words(kite::text::reason_key(reason->code), reason->value, reason->limit);
    if (text.size() >= capacity) return KITE_ERROR_LIMIT;
    std::memcpy(buffer, text.c_str(), text.size() + 1);
    return KITE_OK;
  });
}
