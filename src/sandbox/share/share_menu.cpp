#include "sandbox/share/sharing.hpp"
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

}  // namespace

void draw_share_menu(Sharing& sharing, const Transport& transport, FileBrowser& browser, Notices& notices) {
  const lab::Take& take = transport.take();
  const lab::TickRange range = transport.range();
  const double from = take.time_of(range.first);
  const double to = take.time_of(range.last);
  const bool is_whole = !transport.loop();
  text(is_whole ? tr("The whole take: {:.1f} s", to - from) : tr("The loop range: {:.1f} s to {:.1f} s", from, to),
       colour::kMuted);
  for (const Offer& offer : kOffers) {
    const bool too_long = offer.what == Export::kGif && to - from > kLongestGif;
    if (menu_item(offer.label, nullptr, !too_long)) {
      browser.ask({offer.title,
                   {offer.extension},
                   std::string(offer.name) + offer.extension,
                   [&, what = offer.what](const lab::Path& path) {
                     return notices.attempt([&] { sharing.start(what, path, transport.range()); });
                   }});
    }
    tooltip(offer.help);
    if (too_long) text(tr("For a GIF, set a loop range of {:.0f} s or less.", kLongestGif), colour::kWarning);
  }
  ImGui::Separator();
  text("A GIF or PNG shows", colour::kMuted);
  for (const auto& [label, framing] : {std::pair{"The world as it is on screen", Framing::kWorld},
                                       {"The game view alone", Framing::kGameView},
                                       {"The whole window", Framing::kWindow}}) {
    if (ImGui::RadioButton(control_label(label).c_str(), sharing.framing == framing)) sharing.framing = framing;
    mark_item(label);
  }
}

}  // namespace kite::sandbox
