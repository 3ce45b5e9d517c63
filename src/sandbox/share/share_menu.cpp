#include <fmt/format.h>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

struct Offer {
  Export what;
  const char* label;
  const char* title;
  const char* name;
  const char* extension;
  const char* help;
};

constexpr std::array kOffers{
    Offer{Export::kGif, "GIF...", "Export a GIF", "clip", ".gif",
          "The range as a looping animation, at its real pace."},
    Offer{Export::kPng, "PNG...", "Export a PNG", "picture", ".png", "A picture of the moment at the playhead."},
    Offer{Export::kTrace, "Trace (CSV)...", "Export the trace", "trace", ".csv",
          "A row for each follower on each tick of the range, for a spreadsheet."},
    Offer{Export::kScenario, "Scenario...", "Export a scenario", "scenario", ".json",
          "One file that plays the range again: the player's path, the level and the presets."}};

void ask_where(Desk& desk, const Offer& offer) {
  desk.files.ask({offer.title,
                  {offer.extension},
                  std::string(offer.name) + offer.extension,
                  [&desk, what = offer.what](const lab::Path& path) {
                    return desk.workspace.attempt([&] { desk.sharing.start(desk, what, path, desk.session.range()); });
                  }});
}

}  // namespace

void draw_share_menu(Desk& desk) {
  const lab::Take& take = desk.session.original();
  const lab::TickRange range = desk.session.range();
  const double from = take.time_of(range.first);
  const double to = take.time_of(range.last);
  const bool is_whole = !desk.session.loop();
  text(is_whole ? fmt::format("The whole take: {:.1f} s", to - from)
                : fmt::format("The loop range: {:.1f} s to {:.1f} s", from, to),
       colour::kMuted);
  for (const Offer& offer : kOffers) {
    const bool too_long = offer.what == Export::kGif && to - from > kLongestGif;
    if (menu_item(offer.label, nullptr, !too_long)) ask_where(desk, offer);
    tooltip(offer.help);
    if (too_long) text(fmt::format("For a GIF, set a loop range of {:.0f} s or less.", kLongestGif), colour::kWarning);
  }
  ImGui::Separator();
  checkbox("Picture the whole window", desk.sharing.whole_window,
           "A GIF or PNG then has the parameters and plots too, and not only the world view.");
}

}  // namespace kite::sandbox
