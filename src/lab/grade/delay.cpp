#include "lab/grade/delay.hpp"

#include <algorithm>

namespace kite::lab {
namespace {

constexpr double kLongestDelay = 3;  // s

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

// The samples on which a body first leaves a place where it had stood for `rest` samples, or since the beginning.
std::vector<std::size_t> starts_of(const BodyPath& body, double threshold, std::size_t rest) {
  std::vector<std::size_t> starts;
  std::size_t arrived = 0;
  for (std::size_t index = 1; index < body.position.size(); ++index) {
    if (glm::length(body.position[index] - body.position[arrived]) <= threshold) continue;
    if (index - arrived >= rest || arrived == 0) starts.push_back(index);
    arrived = index;
  }
  return starts;
}

// A gentle start takes a while to show, so this goes back from `start` for as long as the body was already moving.
double onset(const BodyPath& body, std::size_t start, std::size_t longest) {
  const double least = std::max(1e-5, 4 * body.noise);  // m in one sample
  std::size_t index = start;
  while (index > 1 && start - index < longest &&
         glm::length(body.position[index - 1] - body.position[index - 2]) > least)
    --index;
  return static_cast<double>(index);
}

std::optional<double> delay_of_starts(const Motion& motion) {
  constexpr double kRest = 0.3;          // s
  constexpr double kLongestOnset = 0.2;  // s
  constexpr double kLeastTravel = 0.25;  // m in the second after a real start
  const double threshold = std::max(0.002, 6 * std::max(motion.player.noise, motion.follower.noise));
  if (motion.logged_interval > 0.051 || threshold > 0.02) return std::nullopt;
  const std::size_t rest = motion.samples_in(kRest);
  const auto goes_on = [&](const BodyPath& body, std::size_t start) {
    const std::size_t later = std::min(start + motion.samples_in(1), motion.size() - 1);
    return glm::length(body.position[later] - body.position[start]) > kLeastTravel && !body.jumps_in(start, later);
  };
  const std::vector<std::size_t> answers = starts_of(motion.follower, threshold, rest);
  std::vector<double> delays;
  for (const std::size_t start : starts_of(motion.player, threshold, rest)) {
    const auto answer = std::ranges::lower_bound(answers, start - std::min(start, motion.samples_in(0.05)));
    if (answer == answers.end() || *answer > start + motion.samples_in(kLongestDelay)) continue;
    if (*answer < motion.samples_in(0.1) || !goes_on(motion.player, start) || !goes_on(motion.follower, *answer))
      continue;
    const std::size_t before = start - std::min(start, rest / 2);
    const bool was_waiting = *answer <= before || glm::length(motion.follower.position[*answer - 1] -
                                                              motion.follower.position[before]) <= 2 * threshold;
    if (!was_waiting) continue;
    const std::size_t longest = motion.samples_in(kLongestOnset);
    delays.push_back((onset(motion.follower, *answer, longest) - onset(motion.player, start, longest)) / motion.hz);
  }
  if (delays.empty()) return std::nullopt;
  return std::max(0.0, median_of(delays));
}

// Pearson's, of `lead` against `follow` that many samples later.
double correlation(std::span<const Vec> lead, std::span<const Vec> follow, std::ptrdiff_t lag) {
  const std::ptrdiff_t first = std::max<std::ptrdiff_t>(0, -lag);
  const std::ptrdiff_t end = std::ssize(lead) - std::max<std::ptrdiff_t>(0, lag);
  Vec sum_one{};
  Vec sum_two{};
  double both = 0;
  double squares_one = 0;
  double squares_two = 0;
  for (std::ptrdiff_t index = first; index < end; ++index) {
    const Vec one = lead[static_cast<std::size_t>(index)];
    const Vec two = follow[static_cast<std::size_t>(index + lag)];
    sum_one += one;
    sum_two += two;
    both += glm::dot(one, two);
    squares_one += glm::dot(one, one);
    squares_two += glm::dot(two, two);
  }
  constexpr double kLeastVariance = 0.03 * 0.03;  // (m/s)²
  const auto count = static_cast<double>(end - first);
  const double spread_one = squares_one - glm::dot(sum_one, sum_one) / count;
  const double spread_two = squares_two - glm::dot(sum_two, sum_two) / count;
  if (std::min(spread_one, spread_two) < kLeastVariance * count) return 0;
  return (both - glm::dot(sum_one, sum_two) / count) / std::sqrt(spread_one * spread_two);
}

std::optional<double> best_lag(std::span<const Vec> lead, std::span<const Vec> follow, double hz) {
  constexpr double kLeastLikeness = 0.5;
  constexpr double kLeastPeak = 0.01;  // above the worst lag; a steady ramp matches at every lag
  constexpr double kTie = 0.02;        // a rhythm matches a period later too, and the earliest is meant
  constexpr double kEarliest = -0.5;   // s
  const auto low = static_cast<std::ptrdiff_t>(kEarliest * hz);
  const std::ptrdiff_t high = std::min(static_cast<std::ptrdiff_t>(kLongestDelay * hz), std::ssize(lead) / 3);
  if (high <= -low) return std::nullopt;
  std::vector<double> likeness;
  for (std::ptrdiff_t lag = low; lag <= high; ++lag) likeness.push_back(correlation(lead, follow, lag));
  const auto [worst, best] = std::ranges::minmax(likeness);
  if (best < kLeastLikeness || best - worst < kLeastPeak) return std::nullopt;
  for (std::size_t index = 1; index + 1 < likeness.size(); ++index) {
    const double before = likeness[index - 1];
    const double here = likeness[index];
    const double after = likeness[index + 1];
    if (here < best - kTie * (best - worst) || here <= before || here < after) continue;
    const double between = 0.5 * (before - after) / (before - 2 * here + after);
    const double seconds = (static_cast<double>(low) + static_cast<double>(index) + between) / hz;
    if (seconds > -0.06) return std::max(0.0, seconds);
  }
  return std::nullopt;
}

// The median over half-minutes, so that one event which both saw coming, such as the end of a walk, does not decide.
std::optional<double> typical_lag(std::span<const Vec> lead, std::span<const Vec> follow, double hz) {
  const auto length = static_cast<std::size_t>(30 * hz);
  std::vector<double> lags;
  for (std::size_t start = 0; lead.size() >= 2 * length && start + length <= lead.size(); start += length / 2) {
    if (const std::optional<double> lag = best_lag(lead.subspan(start, length), follow.subspan(start, length), hz))
      lags.push_back(*lag);
  }
  return lags.empty() ? best_lag(lead, follow, hz) : median_of(lags);
}

}  // namespace

std::optional<Delay> reaction_delay(const Motion& motion) {
  constexpr double kSparsestRows = 0.51;  // s
  if (motion.logged_interval > kSparsestRows) return std::nullopt;
  if (const std::optional<double> seconds = delay_of_starts(motion)) return Delay{*seconds, "starts"};

  // Both are smoothed alike. Noisy rows are likely a real person's, and are smoothed over a stride to hide the gait.
  constexpr double kStrideSpan = 0.45;  // s to either side
  const double span = std::max(motion.player.span, motion.follower.span);
  const std::size_t stride = std::max<std::size_t>(1, motion.samples_in(0.02));
  const std::size_t reach = motion.samples_in(span > 0.12 ? kStrideSpan : span);
  for (const bool by_speed : {true, false}) {
    const auto signal_of = [&](const BodyPath& body) {
      std::vector<Vec> signal;
      Vec velocity{};
      for (std::size_t index = reach; index + reach < motion.size(); index += stride) {
        if (!body.jumps_in(index - reach, index + reach))
          velocity = (body.position[index + reach] - body.position[index - reach]) * motion.hz /
                     static_cast<double>(2 * reach);
        signal.push_back(by_speed ? Vec(glm::length(velocity), 0) : velocity);
      }
      return signal;
    };
    const double hz = motion.hz / static_cast<double>(stride);
    if (const std::optional<double> seconds = typical_lag(signal_of(motion.player), signal_of(motion.follower), hz))
      return Delay{*seconds, by_speed ? "speed" : "direction"};
  }
  return std::nullopt;
}

}  // namespace kite::lab
