#include "sandbox/workspace/level_loader.hpp"

#include <thread>

#include "lab/progress.hpp"
#include "sandbox/language/language.hpp"
#include "sandbox/workspace/workspace.hpp"

namespace kite::sandbox {
namespace {

std::shared_ptr<lab::Navigator> prepared_navigator(const lab::Level& level, const std::vector<double>& radii) {
  auto navigator = std::make_shared<lab::Navigator>(level);
  for (const double radius : radii) navigator->prepare(radius);
  return navigator;
}

}  // namespace

std::vector<double> LevelLoader::radii() const {
  std::vector<double> radii{lab::kPlayerRadius};
  for (const int number : work_.project->party.numbers())
    radii.push_back(work_.project.preset(number, work_.session.selection.context).get("distance.body_radius"));
  return radii;
}

void LevelLoader::load(const lab::Path& path, const lab::ImportOptions& options, Then then) {
  if (is_busy()) throw lab::UserError(tr("a level is still being opened; wait for it first"));
  const auto read = [path, options, radii = radii()] {
    Loaded loaded;
    try {
      loaded.opened = lab::open_level(lab::to_text(path), options,
                                      [&](const std::string& text) { loaded.warnings.push_back(text); });
    } catch (const lab::UserError&) {
      // If the map has layers, it may be only that none is named like walls.
      if (!options.cell_size && !options.mesh.is_given()) loaded.choices = lab::list_wall_sources(path);
      if (loaded.choices.empty()) throw;
      return loaded;
    }
    if (is_slow_to_prepare(loaded.opened->level)) loaded.navigator = prepared_navigator(loaded.opened->level, radii);
    return loaded;
  };
  start(read, std::move(then));
}

bool LevelLoader::keep_ready(bool may_begin) {
  if (is_busy()) return false;
  const SharedLevel level = work_.session.stage.level().level();
  if (!is_slow_to_prepare(*level) || work_.session.transport.paused) return true;
  std::vector<double> missing = radii();
  const lab::Navigator navigator(level);
  std::erase_if(missing, [&](double radius) { return navigator.is_prepared(radius); });
  if (missing.empty()) return true;
  if (!may_begin) return false;
  start([level, missing] { return Loaded{{}, {}, {}, prepared_navigator(*level, missing)}; },
        [level](Loaded& loaded) { loaded.navigator->share_on_this_thread(level); });
  return !is_busy();
}

void LevelLoader::start(std::function<Loaded()> work, Then then) {
  using namespace std::chrono;
  then_ = std::move(then);
  status_->stage = tr_key("Reading the map");
  status_->share = 0;
  task_.start(
      [work = std::move(work), status = status_](lab::Job& job) {
        const lab::ProgressWatcher watcher([&](const char* stage, double share) {
          status->stage = stage;
          status->share = share;
          job.check();
        });
        Loaded loaded = work();
        job.check();
        return loaded;
      },
      1);
  for (const auto until = steady_clock::now() + 700ms; is_busy() && steady_clock::now() < until; collect())
    std::this_thread::sleep_for(1ms);
}

void LevelLoader::collect() {
  if (!is_busy()) return;
  bool has_come = false;
  try {
    has_come = task_.collect();
  } catch (const lab::UserError&) {
    if (is_slow_to_prepare(*work_.session.stage.level().level())) work_.session.transport.paused = true;
    throw;
  }
  if (!has_come || !task_.result) return;
  Loaded loaded = std::move(*task_.result);
  task_.result.reset();
  if (then_) std::exchange(then_, nullptr)(loaded);
}

void LevelLoader::cancel() {
  task_.cancel();
  then_ = nullptr;
  work_.session.transport.paused = true;
}

}  // namespace kite::sandbox
