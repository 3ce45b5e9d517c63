#include "lab/log/clock.hpp"

#include <charconv>
#include <chrono>
#include <utility>

#include "lab/io/numbers.hpp"
#include "lab/limits.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

constexpr double kHour = 3600;  // s

std::optional<double> read_date(std::string_view date) {
  const auto part = [&](std::size_t at, std::size_t digits) {
    unsigned value = 0;
    return std::from_chars(&date[at], &date[at] + digits, value).ptr == &date[at] + digits ? value : 0;
  };
  const std::chrono::year_month_day day{std::chrono::year(static_cast<int>(part(0, 4))), std::chrono::month(part(5, 2)),
                                        std::chrono::day(part(8, 2))};
  if (!day.ok()) return std::nullopt;
  return 86400 * static_cast<double>(std::chrono::sys_days(day).time_since_epoch().count());
}

}  // namespace

std::optional<double> read_clock(std::string_view written) {
  const std::string lower = text::lower_case(narrowed(written));
  std::string_view time = lower;
  const bool is_pm = time.ends_with("pm");
  const bool has_half_day = is_pm || time.ends_with("am");
  if (has_half_day) time = trimmed(time.substr(0, time.size() - 2));
  std::optional<double> days = 0;
  if (time.size() > 11 && (time[10] == 't' || time[10] == ' ')) {
    days = read_date(time);
    time.remove_prefix(11);
    time = time.substr(0, time.find_first_of("z+-"));  // one log has one time zone
  }
  const std::vector<std::string> parts = text::split(time, ':');
  if (!days || parts.size() < (has_half_day ? 3U : 2U) || parts.size() > 3) return std::nullopt;
  double seconds = 0;
  for (const std::string& part : parts) {
    const std::optional<WrittenNumber> number = read_number(part);
    if (!number || std::signbit(number->value) || number->value > (&part == parts.data() ? 1e6 : 60))
      return std::nullopt;
    seconds = 60 * seconds + number->value;
  }
  if (has_half_day) seconds = std::fmod(seconds, 12 * kHour) + (is_pm ? 12 * kHour : 0);
  return *days + seconds;
}

double RunningClock::next(double shown, std::ptrdiff_t colons) {
  // Only a time of day surely starts again. Other times might be rows out of order, unless they carry straight on.
  constexpr double kStraightOn = 10;  // s
  const double step = shown - std::exchange(last_shown_, shown);
  const auto starts_again = [&](double period, double longest_step) {
    if (!(shown < period && step < 0 && step + period > 0 && step + period <= longest_step)) return false;
    period_ = period;
    return true;
  };
  if (starts_again(24 * kHour, colons == 2 ? kMaxSeconds : kStraightOn) ||
      (colons == 2 && starts_again(12 * kHour, kStraightOn)) || (colons == 1 && starts_again(kHour, kStraightOn))) {
    offset_ += period_;
  } else if (offset_ > 0 && step > period_ / 2) {
    offset_ -= period_;  // the next follower's rows, which begin before it started again
  }
  return shown + offset_;
}

}  // namespace kite::lab
