// The measures of the selected follower, live, beside those of its rivals; and its worst moments.
#include <fmt/format.h>

#include "sandbox/ui/desk.hpp"
#include "sandbox/ui/rival_style.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kLiveSeconds = 60;
constexpr double kRefreshInterval = 0.25;  // s

// The loop, or else a minute about the playhead.
TickRange live_range(const Session& session) {
  const std::size_t length = session.original().ticks_in(kLiveSeconds);
  if (session.is_looping())
    return {session.range().first, std::min(session.range().last, session.range().first + length)};
  const std::size_t last = std::min(session.original().last_tick(), (session.tick() / (length / 2) + 2) * (length / 2));
  return {last - std::min(last, length), last};
}

void refresh_live(Desk& desk, const std::vector<Rival>& rivals) {
  JudgePane& pane = desk.judge;
  if (ImGui::GetTime() - pane.graded_at < kRefreshInterval && pane.grades.size() == rivals.size() + 1) return;
  const TickRange range = live_range(desk.session);
  const auto grade_of = [&](const Take& take) {
    return grade(take, {range.first, std::min(range.last, take.last_tick())}, desk.selected_number(),
                 desk.settings.camera);
  };
  pane.grades = {grade_of(desk.session.take())};
  for (const Rival& rival : rivals) pane.grades.push_back(grade_of(*rival.take));
  pane.graded_at = ImGui::GetTime();
}

void draw_scope(Desk& desk) {
  JudgePane& pane = desk.judge;
  Task<std::optional<Grade>>& task = desk.workspace.studies.whole_grade;
  if (draw_if_running(task)) return;
  // A grade of one take must not go on being shown for another.
  const std::size_t key = static_cast<std::size_t>(desk.session.review_number()) * KITE_MAX_FOLLOWERS +
                          static_cast<std::size_t>(desk.selected_number());
  pane.grades_whole_take = pane.grades_whole_take && task.result && pane.whole_take_key == key;
  ImGui::AlignTextToFramePadding();
  text(pane.grades_whole_take ? "As recorded" : (desk.session.is_looping() ? "The loop" : "This minute"),
       colour::kMuted);
  ImGui::SameLine();
  if (!checkbox("Whole take", pane.grades_whole_take, "Pause, and grade all of the take.") || !pane.grades_whole_take)
    return;
  desk.session.paused = true;
  pane.whole_take_key = key;
  task.result.reset();
  task.start([take = desk.session.original(), number = desk.selected_number(), rig = desk.settings.camera](Job& job) {
    const std::vector<Grade> all = grade_all(take, rig, job);
    const auto own = std::ranges::find(all, number, &Grade::follower);
    return own == all.end() ? std::nullopt : std::optional(*own);
  });
}

void draw_worst(Session& session, const Grade& grade) {
  for (const BadMoment& moment : grade.worst) {
    const std::string label = fmt::format("{:.1f} s  ", session.original().time_of(moment.tick)) + tr(moment.text);
    const bool clicked = ImGui::Selectable(label.c_str());
    mark_item("worst " + std::to_string(&moment - grade.worst.data() + 1));
    tooltip("One of its five worst moments. Click to pause there.");
    if (!clicked) continue;
    session.pause_at(moment.tick);
  }
}

// Beside the label where there is room, and else under it.
void draw_people(const Measure& measure) {
  const std::string words = fmt::format("People: {}", measure.people_text());
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < tr_width(words)) ImGui::NewLine();
  text(words, colour::kWalkable);
  tooltip("What a real companion scores on a steady walk.");
}

}  // namespace

void draw_scores(Desk& desk) {
  JudgePane& pane = desk.judge;
  draw_scope(desk);
  const std::vector<Rival> rivals = pane.grades_whole_take ? std::vector<Rival>() : desk.session.rivals();
  if (pane.grades_whole_take) {
    pane.grades = {desk.workspace.studies.whole_grade.result.value_or(std::nullopt)};
  } else {
    refresh_live(desk, rivals);
  }
  const std::optional<Grade>& own = pane.grades.front();
  const bool shows_worst = ImGui::CollapsingHeader(tr_label("Worst moments").c_str());
  mark_item("Worst moments");
  if (shows_worst && own) draw_worst(desk.session, *own);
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
    for (std::size_t column = 0; column < pane.grades.size(); ++column) {
      const std::optional<Grade>& grade = pane.grades[column];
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
