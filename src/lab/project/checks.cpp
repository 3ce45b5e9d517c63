#include "lab/project/checks.hpp"

#include <fmt/format.h>

#include "lab/expect/gauges.hpp"
#include "lab/io/language.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

constexpr CheckKind plain_kind(const char* key, const char* label, const char* help, const char* gauge, double most) {
  return {key, label, help, nullptr, most, most, most, label, gauge, &Expectation::at_most};
}

constexpr std::array kCheckKinds{
    plain_kind("stays_left", "Stays on the left",
               "In the open, it is back on the player's left within 5 s of their holding a course.", "seconds_off_left",
               5),
    plain_kind("stays_right", "Stays on the right",
               "In the open, it is back on the player's right within 5 s of their holding a course.",
               "seconds_off_right", 5),
    plain_kind("never_blocks_view", "Never blocks the view",
               "In the open, it does not cover the player or the lane ahead for 2 s while they hold a course.",
               "seconds_blocking_view", 2),
    plain_kind(
        "never_crosses_shot", "Never crosses the shot",
        "In the open, it does not walk between the camera and the player, except just after a turn or a tight place.",
        "shot_crossings", 0),
    plain_kind("stays_in_frame", "Stays in frame",
               "In the open, it is not out of the picture for 3 s while the player holds a course.",
               "seconds_out_of_frame", 3),
    CheckKind{
        "stays_within", "Stays within",
        "It is never further than this from the player, except after a dash, a teleport, an order or a long way round.",
        "m", 8, 0.5, 1000, "Stays within {:g} m", "following_distance", &Expectation::at_most},
    CheckKind{"keeps_away", "Comes no nearer than",
              "In the open, it does not walk up nearer than this. The player may still walk up to it.", "m", 0.7, 0.1,
              100, "Comes no nearer than {:g} m", "approach_distance", &Expectation::at_least},
    CheckKind{"never_faster_than", "Never goes faster than", "Its speed never passes this, warps and links aside.",
              "m/s", 8, 0.1, 100, "Never goes faster than {:g} m/s", "speed", &Expectation::at_most},
    CheckKind{"starts_no_sooner_than", "Starts no sooner than",
              "When the player sets off from rest, it takes at least this long to follow.", "s", 0.4, 0.05, 10,
              "Starts no sooner than {:g} s", "start_delay", &Expectation::at_least},
    CheckKind{"accelerates_at_most", "Accelerates at most", "It never starts, stops or turns harder than this.", "m/s²",
              10, 0.1, 1000, "Accelerates at most {:g} m/s²", "smooth_acceleration", &Expectation::at_most},
    plain_kind("never_warps", "Never warps", "It gets everywhere on foot, even after the player teleports.", "warps",
               0)};

}  // namespace

std::span<const CheckKind> check_kinds() { return kCheckKinds; }

const CheckKind& check_kind(std::string_view key) {
  std::vector<std::string> keys;
  for (const CheckKind& kind : kCheckKinds) {
    if (key == kind.key) return kind;
    keys.emplace_back(kind.key);
  }
  throw UserError(tr("check is \"{}\"; it should be one of: {}", text::abridged(key), text::join(keys, ", ")));
}

std::string check_text(const DesignerCheck& check) {
  return tr_with(check_kind(check.kind).wording, fmt::make_format_args(check.amount));
}

Expectation to_expectation(const DesignerCheck& check, const CameraRig& rig) {
  const CheckKind& kind = check_kind(check.kind);
  Expectation expected;
  expected.label = kind.key;
  expected.says = fmt::format(fmt::runtime(kind.wording), check.amount);  // in English, as scenarios keep it
  expected.gauge = &gauge_named(kind.gauge);
  expected.*kind.bound = text::shortest(kind.unit != nullptr ? check.amount : kind.usual);
  expected.follower = check.member;
  expected.camera = rig;
  return expected;
}

}  // namespace kite::lab
