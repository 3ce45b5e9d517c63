#include "sandbox/studies/studies.hpp"

#include <algorithm>

#include "sandbox/project/preset_document.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

bool differ_only_in(const std::string& key, const Preset& one, const Preset& other) {
  return std::ranges::all_of(differences(one, other), [&](const Setting& setting) { return setting.key == key; });
}

}  // namespace

const std::vector<Case>& Studies::cases() {
  if (!cases_.empty()) return cases_;
  cases_ = open_cases({}, [](const std::string& /*given when the sandbox started*/) {});
  cases_.insert(cases_.begin(), own_cases_.begin(), own_cases_.end());
  return cases_;
}

void Studies::use_scenarios(const std::vector<Path>& paths, bool afresh) {
  if (paths == scenarios_ && !afresh) return;
  scenarios_ = paths;
  own_cases_ = cases_ = {};
  sweeping_.cancel();
  swept_.clear();
  for (const Path& path : paths) own_cases_.push_back(open_cases({to_text(path)}, ignore_warning).front());
}

void Studies::check(CheckGrid columns) {
  grid.start([columns = std::move(columns)](Job& job) {
    CheckGrid filled = columns;
    for (CheckColumn& column : filled)
      column.outcomes = outcomes_of(column.cases, column.pins, job, 1.0 / static_cast<double>(filled.size()));
    return filled;
  });
}

const Sweep* Studies::safe_range(const std::string& key, const Preset& preset) const {
  const auto found = std::ranges::find_if(
      swept_, [&](const Swept& one) { return one.key == key && differ_only_in(key, one.preset, preset); });
  return found == swept_.end() ? nullptr : &found->sweep;
}

void Studies::stop_safe_ranges() {
  sweeping_.cancel();
  sweeping_.collect();
}

void Studies::keep_safe_ranges(const Preset& preset, double seconds) {
  constexpr double kRest = 0.7;            // s
  constexpr std::size_t kRemembered = 60;  // so that undoing brings them straight back
  if (sweeping_.collect() && sweeping_.result) swept_.insert(swept_.begin(), std::move(*sweeping_.result));
  if (swept_.size() > kRemembered) swept_.pop_back();
  if (!differ_only_in(key_in_hand_, resting_, preset)) sweeping_.cancel();
  rested_ = differences(resting_, preset).empty() ? rested_ + seconds : 0;
  resting_ = preset;
  if (rested_ < kRest || sweeping_.is_running()) return;
  const auto* const stale =
      std::ranges::find_if(kMainKeys, [&](const char* key) { return safe_range(key, preset) == nullptr; });
  if (stale == kMainKeys.end()) return;
  key_in_hand_ = *stale;
  // Nobody asked for this, so it leaves a core to the window.
  sweeping_.start([key = key_in_hand_, preset,
                   all = cases()](Job& job) { return Swept{key, preset, sweep(parameter(key), preset, all, job)}; },
                  std::max(2U, std::thread::hardware_concurrency()) - 1);
}

}  // namespace kite::sandbox
