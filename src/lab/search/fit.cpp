#include "lab/search/fit.hpp"

#include <nlopt.h>

#include <algorithm>
#include <numeric>

#include "lab/dice.hpp"
#include "lab/io/language.hpp"
#include "lab/run/replay.hpp"
#include "lab/run/run_plan.hpp"

namespace kite::lab {
namespace {

using Point = std::vector<double>;  // a share of each key's range

constexpr double kWarmUp = 1;       // s that are not compared, since Kite's follower starts in its own rest slot
constexpr double kRefused = 1e6;    // the loss of values that cannot go together
constexpr std::size_t kStarts = 4;  // fixed, so that the result does not depend on the cores

class Problem {
 public:
  Problem(const Take& example, const FitRequest& request) : request_(request), hz_(example.hz) {
    for (const std::string& key : request.keys) add_key(parameter(key));
    if (keys_.empty()) throw UserError(tr("name at least one parameter to fit"));
    constexpr double kPausedSpeed = 0.1;  // m/s
    std::size_t first = 0;
    std::size_t last = 0;
    for (std::size_t tick = 0; tick < example.size() && players_.size() < example.ticks_in(kLongestFit); ++tick) {
      const Frame& frame = example.frame(tick);
      const FollowerFrame* follower = frame.find(request.follower);
      if (follower == nullptr && !players_.empty() && example.logged_interval == 0) break;
      // Where a trace's rows are missing, the player walks on unjudged. If they got nowhere, the game was paused.
      if (follower == nullptr && (players_.empty() || glm::length(frame.player.velocity) < kPausedSpeed)) continue;
      if (players_.empty()) first = last = tick;
      if (tick > last + 1) bridge_a_pause(frame.player, example.ticks_in(example.logged_interval));
      last = tick;
      players_.push_back(frame.player);
      targets_.push_back(follower != nullptr ? follower->position() : Vec(NAN));
    }
    while (!targets_.empty() && std::isnan(targets_.back().x)) targets_.pop_back();
    players_.resize(targets_.size());
    if (players_.empty()) throw UserError(tr("there is no follower {} in it", request.follower));
    if (players_.size() < example.ticks_in(3)) throw UserError(tr("it is too short to fit; at least 3 s are needed"));
    setup_ = example.setup_at(first);
    if (example.capture) captured_ = Captured{example, first};
    const bool starts_left = glm::dot(targets_[0] - players_[0].position, direction(players_[0].facing + 90)) >= 0;
    const bool is_second_of_pair =
        std::distance(setup_.presets.begin(), setup_.presets.find(request.follower)) % 2 == 1;
    side_ = {"side.start", starts_left != is_second_of_pair ? 0.0 : 1.0};
  }

  std::size_t dimensions() const { return keys_.size(); }
  std::size_t split() const { return static_cast<std::size_t>(kFittedShare * static_cast<double>(players_.size())); }
  std::size_t size() const { return players_.size(); }

  Point start() const {
    Point point;
    for (const Key& key : keys_) point.push_back((request_.start.get(key.name) - key.low) / (key.high - key.low));
    return point;
  }

  Preset preset_at(const Point& point) const {
    std::vector<Setting> settings;
    if (!captured_) settings.push_back(side_);
    for (std::size_t index = 0; index < keys_.size(); ++index) {
      const Key& key = keys_[index];
      settings.push_back({key.name, std::clamp(std::round(1e4 * std::lerp(key.low, key.high, point[index])) / 1e4,
                                               key.low, key.high)});
    }
    Preset preset = request_.start;
    preset.set(settings);
    return preset;
  }

  // One choice of side would outweigh all else, so the search forgives a mirror image, and large misses count less.
  double loss(const Point& point) const {
    constexpr double kSoftness = 0.1;  // m
    double sum = 0;
    try {
      run(preset_at(point), split(), [&](std::size_t tick, Vec at) {
        const Vec left = direction(players_[tick].facing + 90);
        const Vec mirrored = at - 2 * glm::dot(at - players_[tick].position, left) * left;
        const double miss =
            std::min(glm::length(at - targets_[tick]), kSoftness + glm::length(mirrored - targets_[tick]));
        sum += std::hypot(miss, kSoftness) - kSoftness;
      });
    } catch (const UserError&) {
      return kRefused;
    }
    return sum / static_cast<double>(split());
  }

  FitError error_of(const Preset& preset) const {
    std::array<double, 2> squares{};
    std::array<double, 2> counts{};
    run(preset, size(), [&](std::size_t tick, Vec at) {
      squares.at(tick < split() ? 0 : 1) += glm::dot(at - targets_[tick], at - targets_[tick]);
      counts.at(tick < split() ? 0 : 1) += 1;
    });
    return {std::sqrt(squares[0] / std::max(counts[0], 1.0)), std::sqrt(squares[1] / counts[1])};
  }

 private:
  struct Key {
    std::string name;
    double low;
    double high;
  };

  struct Captured {
    Take take;
    std::size_t first;
  };

  // The rows on either side of a pause are still one row's time apart, or the player would seem to skip.
  void bridge_a_pause(const PlayerFrame& after, std::size_t ticks) {
    const PlayerFrame before = players_.back();
    for (std::size_t tick = 1; tick < ticks; ++tick) {
      players_.emplace_back(before).position =
          glm::mix(before.position, after.position, static_cast<double>(tick) / static_cast<double>(ticks));
      targets_.emplace_back(NAN);
    }
  }

  void add_key(const Parameter& which) {
    if (!which.choices.empty())
      throw UserError(tr("{} is a choice, and only numbers can be fitted; try each with --set", which.key));
    if (std::ranges::count(keys_, which.key, &Key::name) > 0) throw UserError(which.key + " is named twice");
    // Somewhat past the slider, since an example need not be a usual one.
    const double margin = 0.25 * (which.info.slider_high - which.info.slider_low);
    const double own = request_.start[which];
    keys_.push_back({which.key, std::min(own, std::max(which.info.lowest, which.info.slider_low - margin)),
                     std::max(own, std::min(which.info.highest, which.info.slider_high + margin))});
  }

  template <typename Visit>
  void run(const Preset& preset, std::size_t ticks, const Visit& visit) const {
    if (captured_) return redraw(*captured_, preset, ticks, visit);
    Runner runner = start_run(players_[0], 0, hz_, {}, {}, 0, setup_.level);
    for (const auto& member : setup_.presets) runner.command(AddFollower{member.first, preset});
    for (std::size_t tick = 0; tick < ticks; ++tick) {
      const Frame frame = runner.step_unrecorded(players_[tick]);
      if (static_cast<double>(tick) >= kWarmUp * hz_ && !std::isnan(targets_[tick].x))
        visit(tick, frame.find(request_.follower)->position());
    }
  }

  // A capture has the state that the party began in, and its friends keep their own presets.
  template <typename Visit>
  void redraw(const Captured& captured, const Preset& preset, std::size_t ticks, const Visit& visit) const {
    const Take source = captured.take;  // for this thread
    Changes changes;
    changes.of(request_.follower).preset = preset;
    Rerun again(source, changes);
    again.run_to(captured.first + ticks - 1, source);
    for (std::size_t tick = 0; tick < ticks; ++tick)
      visit(tick, again.take().frame(captured.first + tick).find(request_.follower)->position());
  }

  const FitRequest& request_;
  double hz_;
  std::vector<Key> keys_;
  std::vector<PlayerFrame> players_;
  std::vector<Vec> targets_;  // NaN where rows are missing
  Setup setup_;
  Setting side_;
  std::optional<Captured> captured_;
};

struct Trial {
  Point point;
  double loss = 0;
};

// Nelder and Mead's simplex, which needs no gradient: the follower's choices make the loss jump.
void descend(Trial& trial, double step, const Problem& problem, const Job& job) {
  constexpr unsigned kTriesPerKey = 70;
  const auto count = static_cast<unsigned>(problem.dimensions());
  const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> search(nlopt_create(NLOPT_LN_NELDERMEAD, count),
                                                                      nlopt_destroy);
  std::function<double(const Point&)> loss = [&](const Point& point) {
    if (job.is_cancelled()) nlopt_force_stop(search.get());
    return problem.loss(point);
  };
  const auto objective = [](unsigned size, const double* values, double* /*gradient*/, void* data) {
    return (*static_cast<decltype(loss)*>(data))(Point(values, values + size));
  };
  nlopt_set_min_objective(search.get(), objective, &loss);
  nlopt_set_lower_bounds1(search.get(), 0);
  nlopt_set_upper_bounds1(search.get(), 1);
  nlopt_set_initial_step1(search.get(), step);
  nlopt_set_xtol_abs1(search.get(), 2e-4);
  nlopt_set_maxeval(search.get(), static_cast<int>(kTriesPerKey * count));
  nlopt_optimize(search.get(), trial.point.data(), &trial.loss);
}

Trial search(const Problem& problem, std::uint64_t seed, Job& job) {
  constexpr std::size_t kGuessesPerKey = 30;
  std::vector<Trial> trials(1 + kGuessesPerKey * problem.dimensions(), {problem.start()});
  job.for_each(trials.size(), 0.1, [&](std::size_t index) {
    Dice dice(seed, index);
    for (double& share : trials[index].point) share = index == 0 ? share : dice.between(0, 1);
    trials[index].loss = problem.loss(trials[index].point);
  });
  // The designer's own values are always one of the starts.
  std::ranges::stable_sort(trials.begin() + 1, trials.end(), {}, &Trial::loss);
  trials.resize(kStarts);
  job.for_each(kStarts, 0.55, [&](std::size_t index) { descend(trials[index], 0.1, problem, job); });
  // A simplex can collapse early, so the best starts again, at several sizes.
  trials.assign(kStarts, std::ranges::min(trials, {}, &Trial::loss));
  job.for_each(kStarts, 0.35,
               [&](std::size_t index) { descend(trials[index], 0.2 / std::pow(2.5, index), problem, job); });
  return std::ranges::min(trials, {}, &Trial::loss);
}

}  // namespace

Fit fit(const Take& example, const FitRequest& request, Job& job) {
  constexpr double kNoDifference = 1e-5;  // m of loss
  const Problem problem(example, request);
  Trial best = search(problem, request.seed, job);
  Fit result;
  const Point start = problem.start();
  for (std::size_t index = 0; index < start.size(); ++index) {
    const auto loss_with = [&](double share) {
      Point point = best.point;
      point[index] = share;
      return problem.loss(point);
    };
    const auto is_alike = [&](double share) { return std::abs(loss_with(share) - best.loss) < kNoDifference; };
    if (!is_alike(start[index]) || !is_alike(start[index] + (start[index] < 0.5 ? 0.1 : -0.1))) continue;
    best.point[index] = start[index];
    result.undetermined.push_back(request.keys[index]);
  }
  result.preset = problem.preset_at(best.point);
  result.before = problem.error_of(problem.preset_at(start));
  result.after = problem.error_of(result.preset);
  result.fitted_seconds = static_cast<double>(problem.split()) / example.hz;
  result.held_out_seconds = static_cast<double>(problem.size() - problem.split()) / example.hz;
  return result;
}

}  // namespace kite::lab
