#include "support/inputs.hpp"

#include "lab/dice.hpp"
#include "support/scratch.hpp"

namespace kite::test {
namespace {

Path faults_folder() { return source_folder() / "tests" / "faults"; }

}  // namespace

std::vector<Preset> characters() {
  std::vector<Preset> all;
  for (const std::string& name : json_names_in(shipped_presets())) {
    if (name != "naive" && name != "conga-line" && name != "fixed-escort")
      all.push_back(open_preset(name, ignore_warning).preset);
  }
  if (all.empty()) throw std::logic_error("no shipped presets were found");
  return all;
}

Preset character(const std::string& name) { return open_preset(name, ignore_warning, shipped_presets()).preset; }

Preset preset_with(const std::vector<Setting>& settings, Preset preset) {
  preset.set(settings);
  return preset;
}

Play keyboard_play(unsigned seed, double seconds) {
  constexpr double kSprint = 7;  // m/s
  constexpr double kGrain = 30;  // keys change on a tick at 30 Hz, and so at 60 and 120 too
  Dice dice(seed, 0);
  Play play(dice.between(-180, 180));
  play.stand(1);
  for (double played = 0; played < seconds;) {
    const double held = std::round(dice.between(0.3, 3) * kGrain) / kGrain;
    const double speed = dice.among({0.0, kWalk, kWalk, kRun, kRun, kSprint});
    play.move(speed, held);
    if (speed > 0) play.toward(45 * std::floor(dice.between(0, 8)));
    played += held;
  }
  return play.stand(6);
}

Track altered(const Track& track, const PoseChange& change, double hz) {
  Track source(track);
  Track result;
  for (std::size_t tick = 0; tick <= source.last_tick(hz); ++tick) {
    const double t = static_cast<double>(tick) / hz;
    PlayerFrame pose = source.frame(tick, hz);
    change(t, pose);
    result.add_row(tick, t, pose.position, pose.facing);
  }
  result.finish();
  return result;
}

Track turned(const Track& track, double degrees) {
  if (degrees == 0) return track;
  return altered(track, [=](double /*t*/, PlayerFrame& pose) {
    pose.position = direction(degrees) * pose.position.x + direction(degrees + 90) * pose.position.y;
    pose.facing += degrees;
  });
}

Track fault_track(const std::string& name) { return Track(read_file(faults_folder() / name / "track.csv", kMegabyte)); }

Level fault_level(const std::string& name) {
  return open_level(to_text(faults_folder() / name / "level.json"), {}, ignore_warning).level;
}

Take run_fault_scenario(const std::string& file) {
  RunOptions options;
  options.scenario = to_text(faults_folder() / file);
  return simulate(plan_run(options, ignore_warning));
}

}  // namespace kite::test
