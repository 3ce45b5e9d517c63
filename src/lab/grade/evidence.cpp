#include "lab/grade/evidence.hpp"

#include <algorithm>

#include "lab/io/language.hpp"

namespace kite::lab {
namespace {

constexpr double kHardestPush = 10;         // m/s²: about what a sprinter manages
constexpr double kSightingInterval = 0.05;  // s

// Where `excess` is above 0. A dip of under a fifth of a second does not end one, so that noise counts once.
std::vector<Spell> spells_of(const Motion& motion, const std::function<double(std::size_t)>& excess) {
  std::vector<Spell> spells;
  std::size_t last = 0;
  for (std::size_t index = 0; index < motion.size(); ++index) {
    const double now = excess(index);
    if (now <= 0) continue;
    if (spells.empty() || index - last > std::max<std::size_t>(1, motion.samples_in(0.2)))
      spells.push_back({index, now, 0});
    Spell& spell = spells.back();
    if (now > spell.excess) spell = {index, now, spell.seconds};
    spell.seconds += 1 / motion.hz;
    last = index;
  }
  return spells;
}

}  // namespace

Evidence::Evidence(Motion measured, const Take& take, int number, const CameraRig& rig)
    : motion(std::move(measured)),
      smoothness(motion.follower, motion.hz, std::max(kSmoothnessSpan, motion.follower.span)),
      delay(reaction_delay(motion)),
      escort(score_escort(motion, take, number)),
      stops(motion.stop_and_go()),
      reversals(motion.reversals()),
      side_changes(motion.side_changes()) {
  const std::size_t stride = std::max<std::size_t>(1, motion.samples_in(kSightingInterval));
  GameCamera camera(take, rig);
  std::vector<double> max(motion.size());
  std::vector<double> space(motion.size());
  for (std::size_t index = 0; index < motion.size(); ++index) {
    const std::size_t tick = motion.tick_of(index);
    const FollowerFrame& follower = *take.frame(tick).find(number);
    max[index] = follower.follows() ? follower.why.max_distance : HUGE_VAL;
    if (index > 0 && take.commands_in(tick, tick + 1).empty()) {
      space[index] = space[index - 1];
    } else {
      const Setup setup = take.setup_at(tick);
      const Preset preset = setup.presets.contains(number) ? setup.presets.at(number) : Preset();
      // Turning the reflex off does not make walking through the player any better.
      space[index] = std::max(preset.get("distance.personal_space"),
                              preset.get("distance.body_radius") + preset.get("distance.player_radius"));
    }
    if (index % stride == 0) sightings.push_back(camera.sight(tick, follower.place()));
  }
  past_max = spells_of(motion, [&](std::size_t index) { return motion.gap(index) - max[index]; });
  breaches = spells_of(motion, [&](std::size_t index) { return space[index] - motion.gap(index); });
  blockings = spells_of(motion, [&](std::size_t index) { return sightings[index / stride].blocks_view ? 1.0 : 0.0; });
  lurches = spells_of(
      motion, [&](std::size_t index) { return glm::length(motion.follower.acceleration[index]) - kHardestPush; });
}

// Severities put unlike faults in one order: 1 is something that a player would just notice.
std::vector<BadMoment> worst_moments(const Evidence& evidence) {
  constexpr std::size_t kMost = 5;
  const Motion& motion = evidence.motion;
  std::vector<BadMoment> all;
  const auto add = [&](std::size_t index, const char* kind, std::string text, double severity) {
    all.push_back({motion.tick_of(index), kind, std::move(text), severity});
  };
  for (const Spell& spell : evidence.breaches)
    add(spell.worst, "personal_space", tr("Came within {:.2f} m", motion.gap(spell.worst)), 1 + 10 * spell.excess);
  for (const Spell& spell : evidence.past_max) {
    add(spell.worst, "past_max", tr("Past Max for {:.1f} s, out to {:.1f} m", spell.seconds, motion.gap(spell.worst)),
        0.5 + std::sqrt(spell.excess * spell.seconds) / 2);
  }
  for (const Spell& spell : evidence.blockings)
    add(spell.worst, "blocks_view", tr("Blocked the view for {:.1f} s", spell.seconds), std::min(2.0, spell.seconds));
  for (const Spell& spell : evidence.lurches) {
    add(spell.worst, "acceleration", tr("Accelerated at {:.1f} m/s²", kHardestPush + spell.excess),
        0.5 + std::sqrt(spell.excess / kHardestPush));
  }
  for (const std::size_t index : evidence.stops)
    add(index, "stop_and_go", tr("Stopped while the player kept going"), 1.2);
  for (const std::size_t index : evidence.reversals) add(index, "reversal", tr("Turned back on its own"), 1.1);
  for (const std::size_t index : motion.warps()) add(index, "warp", tr("Jumped to another place"), 2);
  for (std::size_t change = 0; change < evidence.side_changes.size(); ++change) {
    const std::size_t index = evidence.side_changes[change];
    const bool flaps = change > 0 && index - evidence.side_changes[change - 1] < motion.samples_in(3);
    add(index, "side_change", flaps ? tr("Changed side and back") : tr("Changed side"), flaps ? 1.5 : 0.4);
  }
  // With no fault, its hardest moments are still worth a look.
  const auto push = [&](std::size_t index) { return glm::length(motion.follower.acceleration[index]); };
  for (const Spell& spell : spells_of(motion, [&](std::size_t index) { return push(index) - 1; }))
    add(spell.worst, "acceleration", tr("Accelerated at {:.1f} m/s²", push(spell.worst)),
        std::min(0.35, spell.excess / 30));

  std::ranges::stable_sort(all, std::greater(), &BadMoment::severity);
  std::vector<BadMoment> worst;
  for (const BadMoment& moment : all) {
    const bool is_new = std::ranges::none_of(worst, [&](const BadMoment& listed) {
      return std::max(listed.tick, moment.tick) - std::min(listed.tick, moment.tick) < motion.samples_in(1);
    });
    if (is_new) worst.push_back(moment);
    if (worst.size() == kMost) break;
  }
  return worst;
}

}  // namespace kite::lab
