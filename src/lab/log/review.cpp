#include "lab/log/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "lab/io/language.hpp"

namespace kite::lab {
namespace {

constexpr double kUsualSpeed = 2.5;   // m/s, between a walk and a run
constexpr double kUsualDistance = 2;  // m, of a follower

double median_of(std::vector<double> values) {
  if (values.empty()) return 0;
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

double usual_interval(std::span<const LoggedPose> rows) {
  std::vector<double> intervals;
  for (std::size_t index = 1; index < rows.size(); ++index)
    intervals.push_back(rows[index].time - rows[index - 1].time);
  return median_of(std::move(intervals));
}

struct Pace {
  double speed = 0;  // the median, while moving
  std::size_t strides = 0;
  double interval = 0;  // s
};

Pace pace_of(std::span<const LoggedPose> rows) {
  constexpr double kTremble = 0.005;  // m
  std::vector<double> speeds;
  for (std::size_t index = 1; index < rows.size(); ++index) {
    const double stride = glm::distance(rows[index].position, rows[index - 1].position);
    if (stride > kTremble) speeds.push_back(stride / (rows[index].time - rows[index - 1].time));
  }
  const std::size_t strides = speeds.size();
  return {median_of(std::move(speeds)), strides, usual_interval(rows)};
}

struct Guess {
  const char* option;
  double scale;
  double rarity = 0;
};

}  // namespace

std::string likelier_units(std::span<const LoggedPose> rows, StatedUnits stated, double distance) {
  constexpr std::array kTimes{Guess{"", 1}, Guess{"--time-unit ms", 1e-3}, Guess{"--time-unit us", 1e-6},
                              Guess{"--fps 60 (or the game's own rate)", 1.0 / 60}};
  constexpr std::array kLengths{Guess{"", 1}, Guess{"--length-unit cm", 0.01}, Guess{"--length-unit mm", 1e-3, 0.5},
                                Guess{"--length-unit 0.03125 (32 pixels a metre, or the game's own)", 1.0 / 32, 0.5}};
  const Pace pace = pace_of(rows);
  const auto oddness = [](double value, double usual) { return value > 0 ? std::abs(std::log(value / usual)) : 0; };
  if (pace.speed == 0 && distance == 0) return "";
  std::string best;
  double least = INFINITY;
  for (const Guess& time :
       std::span(kTimes).first(stated.time || pace.interval < 1 || pace.speed == 0 ? 1 : kTimes.size())) {
    for (const Guess& length : std::span(kLengths).first(stated.length ? 1 : kLengths.size())) {
      // A game logs about every frame, which tells milliseconds from frames.
      const double cost = oddness(pace.speed * length.scale / time.scale, kUsualSpeed) +
                          0.5 * oddness(pace.interval * time.scale, 0.025) + length.rarity +
                          oddness(distance * length.scale, kUsualDistance);
      if (!(cost < least)) continue;
      least = cost;
      best = fmt::format("{}{}{}", time.option, time.scale != 1 && length.scale != 1 ? " " : "", length.option);
    }
  }
  return best;
}

void review_speeds(std::span<const LoggedPose> rows, StatedUnits stated, const Warn& warn) {
  const Pace pace = pace_of(rows);
  const double moving_seconds = static_cast<double>(pace.strides) * pace.interval;  // a dash is over sooner
  const bool is_fast = pace.speed > 25 && moving_seconds >= 1;
  const bool is_slow = pace.interval >= 1 && (pace.speed < 0.25 || pace.strides >= 100);
  if (pace.strides < 3 || (!is_fast && !is_slow) || (stated.time && stated.length)) return;
  if (is_fast ? stated.length && pace.interval < 1 : stated.time) return;
  const std::string options = likelier_units(rows, stated);
  const std::string message =
      tr("the player moves at about {:.3g} m/s with {:.3g} s between rows, so the units are probably not metres and "
         "seconds; try {}, or name them in the header, as in \"t (ms)\" or \"x (cm)\". If it is right, give {}",
         pace.speed, pace.interval, options.empty() ? "--time-unit or --length-unit" : options,
         is_fast ? "--time-unit s --length-unit m" : "--time-unit s");
  const bool is_impossible = pace.speed > 50 || pace.speed < (pace.interval >= 8 ? 0.25 : 0.1);
  if (is_impossible && pace.strides >= 30) throw UserError(message);
  warn(message);
}

void review_distances(std::vector<double> distances, double max, std::span<const LoggedPose> player, StatedUnits stated,
                      const Warn& warn) {
  // One that starts on the player's spot is near for a moment, in any unit.
  const auto near_rows = std::ranges::count_if(distances, [&](double distance) { return distance <= 2 * max; });
  if (10 * near_rows >= std::ssize(distances)) return;
  const double usual = median_of(std::move(distances));
  const std::string options = stated.length ? "" : likelier_units(player, stated, usual);
  const std::string message =
      tr("the follower is almost never near the player, and usually {:.0f} m away; check that both are in the same "
         "coordinates, and that --columns names the right ones",
         usual);
  warn(stated.length ? message
                     : tr("{}. If the units are not metres and seconds, try {}", message,
                          options.empty() ? "--length-unit" : options));
}

void review_facing(std::span<const LoggedPose> rows, const LogOptions& options, const Warn& warn) {
  constexpr double kLeastTravel = 0.5;  // m
  constexpr double kAgreement = 0.9;    // the mean cosine between facing and travel
  if (options.clockwise || options.facing_zero != 0 || !options.angle_unit.empty()) return;
  std::vector<std::pair<double, double>> samples;  // facing, and the way of travel
  for (std::size_t from = 0, to = 1; to < rows.size() && samples.size() < 2000; ++to) {
    const Vec travel = rows[to].position - rows[from].position;
    if (glm::length(travel) < kLeastTravel) continue;
    samples.emplace_back(rows[to].facing, heading(travel));
    from = to;
  }
  const auto agreement = [&](double zero, double scale) {
    double sum = 0;
    for (const auto& [facing, travel] : samples) sum += std::cos(radians(zero + scale * facing - travel));
    return sum / static_cast<double>(samples.size());
  };
  if (samples.size() < 10 || agreement(0, 1) > 0.7) return;
  for (const double scale : {1.0, -1.0, 1 / radians(1), -1 / radians(1)}) {
    for (const int zero : {0, 90, -90, 180}) {
      if (agreement(zero, scale) < kAgreement) continue;
      return warn(tr("the player does not face the way that they go; unless they strafe, try{}{}{}",
                     zero != 0 ? fmt::format(" --facing-zero {}", zero) : "", scale < 0 ? " --clockwise" : "",
                     std::abs(scale) != 1 ? " --angle-unit rad" : ""));
    }
  }
}

std::vector<Gap> gaps_in(std::span<const LoggedPose> rows, double start_time) {
  constexpr std::size_t kFewestRows = 30;  // fewer are waypoints, and gaps are what was meant
  constexpr double kLongestStand = 60;     // s
  constexpr double kUnderWay = 0.5;        // m/s
  const double least_gap = std::max(kShortestGap, 10 * usual_interval(rows));
  const auto seconds_to = [&](std::size_t index) { return rows[index].time - rows[index - 1].time; };
  const auto stride_to = [&](std::size_t index) {
    return glm::distance(rows[index].position, rows[index - 1].position);
  };
  const auto moves_to = [&](std::size_t index) {
    return index > 0 && index < rows.size() && stride_to(index) > kUnderWay * seconds_to(index);
  };
  std::vector<Gap> gaps;
  for (std::size_t index = 1; index < rows.size() && rows.size() >= kFewestRows; ++index) {
    if (seconds_to(index) < least_gap) continue;
    const bool was_paused = moves_to(index - 1) && moves_to(index + 1);
    if (was_paused || stride_to(index) >= 0.25 || seconds_to(index) > kLongestStand)
      gaps.push_back({start_time + rows[index - 1].time, start_time + rows[index].time});
  }
  return gaps;
}

void review_gaps(std::span<const Gap> gaps, const Warn& warn) {
  if (gaps.empty()) return;
  const Gap longest = std::ranges::max(gaps, {}, [](const Gap& gap) { return gap.to - gap.from; });
  warn(tr("rows are missing in {} place(s), for up to {:.2f} s from t = {:.2f}; each gap is crossed in a straight line",
          gaps.size(), longest.to - longest.from, longest.from));
}

}  // namespace kite::lab
