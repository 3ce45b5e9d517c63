#include "sandbox/judge/scores.hpp"

#include <fmt/format.h>

#include "sandbox/judge/judge_window.hpp"
#include "sandbox/language/language.hpp"
#include "sandbox/ui/rival_style.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kLiveSeconds = 60;
constexpr double kRefreshInterval = 0.25;  // s

// The loop, or else a minute about the playhead.
TickRange live_range(const Transport& transport) {
  const std::size_t length = transport.take().ticks_in(kLiveSeconds);
  if (transport.is_looping())
    return {transport.range().first, std::min(transport.range().last, transport.range().first + length)};
  const std::size_t last = std::min(transport.take().last_tick(), (transport.tick() / (length / 2) + 2) * (length / 2));
  return {last - std::min(last, length), last};
}

void draw_worst(Session& session, const Grade& grade) {
  for (const BadMoment& moment : grade.worst) {
    const std::string label = fmt::format("{:.1f} s  ", session.moment.original().time_of(moment.tick)) + moment.text;
    const bool clicked = ImGui::Selectable(label.c_str());
    mark_item("worst " + std::to_string(&moment - grade.worst.data() + 1));
    tooltip("One of its five worst moments. Click to pause there.");
    if (!clicked) continue;
    session.transport.pause_at(moment.tick);
  }
}

// Beside the label where there is room, and else under it.
void draw_people(const Measure& measure) {
  const std::string words = tr("People: {}", measure.people_text());
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < label_width(words)) ImGui::NewLine();
  text(words, colour::kWalkable);
  tooltip("What a real companion scores on a steady walk.");
}

}  // namespace

void Scores::refresh_live(const Moment& moment, const std::vector<Rival>& rivals, const CameraRig& rig) {
  if (ImGui::GetTime() - graded_at_ < kRefreshInterval && grades_.size() == rivals.size() + 1) return;
  const TickRange range = live_range(moment.transport);
  const auto grade_of = [&](const Take& take) {
    return grade(take, {range.first, std::min(range.last, take.last_tick())}, moment.selected(), rig);
  };
  grades_ = {grade_of(moment.take())};
  for (const Rival& rival : rivals) grades_.push_back(grade_of(*rival.take));
  graded_at_ = ImGui::GetTime();
}

void Scores::draw_scope(Session& session, Grading& task, const CameraRig& rig) {
  if (draw_if_running(task)) return;
  // A grade of one take must not go on being shown for another.
  const std::size_t key = static_cast<std::size_t>(session.what_if.review_number()) * KITE_MAX_FOLLOWERS +
                          static_cast<std::size_t>(session.moment.selected());
  grades_whole_take_ = grades_whole_take_ && task.result && whole_take_key_ == key;
  ImGui::AlignTextToFramePadding();
  text(grades_whole_take_ ? "As recorded" : (session.transport.is_looping() ? "The loop" : "This minute"),
       colour::kMuted);
  ImGui::SameLine();
  if (!checkbox("Whole take", grades_whole_take_, "Pause, and grade all of the take.") || !grades_whole_take_) return;
  session.transport.paused = true;
  whole_take_key_ = key;
  task.result.reset();
  task.start([take = session.moment.original(), number = session.moment.selected(), rig](Job& job) {
    const std::vector<Grade> all = grade_all(take, rig, job);
    const auto own = std::ranges::find(all, number, &Grade::follower);
    return own == all.end() ? std::nullopt : std::optional(*own);
  });
}

void Scores::draw(Session& session, Grading& whole, const CameraRig& rig) {
  draw_scope(session, whole, rig);
  const std::vector<Rival> rivals = grades_whole_take_ ? std::vector<Rival>() : session.moment.rivals();
  if (grades_whole_take_) {
    grades_ = {whole.result.value_or(std::nullopt)};
  } else {
    refresh_live(session.moment, rivals, rig);
  }
  const std::optional<Grade>& own = grades_.front();
  const bool shows_worst = ImGui::CollapsingHeader(control_label("Worst moments").c_str());
  mark_item("Worst moments");
  if (shows_worst && own) draw_worst(session, *own);
  if (!ImGui::BeginTable("scores", 2 + static_cast<int>(rivals.size()),
                         ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit))
    return;
  ImGui::TableSetupColumn("measure", ImGuiTableColumnFlags_WidthStretch);
  for (const Measure& measure : measures()) {
    ImGui::TableNextColumn();
    text(measure.label, colour::kMuted);
    mark_item(std::string("score of ") + measure.key);
    tooltip(measure.help);
    if (measure.people) draw_people(measure);
    for (std::size_t column = 0; column < grades_.size(); ++column) {
      const std::optional<Grade>& grade = grades_[column];
      const std::string value = measure.format(grade ? (*grade)[measure.key] : std::nullopt);
      ImGui::TableNextColumn();
      // The unit stands once.
      text(column == 0 ? value : value.substr(0, value.find(' ')),
           column == 0 ? colour::kText : colour_of(rivals[column - 1]));
    }
  }
  ImGui::EndTable();
}

}  // namespace kite::sandbox
