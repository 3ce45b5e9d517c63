#include "sandbox/tuning/safe_range.hpp"

#include <algorithm>
#include <cmath>

#include "sandbox/tuning/values.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {

std::string draw_safe_range(const lab::Sweep* sweep, const lab::Parameter& which, const Shelf& shelf) {
  if (sweep == nullptr) return {};
  // The grab's centre stops short of the frame's ends.
  const float inset = 2 + ImGui::GetStyle().GrabMinSize / 2;
  const float left = ImGui::GetItemRectMin().x + inset;
  const float width = ImGui::GetItemRectSize().x - 2 * inset;
  const float foot = ImGui::GetItemRectMax().y;
  const double low = which.info.slider_low;
  const double high = which.info.slider_high;
  const auto band = [&](double from, double to, float thickness, ImU32 ink) {
    const auto x_of = [&](double value) {
      return left + width * static_cast<float>(std::clamp((value - low) / (high - low), 0.0, 1.0));
    };
    ImGui::GetWindowDrawList()->AddRectFilled({x_of(from) - 1, foot - px(thickness)}, {x_of(to) + 1, foot}, ink);
  };
  band(low, high, 1, faded(colour::kError, 0.6F));
  for (const auto& [from, to] : sweep->safe_ranges()) band(from, to, 3, colour::kWalkable);
  landmarks()["safe range of " + which.key] = {left, foot - px(3), left + width, foot};

  const double pointed = std::lerp(low, high, std::clamp(double{(ImGui::GetMousePos().x - left) / width}, 0.0, 1.0));
  const lab::Sweep::Sample* failure = ImGui::IsItemHovered() ? sweep->failure_at(pointed) : nullptr;
  if (failure == nullptr) return {};
  landmarks()["unsafe value of " + which.key] = {left, foot - px(3), left + width, foot};
  if (failure->scenario.empty()) return failure->what;
  return tr("At {}, this breaks in \"{}\":\n{}", with_unit(which, failure->value), shelf.take_name(failure->scenario),
            failure->what);
}

}  // namespace kite::sandbox
