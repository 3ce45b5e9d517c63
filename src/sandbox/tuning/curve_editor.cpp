#include "sandbox/tuning/curve_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

struct SpeedCurve {
  const char* title;
  double SlotCurves::Slot::* measure;
  const char* unit;
  int decimals;
  double axis_step;  // the axis ends on a multiple of this
  double axis_limit;
  std::array<const char*, 5> keys;  // of the points, from rest to a run
};

constexpr std::array kCurves{
    SpeedCurve{"Angle",
               &SlotCurves::Slot::angle,
               "°",
               0,
               30,
               180,
               {"fan.rest_angle", "curve.angle_25", "curve.angle_50", "curve.angle_75", "fan.run_angle"}},
    SpeedCurve{"Distance",
               &SlotCurves::Slot::distance,
               " m",
               2,
               2,
               100,
               {"distance.min", "curve.distance_25", "curve.distance_50", "curve.distance_75", "fan.run_reach"}}};

double urgency_of(std::size_t point) { return 0.25 * static_cast<double>(point); }

class CurvePlot {
 public:
  CurvePlot(const Tuner& tuner, Grab& grab, const Preset& preset, const SpeedCurve& curve, ImVec2 corner, ImVec2 size)
      : tuner_(tuner),
        grab_(grab),
        preset_(preset),
        curves_(preset),
        curve_(curve),
        corner_(corner),
        low_(corner + ImVec2(px(28), px(24))),
        high_(corner + size - ImVec2(px(7), px(17))) {
    const double highest = std::max(height_at(0), height_at(1));
    top_ = std::min(curve.axis_limit, curve.axis_step * std::ceil(1.1 * highest / curve.axis_step + 0.01));
    // The axis stays put under a drag.
    if (std::ranges::count(curve.keys, grab.key) > 0) top_ = grab.scale;
  }

  void draw(const FollowerFrame* follower) {
    draw_axes();
    constexpr int kPieces = 40;
    for (int piece = 0; piece <= kPieces; ++piece) list_.PathLineTo(on_curve(static_cast<double>(piece) / kPieces));
    list_.PathStroke(colour::kSlot, 0, px(1.5F));
    for (std::size_t point = 0; point < curve_.keys.size(); ++point) draw_point(point);

    const double urgency = follower != nullptr ? std::clamp(follower->why.urgency, 0.0, 1.0) : 0;
    const ImU32 ink = follower != nullptr ? state_colour(follower->why.state) : colour::kMuted;
    list_.AddLine(at(urgency, 0), at(urgency, top_), faded(ink, 0.5F));
    list_.AddCircleFilled(on_curve(urgency), px(3), ink);
    list_.AddText(corner_, colour::kText, tr(curve_.title).c_str());
    const std::string reading = words_for(pointed_ >= 0 ? pointed_ : urgency);
    list_.AddText({high_.x + px(4) - ImGui::CalcTextSize(reading.c_str()).x, corner_.y},
                  pointed_ >= 0 ? colour::kText : ink, reading.c_str());
  }

 private:
  double height_at(double urgency) const { return curves_.at(urgency).*curve_.measure; }
  std::string words_for(double urgency) const {
    return fmt::format("{:.{}f}{}", height_at(urgency), curve_.decimals, curve_.unit);
  }
  ImVec2 at(double urgency, double height) const {
    return {low_.x + (high_.x - low_.x) * static_cast<float>(urgency),
            high_.y - (high_.y - low_.y) * static_cast<float>(std::min(1.0, height / top_))};
  }
  ImVec2 on_curve(double urgency) const { return at(urgency, height_at(urgency)); }

  void draw_axes() {
    list_.AddRectFilled(low_, high_, colour::kGround);
    const ImU32 grid = faded(colour::kText, 0.08F);
    for (std::size_t point = 1; point < 4; ++point)
      list_.AddLine(at(urgency_of(point), 0), at(urgency_of(point), top_), grid);
    list_.AddLine(at(0, top_ / 2), at(1, top_ / 2), grid);

    ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.8F);
    const auto label = [&](const std::string& words, ImVec2 anchor, ImVec2 pivot) {
      list_.AddText(anchor - ImGui::CalcTextSize(words.c_str()) * pivot, colour::kMuted, words.c_str());
    };
    for (const double height : {0.0, top_ / 2, top_})
      label(fmt::format("{:g}{}", height, curve_.unit), at(0, height) - ImVec2(px(5), 0), {1, 0.5F});
    const ImVec2 below(0, px(3));
    label(tr("rest"), at(0, 0) + below, {0, 0});
    label(tr("urgency"), at(0.5, 0) + below, {0.5F, 0});
    label(tr("run"), at(1, 0) + below, {1, 0});
    ImGui::PopFont();
  }

  // The value of a point's parameter that puts it at `height`. Most are fractions of a span.
  double value_for(std::size_t point, double height) const {
    const Parameter& which = parameter(curve_.keys[point]);
    const double fineness = std::pow(10.0, curve_.decimals);
    if (*which.info.unit != '\0') return std::round(height * fineness) / fineness;
    const double span = (which.key == "fan.run_reach" ? preset_.get("distance.max") : height_at(1)) - height_at(0);
    return std::abs(span) < 1e-6 ? preset_[which] : std::round(100 * (height - height_at(0)) / span) / 100;
  }

  void draw_point(std::size_t point) {
    const Parameter& which = parameter(curve_.keys[point]);
    const ImVec2 centre = on_curve(urgency_of(point));
    const ImVec2 reach(px(7), px(8));
    ImGui::SetCursorScreenPos(centre - reach);
    ImGui::InvisibleButton((which.key + " point").c_str(), reach * 2);
    mark_item(which.key + " point");
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit) {
      ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
      pointed_ = urgency_of(point);
    }
    tooltip(fmt::format("{}\n{}", tr(which.info.label), tr(which.info.help)));
    list_.AddCircleFilled(centre, px(lit ? 5.5F : 4.5F), lit ? colour::kText : colour::kSlot);
    list_.AddCircleFilled(centre, px(3), colour::kGround);

    Grab& grab = grab_;
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActivated()) grab = {which.key, height_at(urgency_of(point)), io.MousePos, top_, {}, 0};
    if (!ImGui::IsItemActive() || io.MouseDelta.y == 0 || ImGui::IsItemActivated()) return;
    const double height = grab.value + top_ * (grab.mouse.y - io.MousePos.y) / (high_.y - low_.y);
    const double value = within_limits(preset_, which, value_for(point, std::clamp(height, 0.0, top_)));
    if (value != preset_[which]) tuner_.set({which.key, value});
  }

  const Tuner& tuner_;
  Grab& grab_;
  const Preset& preset_;
  SlotCurves curves_;
  const SpeedCurve& curve_;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();
  ImVec2 corner_;
  ImVec2 low_;  // the plotting area's corners, in pixels
  ImVec2 high_;
  double top_ = 1;
  double pointed_ = -1;  // the urgency of the point under the mouse
};

}  // namespace

void draw_curve_editor(const Tuner& tuner, Grab& grab, const Preset& preset, const FollowerFrame* follower) {
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) grab = {};
  if (preset.get("style.slot") != 0) return wrapped_text("A fixed slot does not use the curves.", colour::kMuted);
  const bool has_angle = preset.get("style.route") == 0;  // on the trail there is only distance
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 room(ImGui::GetContentRegionAvail().x, px(138));
  const ImVec2 size(has_angle ? (room.x - px(6)) / 2 : room.x, room.y);
  if (has_angle) CurvePlot(tuner, grab, preset, kCurves[0], corner, size).draw(follower);
  CurvePlot(tuner, grab, preset, kCurves[1], corner + ImVec2(room.x - size.x, 0), size).draw(follower);
  ImGui::SetCursorScreenPos(corner);
  ImGui::Dummy(room);
}

}  // namespace kite::sandbox
