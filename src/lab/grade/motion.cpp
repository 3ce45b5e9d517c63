#include "lab/grade/motion.hpp"

#include <algorithm>

namespace kite::lab {
namespace {

constexpr double kShortestSpan = 0.05;  // s
constexpr double kLongestSpan = 0.4;
constexpr double kJumpSpeed = 20;        // m/s
constexpr double kShortestJump = 0.3;    // m
constexpr double kStandingSpeed = 0.15;  // m/s
constexpr double kMovingSpeed = 0.35;

// A fourth difference is next to nothing for a smooth path, so its median is all noise. Standing, where rounding hides
// the noise, is left out.
double noise_of(const std::vector<Vec>& at, std::size_t stride, std::span<const std::size_t> jumps) {
  constexpr double kMedianPerDeviation = 9.85;  // √70 for the difference, × 1.177 for a length in the plane
  std::vector<double> sizes;
  // A trace's rows are a stride apart, counting from the last jump.
  const auto next_row = [&](std::size_t index) {
    const auto jump = std::ranges::upper_bound(jumps, index);
    return jump == jumps.end() ? index + stride : std::min(index + stride, *jump);
  };
  for (std::size_t index = 0; index + 4 * stride < at.size(); index = next_row(index)) {
    const auto point = [&](std::size_t step) { return at[index + step * stride] - at[index]; };
    if (point(4) != Vec(0)) sizes.push_back(glm::length(point(4) - 4.0 * point(3) + 6.0 * point(2) - 4.0 * point(1)));
  }
  if (sizes.empty()) return 0;
  const auto middle = sizes.begin() + std::ssize(sizes) / 2;
  std::ranges::nth_element(sizes, middle);
  return *middle / kMedianPerDeviation;
}

std::vector<std::size_t> turn_backs(const BodyPath& body, double hz) {
  constexpr double kMemory = 1.5;      // m travelled, over which a direction is forgotten
  constexpr double kBackwards = -0.5;  // the cosine of 120°
  std::vector<std::size_t> found;
  Vec course{};
  for (std::size_t index = 0; index < body.position.size(); ++index) {
    const double speed = body.speed(index);
    if (body.jumps_in(index, index)) course = {};
    if (speed < kMovingSpeed) continue;
    const Vec way = body.velocity[index] / speed;
    const bool turned_back = glm::dot(way, course) < kBackwards;
    if (turned_back) found.push_back(index);
    course = turned_back || course == Vec(0) ? way : glm::normalize(course + way * std::min(0.5, speed / hz / kMemory));
  }
  return found;
}

// The world, as seen from ground that has moved.
class GroundFrame {
 public:
  // `pivot` is the spot that has this motion, as seen.
  void move(Vec pivot, const kite_motion& motion, double dt) {
    if (is_still(motion)) return;
    const Vec place = origin_ + rotated(pivot, turned_) + to_vec(motion.velocity) * dt;
    turned_ += motion.turn_rate * dt;
    origin_ = place - rotated(pivot, turned_);
  }
  Vec seen(Vec point) const { return turned_ == 0 ? point - origin_ : rotated(point - origin_, -turned_); }
  double seen_facing(double facing) const { return turned_ == 0 ? facing : wrap_degrees(facing - turned_); }

 private:
  Vec origin_{};
  double turned_ = 0;  // degrees
};

}  // namespace

BodyPath::BodyPath(std::vector<Vec> positions, double hz, double logged_interval, const std::vector<bool>& carried)
    : position(std::move(positions)) {
  constexpr double kNoisePeak = 20;  // in standard deviations of position, for peaks of 0.5 m/s² over 1 s²
  const std::size_t count = position.size();
  for (std::size_t index = 1; index < count; ++index) {
    if (glm::length(position[index] - position[index - 1]) > std::max(kShortestJump, kJumpSpeed / hz) ||
        (index < carried.size() && carried[index]))
      jumps.push_back(index);
  }
  const double stride = std::max(1.0, std::round(logged_interval * hz));
  noise = noise_of(position, static_cast<std::size_t>(stride), jumps);
  const double wanted = std::clamp(std::sqrt(kNoisePeak * noise), kShortestSpan, kLongestSpan);
  const auto reach = static_cast<std::size_t>(stride * std::max(1.0, std::round(wanted * hz / stride)));
  span = static_cast<double>(reach) / hz;

  velocity.resize(count);
  acceleration.resize(count);
  jerk.resize(count);
  for (std::size_t index = 0; index < count && count > 1; ++index) {
    const std::size_t first = index - std::min(index, reach);
    const std::size_t last = std::min(index + reach, count - 1);
    if (jumps_in(first + 1, last)) continue;
    const Vec before = position[first] - position[index];
    const Vec after = position[last] - position[index];
    velocity[index] = (after - before) * hz / static_cast<double>(last - first);
    if (last - first < 2 * reach) continue;
    acceleration[index] = (after + before) / (span * span);
    if (last + reach >= count || jumps_in(last, last + reach)) continue;
    jerk[index] = (position[last + reach] - position[index] - 3.0 * after - before) / (span * span * span);
  }
}

bool BodyPath::jumps_in(std::size_t first, std::size_t last) const {
  const auto found = std::ranges::lower_bound(jumps, first);
  return found != jumps.end() && *found <= last;
}

Motion::Motion(const Take& take, TickRange range, int number) : hz(take.hz), logged_interval(take.logged_interval) {
  std::vector<Vec> leader;
  std::vector<Vec> own;
  std::vector<bool> carried;
  std::vector<bool> resumes;
  GroundFrame ground;
  for (std::size_t tick = range.first; tick <= range.last; ++tick) {
    const Frame& frame = take.frame(tick);
    const FollowerFrame* found = frame.find(number);
    if (found == nullptr && (own.empty() || logged_interval > 0)) continue;
    if (found == nullptr) break;
    resumes.push_back(!own.empty() && tick != tick_of(own.size()));
    if (own.empty() || resumes.back()) stays_.push_back({own.size(), tick});
    if (!own.empty()) ground.move(leader.back(), frame.player.ground, 1 / hz);
    own.push_back(ground.seen(found->position()));
    leader.push_back(ground.seen(frame.player.position));
    player_facing.push_back(ground.seen_facing(frame.player.facing));
    follower_facing.push_back(ground.seen_facing(found->body.facing));
    rise.push_back(found->body.height - frame.player.height);
    carried.push_back(found->is_crossing || resumes.back());
  }
  player = BodyPath(std::move(leader), hz, logged_interval, resumes);
  follower = BodyPath(std::move(own), hz, logged_interval, carried);
}

std::size_t Motion::tick_of(std::size_t index) const {
  const Stay& stay = *(std::ranges::upper_bound(stays_, index, {}, &Stay::first_index) - 1);
  return stay.first_tick + index - stay.first_index;
}

std::vector<std::size_t> Motion::warps() const {
  std::vector<std::size_t> found = follower.jumps;
  std::erase_if(found, [&](std::size_t index) { return tick_of(index) != tick_of(index - 1) + 1; });
  return found;
}

double Motion::off_path(std::size_t index) const {
  constexpr double kLately = 20;  // s
  const std::size_t stride = std::max<std::size_t>(1, samples_in(0.05));
  const Vec at = follower.position[index];
  double least = gap(index);
  for (std::size_t to = index; to > 0 && index - to < samples_in(kLately); to -= std::min(to, stride)) {
    const Vec start = player.position[to] - at;
    const Vec step = player.position[to - std::min(to, stride)] - player.position[to];
    const double share = step == Vec(0) ? 0 : std::clamp(-glm::dot(start, step) / glm::dot(step, step), 0.0, 1.0);
    least = std::min(least, glm::length(start + step * share));
  }
  return least;
}

std::vector<std::size_t> Motion::stop_and_go() const {
  std::vector<std::size_t> found;
  enum class Stage { kWaiting, kGoing, kStopped } stage = Stage::kWaiting;
  std::size_t stopped_at = 0;
  const std::size_t reach = samples_in(follower.span);
  for (std::size_t index = 0; index < size(); ++index) {
    if (player.speed(index) < kMovingSpeed || follower.jumps_in(index - std::min(index, reach), index + reach)) {
      stage = Stage::kWaiting;
    } else if (follower.speed(index) > kMovingSpeed) {
      // Passing through a standstill on the way back is a reversal.
      const bool same_way = glm::dot(follower.velocity[index], follower.velocity[stopped_at]) > 0;
      if (stage == Stage::kStopped && same_way) found.push_back(stopped_at);
      stage = Stage::kGoing;
      stopped_at = index;
    } else if (stage == Stage::kGoing && follower.speed(index) < kStandingSpeed) {
      stage = Stage::kStopped;
    }
  }
  return found;
}

std::vector<std::size_t> Motion::reversals() const {
  constexpr double kAnswerTime = 3;  // s
  std::vector<std::size_t> cues = turn_backs(player, hz);
  std::vector<std::size_t> found;
  for (const std::size_t index : turn_backs(follower, hz)) {
    const auto cue = std::ranges::lower_bound(cues, index - std::min(index, samples_in(kAnswerTime)));
    if (cue != cues.end() && *cue <= index + samples_in(1)) {
      cues.erase(cue);
    } else {
      found.push_back(index);
    }
  }
  return found;
}

std::vector<std::size_t> Motion::side_changes() const {
  constexpr double kClearlyAside = 0.2;  // m
  constexpr double kCourseTime = 0.6;    // s, so that a weaving player's line holds still
  std::vector<std::size_t> found;
  double side = 0;
  for (std::size_t index = 0; index < size(); ++index) {
    const std::size_t reach = samples_in(kCourseTime);
    const Vec course =
        player.position[std::min(index + reach, size() - 1)] - player.position[index - std::min(index, reach)];
    if (glm::length(course) < kMovingSpeed * 2 * kCourseTime) continue;
    const double left = (course.x * offset(index).y - course.y * offset(index).x) / glm::length(course);
    // The player's own sway is no change of the follower's, so it is measured from the middle of their line.
    const Vec middle = player.position[index - std::min(index, reach)] - player.position[index];
    const double aside = left - (course.x * middle.y - course.y * middle.x) / glm::length(course);
    if (std::min(std::abs(left), std::abs(aside)) < kClearlyAside || left * aside < 0) continue;
    if (side * left < 0) found.push_back(index);
    side = left;
  }
  return found;
}

}  // namespace kite::lab
