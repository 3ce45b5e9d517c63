#include "sandbox/workspace/map_preview.hpp"

#include <fmt/format.h>

#include "lab/progress.hpp"

namespace kite::sandbox {

const MapPreview::Picture* MapPreview::of(const MapChoice& choice) {
  const std::string file = lab::to_text(choice.path);
  const lab::ImportOptions options = choice.options();
  const std::string wanted = fmt::format("{}\n{}\n{}", file, options.walls, choice.cell_size);
  task_.collect();
  if (asked_.empty()) task_.result.reset();
  if (wanted != asked_ && task_.is_running()) {
    task_.cancel();
    if (!asked_.empty()) asked_ = "nothing";  // so that it begins again, even if the ticks are put back
  } else if (wanted != asked_) {
    asked_ = wanted;
    task_.start(
        [file, options](lab::Job& job) {
          const lab::ProgressWatcher watcher([&](const char* /*stage*/, double /*share*/) { job.check(); });
          const auto unnamed = [&](const std::string& text) {
            return text.starts_with(file + ": ") ? text.substr(file.size() + 2) : text;
          };
          Picture picture;
          try {
            picture.opened = lab::open_level(
                file, options, [&](const std::string& text) { picture.warnings.push_back(unnamed(text)); });
          } catch (const std::runtime_error& error) {
            picture.refusal = unnamed(error.what());
          }
          return picture;
        },
        1);
  }
  return task_.result ? &*task_.result : nullptr;
}

void MapPreview::forget() {
  task_.cancel();
  asked_.clear();
}

}  // namespace kite::sandbox
