// kite simulate and kite replay
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/program.hpp"
#include "lab/run/open_take.hpp"
#include "lab/run/replay.hpp"
#include "lab/run/strays.hpp"
#include "lab/take/capture_file.hpp"
#include "lab/take/recording_file.hpp"
#include "lab/take/trace.hpp"

namespace kite::cli {
namespace {

using namespace lab;

// Opened before the work, so that a bad path fails at once; committed together, so that there are both files or
// neither.
class Outputs {
 public:
  explicit Outputs(const Arguments& arguments) {
    const RunOptions& run = arguments.run;
    refuse_same_file(arguments.out,
                     {arguments.record, arguments.file, run.track, run.scenario, run.preset, run.level, run.project});
    refuse_same_file(arguments.record, {run.track, run.scenario, run.preset, run.level, run.project});
    prints_trace_ = arguments.out == "-" || (arguments.out.empty() && arguments.record.empty() && !arguments.verify);
    if (!arguments.out.empty() && !prints_trace_) trace_.emplace(to_path(arguments.out));
    if (!arguments.record.empty()) recording_.emplace(to_path(arguments.record));
  }

  void write(const Take& take) {
    if (prints_trace_) write_trace(take, print);
    if (trace_) {
      write_trace(take, [&file = *trace_](std::string_view rows) { file.write(rows); });
      trace_->finish();
    }
    if (recording_) {
      write_recording(take, *recording_);
      recording_->finish();
    }
    const auto held = hold_off_interruption();
    if (recording_) recording_->commit();
    if (trace_) trace_->commit();
  }

 private:
  bool prints_trace_ = false;
  std::optional<AtomicFile> trace_;
  std::optional<AtomicFile> recording_;
};

int report_verification(const Recording& recording, const Take& again) {
  const Take& take = recording.take;
  if (const std::optional<Difference> difference = first_difference(take, again)) {
    print(fmt::format("differs at tick {} (t = {:.3f} s): {}\n", difference->tick, take.time_of(difference->tick),
                      difference->what));
    return kExitCheckFailed;
  }
  if (!recording.whole) {
    print(fmt::format("cut short: the {} ticks that remain are identical, and the rest are missing\n", take.size()));
    return kExitCheckFailed;
  }
  print(fmt::format("verified: all {} ticks are identical\n", take.size()));
  return kExitDone;
}

// The lab's level answers a little unlike the game's, so a capture is held to a distance and not to the bit.
int report_strays(const Recording& recording, const std::vector<Stray>& strays) {
  const Take& take = recording.take;
  for (const Stray& stray : strays) print(stray_text(stray, take) + "\n");
  if (!strays.empty()) return kExitCheckFailed;
  print(fmt::format("{}: the redraw stays within {} m of the game for all {} ticks\n",
                    recording.whole ? "verified" : "cut short", kStray, take.size()));
  return recording.whole ? kExitDone : kExitCheckFailed;
}

Recording open_replay(const Arguments& arguments) {
  const Path path = to_path(arguments.file);
  if (is_recording(path) || !is_capture(path)) {
    if (!arguments.run.level.empty())
      throw UserError(arguments.file + ": a recording has its own level; leave out --level");
    return open_recording(path, warn);
  }
  Take take = open_take(path, {{}, {}, arguments.run.level, arguments.run.import}, warn);
  const bool is_whole = take.capture->is_whole;
  return {std::move(take), is_whole};
}

}  // namespace

void refuse_same_file(const std::string& output, const std::vector<std::string>& others) {
  const auto resolved = [](const std::string& name) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(to_path(name)), ignored);
  };
  for (const std::string& other : others) {
    if (output.empty() || other.empty() || resolved(output).empty() || resolved(output) != resolved(other)) continue;
    throw UserError(output + ": this command uses that file already; choose another name to write to");
  }
}

int simulate(const Arguments& arguments) {
  if (arguments.run.track.empty() && arguments.run.scenario.empty()) {
    throw UserError("give --track FILE or --scenario NAME, such as: kite simulate --scenario breathing-fan");
  }
  const RunPlan plan = plan_run(arguments.run, warn);
  Outputs outputs(arguments);
  outputs.write(lab::simulate(plan));
  return kExitDone;
}

int replay(const Arguments& arguments) {
  Pins pins{std::nullopt, parse_settings(arguments.run.settings)};
  if (!arguments.run.preset.empty()) pins.preset = open_preset(arguments.run.preset, warn).preset;
  const Recording recording = open_replay(arguments);
  const Take& take = recording.take;
  if (take.made_by != kite_version()) {
    warn(fmt::format("{}: made by Kite {}, and this is {}; simulating it again may differ", arguments.file,
                     take.made_by, kite_version()));
  }
  Outputs outputs(arguments);
  if (pins.empty() && !arguments.verify) {
    outputs.write(take);
    return kExitDone;
  }
  const Take again = within(arguments.file, [&] { return simulate_again(take, pins); });
  outputs.write(pins.empty() ? take : again);
  if (take.capture && arguments.verify) return report_strays(recording, strays_of(take, again));
  if (take.capture && !pins.empty()) {
    for (const Stray& stray : strays_of(take, simulate_again(take)))
      warn(fmt::format("{}: even with nothing changed, {}", arguments.file, stray_text(stray, take)));
  }
  return arguments.verify ? report_verification(recording, again) : kExitDone;
}

}  // namespace kite::cli
