#include "sandbox/world/words.hpp"

#include <fmt/format.h>

#include "sandbox/language/language.hpp"
#include "sandbox/tuning/values.hpp"
#include "sandbox/ui/rival_style.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

std::pair<std::string, ImU32> status_of(const Workspace& workspace) {
  const Session& session = workspace.session;
  const std::string title = workspace.shelf.take_name(session.moment.original().title);
  if (session.is_acting()) return {tr("You are the companion"), colour::kError};
  if (session.comparison.has_what_if()) return {tr("What if"), colour::kAccent};
  if (session.transport.is_looping()) return {tr("Looping"), colour::kAccent};
  if (session.moment.is_replay()) {
    const std::string what =
        session.moment.original().title.empty() ? tr("Replay of your recording") : tr("Replay of {}", title);
    return {session.is_unsaved() ? tr("{}, not yet saved", what) : what, colour::kWarning};
  }
  if (!session.moment.is_live()) return {tr("Looking back"), colour::kWarning};
  if (session.is_recording()) return {tr("Recording"), colour::kError};
  if (session.tour().is_on())
    return {tr("Tour {} of {}: {}", session.tour().index + 1, session.tour().stops.size(), title), colour::kText};
  return {session.stage.is_scripted() ? title : tr("You drive"), colour::kText};
}

// The first few, each as `describe` has it.
std::string list_of(const std::vector<Setting>& changes, const std::function<std::string(const Setting&)>& describe) {
  constexpr std::size_t kMostNamed = 3;
  std::string words;
  for (const Setting& change : std::span(changes).first(std::min(kMostNamed, changes.size())))
    words += (words.empty() ? "" : "  ·  ") + describe(change);
  return changes.size() <= kMostNamed ? words : words + "  ·  " + tr("{} more", changes.size() - kMostNamed);
}

}  // namespace

void Captions::add(const std::string& words, ImU32 ink, float scale) {
  if (words.empty()) return;
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * scale);
  const std::string lines = wrapped_lines(words, width_);
  lines_.push_back(
      {lines, ink, ImGui::GetFontSize(), pen_, ImGui::CalcTextSize(lines.c_str(), nullptr, false, width_)});
  ImGui::PopFont();
  pen_.y += lines_.back().size.y + px(3);
}

void Captions::reserve_in(Labels& labels) const {
  for (const Line& line : lines_) labels.keep_clear(line.corner, line.corner + line.size);
}

void Captions::draw(ImDrawList& list) const {
  for (const Line& line : lines_) {
    list.AddRectFilled(line.corner - ImVec2(px(4), 0), line.corner + line.size + ImVec2(px(4), px(1)),
                       faded(colour::kGround, 0.85F), px(4));
    list.AddText(nullptr, line.font_size, line.corner, line.ink, line.words.c_str(), nullptr, width_);
  }
}

void add_status(Captions& captions, const Workspace& workspace) {
  constexpr double kLongTake = 60;  // s; a shorter one is done too soon for its progress to be read
  const Session& session = workspace.session;
  const auto [status, ink] = status_of(workspace);
  captions.add(session.transport.paused ? tr("{} (paused)", status) : status, ink, 1.2F);
  const double progress = session.comparison.progress(session.moment.original());
  if (const std::optional<Wait> wait = workspace.wait()) {
    captions.add(wait->share ? fmt::format("{}: {:.0f}%", wait->what, 100 * *wait->share) : wait->what,
                 colour::kWarning);
  } else if (progress < 1 && session.moment.original().size() > session.moment.original().ticks_in(kLongTake)) {
    captions.add(tr("Preview; the exact run is {:.0f}% done", 100 * progress), colour::kMuted);
  }
}

std::string rival_text(const Rival& rival, const Moment& moment) {
  std::string name = name_of(rival.label, rival.ghost_colour);
  const Setup theirs = rival.take->setup_at(moment.tick());
  if (!rival.ghost_colour || moment.preset() == nullptr || !theirs.presets.contains(moment.selected())) return name;
  const Preset& pinned = theirs.presets.at(moment.selected());
  if (pinned.name != moment.preset()->name) return name;
  const std::string values = list_of(differences(*moment.preset(), pinned), [](const Setting& change) {
    const Parameter& which = parameter(change.key);
    return tr(which.info.label) + ' ' + with_unit(which, change.value);
  });
  return values.empty() ? name : name + "  ·  " + values;
}

std::string what_if_text(const Workspace& workspace) {
  const Moment& moment = workspace.session.moment;
  if (!workspace.session.comparison.has_what_if()) return {};
  const Setup recorded = moment.original().setup_at(moment.tick());
  std::map<std::string, std::vector<int>> changed;  // whose change each text tells of
  for (const auto& [number, now] : moment.setup().presets) {
    const Preset& was = recorded.presets.at(number);
    const std::string values = list_of(differences(was, now), [&](const Setting& change) {
      const Parameter& which = parameter(change.key);
      return fmt::format("{} {} → {}", tr(which.info.label), tr(which.format(was[which]).c_str()),
                         with_unit(which, change.value));
    });
    const auto name = [&](const Preset& preset) { return workspace.shelf.preset_name(preset); };
    if (!values.empty()) changed[was.name == now.name ? values : name(was) + " → " + name(now)].push_back(number);
  }
  std::string words = moment.setup().level == recorded.level ? "" : tr("The level is edited");
  for (const auto& [values, numbers] : changed) {
    const bool names_one = numbers.size() == 1 && recorded.presets.size() > 1;
    words += (words.empty() ? "" : "\n") + (names_one ? workspace.cast.name(numbers[0]) + ": " : "") + values;
  }
  return words;
}

const char* hint_for(const Session& session) {
  if (session.is_acting())
    return "P starts the player  ·  W A S D, or a stick, moves the companion  ·  then Judge > Fit";
  if (session.comparison.has_what_if())
    return "Grey is the take as it was  ·  Ctrl+Z undoes  ·  End goes back to live, with your new values";
  if (session.moment.is_reviewing())
    return "Change any value to see this take redrawn  ·  K loops  ·  W A S D drives on from here";
  if (session.tour().is_on())
    return "Press W A S D, or move a stick, to take over  ·  N skips ahead  ·  F1 lists the controls";
  if (session.stage.is_scripted()) return "Press W A S D, or move a stick, to take over  ·  F1 lists the controls";
  return "W A S D walk  ·  Shift run  ·  Space dash  ·  Right-click orders  ·  K loops  ·  V game view  ·  F1 more";
}

void draw_notices(Notices& told, bool may_age) {
  std::vector<Notice>& notices = told.list;
  constexpr std::array kColours{colour::kText, colour::kWarning, colour::kError};
  constexpr std::array kSeconds{4.0, 12.0, 12.0};
  const ImVec2 padding{px(10), px(5)};
  const float width = std::max(px(100), ImGui::GetWindowWidth() - px(40));
  ImVec2 corner = ImGui::GetWindowPos() + ImVec2(px(10), ImGui::GetWindowHeight() - px(30));
  for (auto notice = notices.rbegin(); notice != notices.rend(); ++notice) {
    const std::string words = wrapped_lines(notice->text, width);
    const ImVec2 size = ImGui::CalcTextSize(words.c_str(), nullptr, false, width) + padding * 2;
    const ImU32 ink = kColours.at(static_cast<std::size_t>(notice->kind));
    corner.y -= size.y + px(4);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, corner + size, colour::kPanel, px(5));
    list.AddRect(corner, corner + size, faded(ink, 0.6F), px(5));
    list.AddText(nullptr, 0, corner + padding, ink, words.c_str(), nullptr, width);
    // It stays while it is being read, and goes when clicked.
    const bool hovered = ImGui::IsMouseHoveringRect(corner, corner + size);
    if (!hovered && may_age) notice->age += ImGui::GetIO().DeltaTime;
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) notice->age = 1e9;
  }
  std::erase_if(notices,
                [&](const Notice& notice) { return notice.age > kSeconds.at(static_cast<std::size_t>(notice.kind)); });
}

}  // namespace kite::sandbox
