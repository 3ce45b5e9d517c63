// The table of measures. A new row appears in the window, in `kite grade` and in its JSON.
#include "lab/grade/grade.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "lab/grade/evidence.hpp"
#include "lab/io/language.hpp"

namespace kite::lab {
namespace {

using Value = std::optional<double>;

std::vector<double> gaps(const Motion& motion) {
  std::vector<double> all(motion.size());
  for (std::size_t index = 0; index < all.size(); ++index) all[index] = motion.gap(index);
  return all;
}

double mean_of(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

template <typename Item>
Value count_of(const std::vector<Item>& items) {
  return static_cast<double>(items.size());
}

Value peak_of(const std::vector<Vec>& values) {
  return glm::length(std::ranges::max(values, {}, [](Vec value) { return glm::dot(value, value); }));
}

// Over two-second stretches in which the player's velocity has been steady for as long again.
Value wobble(const Evidence& evidence) {
  constexpr double kSteady = 0.5;  // m/s
  const Motion& motion = evidence.motion;
  const std::vector<double> all = gaps(motion);
  const std::size_t length = motion.samples_in(2);
  std::vector<double> variances;
  for (std::size_t start = length; start + length <= all.size(); start += length / 2) {
    const Vec pace = motion.player.velocity[start];
    const std::span<const Vec> around = std::span(motion.player.velocity).subspan(start - length, 2 * length);
    if (glm::length(pace) < kSteady / 2 ||
        std::ranges::any_of(around, [&](Vec now) { return glm::length(now - pace) > kSteady; }))
      continue;
    const std::span<const double> stretch = std::span(all).subspan(start, length);
    const double mean = mean_of(stretch);
    double squares = 0;
    for (const double gap : stretch) squares += (gap - mean) * (gap - mean);
    variances.push_back(squares / static_cast<double>(length));
  }
  return variances.empty() ? Value() : std::sqrt(mean_of(variances));
}

Value on_path_share(const Evidence& evidence) {
  constexpr double kInTheFootsteps = 0.2;  // m
  const Motion& motion = evidence.motion;
  double walked = 0;
  double on_path = 0;
  double led = 0;
  const std::size_t stride = std::max<std::size_t>(1, motion.samples_in(0.1));
  for (std::size_t index = 0; index < motion.size(); index += stride) {
    // At first there is no path behind the player to be on.
    led += motion.player.speed(index) * static_cast<double>(stride) / motion.hz;
    const double speed = motion.follower.speed(index);
    if (speed < 0.2 || led < motion.gap(index)) continue;
    walked += speed;
    if (motion.off_path(index) <= kInTheFootsteps) on_path += speed;
  }
  return walked > 0 ? on_path / walked : Value();
}

template <typename Member>
Value mean_sighting(const Evidence& evidence, Member Sighting::* member) {
  double sum = 0;
  for (const Sighting& sighting : evidence.sightings) sum += static_cast<double>(sighting.*member);
  return sum / static_cast<double>(evidence.sightings.size());
}

using E = const Evidence&;

constexpr std::array kMeasures{
    Measure{"reaction_delay", "Reaction delay", "s", 2,
            "How long after the player it sets off. Without a clean start, the lag between their motions.",
            [](E e) { return e.delay ? e.delay->seconds : Value(); }},
    Measure{"distance_min", "Closest", "m", 2, "The smallest gap between centres.",
            [](E e) -> Value { return std::ranges::min(gaps(e.motion)); }},
    Measure{"distance_max", "Furthest", "m", 2, "The largest gap between centres.",
            [](E e) -> Value { return std::ranges::max(gaps(e.motion)); }},
    Measure{"distance_mean", "Mean distance", "m", 2, "The average gap.",
            [](E e) -> Value { return mean_of(gaps(e.motion)); }},
    Measure{"distance_wobble", "Wobble", "m", 2,
            "The gap's standard deviation while the player holds a steady pace. Lower is steadier.", wobble},
    Measure{"time_past_max", "Time past Max", "s", 1, "How long the gap was beyond Max.",
            [](E e) -> Value {
              return std::accumulate(e.past_max.begin(), e.past_max.end(), 0.0,
                                     [](double sum, const Spell& spell) { return sum + spell.seconds; });
            }},
    Measure{"peak_accel", "Peak acceleration", "m/s²", 1, "The hardest speeding up, braking or cornering, warps aside.",
            [](E e) { return peak_of(e.motion.follower.acceleration); }},
    Measure{"peak_jerk", "Peak jerk", "m/s³", 0, "The fastest change of acceleration.",
            [](E e) { return peak_of(e.motion.follower.jerk); }},
    Measure{"accel_p95", "Acceleration p95", "m/s²", 1, "Its acceleration is under this for 95% of the time.",
            [](E e) {
              const double value = percentile_95(e.smoothness.acceleration);
              return std::isnan(value) ? Value() : value;
            },
            1.3},
    Measure{"jolts_per_minute", "Jolts a minute", "", 1, "How often its acceleration changed faster than 15 m/s³.",
            [](E e) -> Value {
              return static_cast<double>(e.smoothness.jolts().size()) * 60 * e.motion.hz /
                     static_cast<double>(e.motion.size() - 1);
            },
            0},
    Measure{"surges", "Surges", "", 0, "How often its speed rose by 0.2 m/s, from a standstill or after a fall.",
            [](E e) { return count_of(e.smoothness.surges()); }, 1, "{} a start"},
    Measure{"stop_and_go", "Stop-and-go", "", 0, "How often it stood and set off again while the player kept going.",
            [](E e) { return count_of(e.stops); }},
    Measure{"reversals", "Reversals", "", 0, "How often it turned back when the player had not.",
            [](E e) { return count_of(e.reversals); }},
    Measure{"side_changes", "Side changes", "", 0, "How often it came to be on the other side of the moving player.",
            [](E e) { return count_of(e.side_changes); }},
    Measure{"personal_space_breaches", "Space breaches", "", 0, "How often it came inside personal space.",
            [](E e) { return count_of(e.breaches); }},
    Measure{"warps", "Warps", "", 0, "How often it jumped rather than walked.",
            [](E e) { return count_of(e.motion.warps()); }},
    Measure{"on_path_share", "Train-like", "%", 0,
            "The share of its way that lay within 0.2 m of the player's footsteps.", on_path_share},
    Measure{"in_frame_share", "In frame", "%", 0, "The share of the time that the camera had it in frame.",
            [](E e) { return mean_sighting(e, &Sighting::in_frame); }},
    Measure{"blocks_view_share", "Blocks the view", "%", 0, "The share of the time that it covered the way ahead.",
            [](E e) { return mean_sighting(e, &Sighting::blocks_view); }},
    Measure{"hidden_share", "Hidden", "%", 0, "The share of the time that it was hidden behind the player or a wall.",
            [](E e) { return mean_sighting(e, &Sighting::hidden); }},
    Measure{"camera_turn_mean", "Camera turn", "°", 0, "How far the camera had to turn to find it, on average.",
            [](E e) { return mean_sighting(e, &Sighting::turn); }},
    Measure{"escort_held_up", "Player held up", "s", 1,
            "While it led: how long the player was on its heels, or past it.",
            [](E e) { return e.escort ? e.escort->held_up : Value(); }},
    Measure{"escort_out_of_sight", "Out of sight", "s", 1, "While it led: how long a wall hid it from the player.",
            [](E e) { return e.escort ? e.escort->out_of_sight : Value(); }},
    Measure{"escort_stop_and_go", "Leader's stops", "", 0,
            "While it led: how often it stood and set off again while the player kept going.",
            [](E e) { return e.escort ? e.escort->stops : Value(); }}};

}  // namespace

std::span<const Measure> measures() { return kMeasures; }

std::string Measure::format(std::optional<double> value) const {
  if (!value) return "-";
  const std::string_view sign = unit;
  return fmt::format("{:.{}f}{}{}", *value * (sign == "%" ? 100 : 1), decimals,
                     sign.empty() || sign == "%" || sign == "°" ? "" : " ", sign);
}

std::string Measure::people_text() const {
  const std::string figure = format(people);
  return people_wording == nullptr ? figure : tr_with(people_wording, fmt::make_format_args(figure));
}

std::optional<double> Grade::operator[](std::string_view key) const {
  return values.at(static_cast<std::size_t>(std::ranges::find(kMeasures, key, &Measure::key) - kMeasures.begin()));
}

std::optional<Grade> grade(const Take& take, TickRange range, int follower, const CameraRig& rig) {
  Motion motion(take, range, follower);
  if (motion.size() < 3) return std::nullopt;
  const Evidence evidence(std::move(motion), take, follower, rig);
  Grade result{follower,
               {},
               evidence.delay ? evidence.delay->source : "",
               evidence.motion.follower.span,
               worst_moments(evidence)};
  for (const Measure& measure : kMeasures) result.values.push_back(measure.of(evidence));
  return result;
}

std::vector<Grade> grade_all(const Take& take, const CameraRig& rig, Job& job) {
  std::vector<int> numbers;
  for (const Command& command : take.commands) {
    const auto* add = std::get_if<AddFollower>(&command.action);
    if (add != nullptr && std::ranges::count(numbers, add->follower) == 0) numbers.push_back(add->follower);
  }
  std::ranges::sort(numbers);
  std::vector<std::optional<Grade>> results(numbers.size());
  job.for_each(numbers.size(), 1, [&](std::size_t index) {
    results[index] = grade(Take(take), {0, take.last_tick()}, numbers[index], rig);
  });
  std::vector<Grade> grades;
  for (std::optional<Grade>& result : results) {
    if (result) grades.push_back(std::move(*result));
  }
  return grades;
}

}  // namespace kite::lab
