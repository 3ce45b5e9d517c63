#include "sandbox/workspace/opened_take.hpp"

#include "lab/run/replay.hpp"
#include "lab/run/strays.hpp"
#include "lab/take/recording_file.hpp"
#include "sandbox/language/language.hpp"

namespace kite::sandbox {

using namespace lab;

OpenedTake read_take(const Path& path, const TakeOptions& options) {
  OpenedTake opened{path, {}, {}, {}};
  Take& take = opened.take;
  take = open_take(path, options, [&](const std::string& warning) { opened.warnings.push_back(warning); });
  // A recording that holds a capture may be a what-if, and has its marks already.
  if (!take.capture || is_recording(path)) return opened;
  const std::vector<Stray> strays = within(to_text(path), [&] { return strays_of(take, simulate_again(take)); });
  for (const Stray& stray : strays) {
    const std::string note =
        tr("The redraw of follower {} strays from the game here, by up to {:.2f} m, until {:.1f} s.", stray.follower,
           stray.furthest, take.time_of(stray.ticks.last));
    if (!take.marks.empty() && take.marks.back().tick == stray.ticks.first) {
      take.marks.back().note += ' ' + note;
    } else {
      take.marks.push_back({stray.ticks.first, note});
    }
  }
  if (strays.empty()) {
    opened.assurance =
        tr("These are the game's followers as they moved. Change a value to redraw them. With nothing changed, the "
           "redraw stays within {} m of the game.",
           kStray);
  } else {
    opened.warnings.push_back(
        tr("These are the game's followers as they moved. Even with nothing changed, the redraw strays more than {} m "
           "from the game, first at {:.1f} s. Each place has a mark on the timeline.",
           kStray, take.time_of(strays.front().ticks.first)));
  }
  return opened;
}

}  // namespace kite::sandbox
