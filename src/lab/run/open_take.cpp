#include "lab/run/open_take.hpp"

#include "lab/io/language.hpp"
#include "lab/log/log_file.hpp"
#include "lab/navigation/level_at.hpp"
#include "lab/take/capture_file.hpp"
#include "lab/take/capture_take.hpp"
#include "lab/take/recording_file.hpp"
#include "lab/take/trace_file.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

using SharedLevel = std::shared_ptr<const Level>;

SharedLevel level_for(const Capture& capture, const Path& path, TakeOptions options, const Warn& warn) {
  if (options.level.empty() && std::filesystem::exists(level_beside(path))) {
    options.level = to_text(level_beside(path));
    if (!options.import.mesh.is_given()) options.import.mesh = {"x,-z", "m", {}};
  }
  if (options.level.empty() && !capture.start.has_walls) return nullptr;
  if (options.level.empty() && (!options.usual_level || options.usual_level->is_open_ground())) {
    warn(tr(
        "{}: the game had walls, and this has no level to go with it; put the navmesh beside it as {}, or give --level",
        to_text(path), to_text(level_beside(path).filename())));
    return nullptr;
  }
  Level level = options.level.empty() ? *options.usual_level : open_level(options.level, options.import, warn).level;
  if (level.has_mesh() && !options.import.mesh.radius && capture.start.baked_radius > 0)
    level.mesh.radius = capture.start.baked_radius;
  level.walkers.clear();  // the game's own people are in the capture
  return std::make_shared<const Level>(std::move(level));
}

// For a trace with no heights, in a level that has them: each body keeps to the floor that it walks along.
Take on_the_floors(const Take& flat, const SharedLevel& level) {
  constexpr double kReach = 20;  // m
  const Navigator navigator(level);
  const LevelAt floors(&navigator, flat.start_time);
  const auto height_at = [&](Vec position, const Place& from) {
    const Place walked{position, floors.sweep(from, position, 0, Blockers::kAll).height};
    return floors.nearest_free(walked, 0, kReach, Blockers::kAll).value_or(walked).height;
  };
  Take take;
  take.hz = flat.hz;
  take.start_time = flat.start_time;
  take.logged_interval = flat.logged_interval;
  take.commands = flat.commands;
  Frame last;
  last.player.put_at({flat.frame(0).player.position, level->spawn_height});
  for (std::size_t tick = 0; tick < flat.size(); ++tick) {
    Frame frame = flat.frame(tick);
    frame.player.height = height_at(frame.player.position, last.player.place());
    for (FollowerFrame& follower : frame.followers) {
      const FollowerFrame* before = last.find(follower.follower);
      follower.body.height = height_at(follower.position(), before != nullptr ? before->place() : frame.player.place());
    }
    take.append(last = frame);
  }
  return take;
}

bool is_flat(const Take& take) {
  for (std::size_t tick = 0; tick < take.size(); ++tick) {
    if (take.frame(tick).player.height != 0) return false;
  }
  return true;
}

Take open_trace(const Path& path, TakeOptions options, const Warn& warn) {
  SharedLevel level;
  if (!options.level.empty())
    level = std::make_shared<const Level>(open_level(options.level, options.import, warn).level);
  options.log.has_storeys = options.log.has_storeys || (level && level->has_mesh());
  Take take = within(to_text(path), [&] {
    return read_trace(read_log_file(path, trace_columns, options.log), options.preset, options.log,
                      warn_within(to_text(path), warn));
  });
  if (!level) return take;
  take.commands.emplace_back(0, SetLevel{level});
  return level->has_mesh() && is_flat(take) ? on_the_floors(take, level) : take;
}

Take open_untitled(const Path& path, const TakeOptions& options, const Warn& warn) {
  const bool is_recorded = is_recording(path);
  if (!is_recorded && is_capture(path)) {
    const std::shared_ptr<const Capture> capture = open_capture(path, warn);
    const SharedLevel level = level_for(*capture, path, options, warn);
    return within(to_text(path), [&] { return take_of(capture, level); });
  }
  if (!is_recorded && text::lower_case(to_text(path.extension())) != ".kite") return open_trace(path, options, warn);
  if (!options.level.empty())
    throw UserError(tr("{}: a recording has its own level; leave out --level", to_text(path)));
  return open_recording(path, warn).take;
}

}  // namespace

Path level_beside(const Path& capture) { return Path(capture).replace_extension(".obj"); }

Take open_take(const Path& path, const TakeOptions& options, const Warn& warn) {
  Take take = open_untitled(path, options, warn);
  take.title = to_text(path.filename());
  return take;
}

}  // namespace kite::lab
