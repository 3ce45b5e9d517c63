#include "lab/io/unfinished.hpp"

#include <ranges>
#include <utility>

namespace kite::lab {
namespace {

struct Register {
  std::recursive_mutex mutex;
  std::vector<const Unfinished*> entries;  // a folder comes before what is in it
};

// Never destroyed, since an interruption may come while the program is ending.
Register& the_register() {
  static auto* const one = new Register();
  return *one;
}

}  // namespace

Unfinished::Unfinished(Path path) : path_(std::move(path)) {
  const auto held = hold_off_interruption();
  the_register().entries.push_back(this);
}

Unfinished::~Unfinished() {
  const auto held = hold_off_interruption();
  std::error_code ignored;
  if (std::erase(the_register().entries, this) > 0) std::filesystem::remove(path_, ignored);
}

void Unfinished::keep() {
  const auto held = hold_off_interruption();
  std::erase(the_register().entries, this);
}

std::unique_lock<std::recursive_mutex> hold_off_interruption() { return std::unique_lock(the_register().mutex); }

void remove_unfinished() {
  the_register().mutex.lock();
  std::error_code ignored;
  for (const Unfinished* entry : std::views::reverse(the_register().entries))
    std::filesystem::remove(entry->path(), ignored);
}

}  // namespace kite::lab
