#include "sandbox/judge/studies.hpp"

#include <algorithm>

#include "sandbox/session/preset_document.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

bool differ_only_in(const std::string& key, const Preset& one, const Preset& other) {
  return std::ranges::all_of(differences(one, other), [&](const Setting& setting) { return setting.key == key; });
}

}  // namespace

const std::vector<Case>& Studies::cases() {
  if (cases_.empty()) cases_ = open_cases({}, [](const std::string& /*given when the sandbox started*/) {});
  return cases_;
}

void Studies::add_case(const Path& path, const Warn& warn) {
  const Case added = open_cases({to_text(path)}, warn).front();
  cases();
  std::erase_if(cases_, [&](const Case& old) { return old.name == added.name; });
  cases_.insert(cases_.begin(), added);
  sweeping_.cancel();
  swept_.clear();
}

void Studies::check(std::vector<Preset> presets) {
  grid.start([wanted = CheckGrid{cases(), std::move(presets), {}}](Job& job) {
    CheckGrid filled = wanted;
    for (const Preset& preset : filled.presets)
      filled.outcomes.push_back(
          outcomes_of(filled.cases, {preset, {}}, job, 1.0 / static_cast<double>(filled.presets.size())));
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
