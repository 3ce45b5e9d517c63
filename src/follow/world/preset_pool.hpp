// The values that a world's followers use. They are as large as a follower, so equal sets are kept once.
#pragma once

#include <array>
#include <deque>

#include "follow/preset/tuning.hpp"

namespace kite::follow {

class PresetPool {
 public:
  // Free places included.
  std::size_t size() const { return entries_.size(); }

  const Tuning* share(const Parameters& values) {
    for (Entry* entry : recent_) {
      if (entry != nullptr && entry->is_shared && *entry == values) return hold_again(entry);
    }
    Entry& entry = add(values);
    entry.is_shared = true;
    recent_[shared_++ % recent_.size()] = &entry;
    return &entry;
  }

  // For a blend, which changes them with edit().
  const Tuning* hold_alone(const Parameters& values) { return &add(values); }
  static Tuning& edit(const Tuning* held) { return entry_of(held); }

  static const Tuning* hold_again(const Tuning* held) {
    ++entry_of(held).users;
    return held;
  }

  // Frees no memory, so that a step may call it. Null is ignored.
  void release(const Tuning* held) {
    if (held == nullptr || --entry_of(held).users > 0) return;
    entry_of(held).is_shared = false;
    entry_of(held).next_free = first_free_;
    first_free_ = &entry_of(held);
  }

 private:
  struct Entry : Tuning {
    std::size_t users = 0;
    bool is_shared = false;
    Entry* next_free = nullptr;
  };

  static Entry& entry_of(const Tuning* held) { return *static_cast<Entry*>(const_cast<Tuning*>(held)); }

  Entry& add(const Parameters& values) {
    Entry& entry = first_free_ != nullptr ? *first_free_ : entries_.emplace_back(Entry{Tuning()});
    first_free_ = entry.next_free;
    return entry = {Tuning(values), 1};
  }

  std::deque<Entry> entries_;
  Entry* first_free_ = nullptr;
  std::array<Entry*, 32> recent_{};  // only these are searched, so that many unlike presets stay cheap to add
  std::size_t shared_ = 0;
};

}  // namespace kite::follow
