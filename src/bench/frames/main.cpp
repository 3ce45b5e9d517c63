// What a whole frame of the sandbox costs with the game view, against the view from above, in one run.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "sandbox/app.hpp"
#include "sandbox/workspace/launch.hpp"

namespace {

using namespace kite;
using sandbox::View;

constexpr int kFrames = 60;  // of each view, spread over the walk

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values.at(values.size() / 2);
}

// Down the town's main street, and into the square.
void walk(sandbox::Session& session) {
  for (const auto& [seconds, velocity] : {std::pair{8, lab::Vec(1.5, 0)}, {2, {5.5, 0}}, {4, {0, -1.5}}}) {
    for (int tick = 0; tick < 60 * seconds; ++tick) session.advance(1.0 / 60, {velocity});
  }
}

void compare_views(bool software) {
  sandbox::Workspace work(60, {});
  work.settings.overlays.safe_ranges = false;
  lab::RunOptions options;
  options.level = "town";
  options.followers = 8;
  sandbox::launch(work, "", options);
  walk(work.session);
  sandbox::App app(work, {1600, 900, true, software});
  std::map<View, std::vector<double>> times;
  for (std::size_t frame = 1; frame <= kFrames; ++frame) {
    work.session.transport.pause_at(work.session.moment.original().last_tick() * frame / kFrames);
    for (const View view : {View::kTop, View::kGame}) {
      work.settings.view = view;
      const auto start = std::chrono::steady_clock::now();
      app.picture();  // reading the pixels waits for the driver to finish
      times[view].push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
  }
  fmt::print("{}: a frame with the game view costs {:.2f} times one from above\n", software ? "Software" : "OpenGL",
             median_of(times[View::kGame]) / median_of(times[View::kTop]));
}

}  // namespace

int main() {
  try {
    for (const bool software : {false, true}) compare_views(software);
    return 0;
  } catch (const std::exception& error) {
    static_cast<void>(std::fputs(error.what(), stderr));
    return 2;
  }
}
