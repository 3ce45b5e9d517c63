#include <fmt/format.h>

#include <algorithm>

#include "sandbox/language/language.hpp"
#include "sandbox/world/scene.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

// What it said lately, or null.
const char* last_words(const Scene& scene, int follower) {
  constexpr double kSpoken = 1.6;  // s
  const Take& take = scene.take;
  const char* words = nullptr;
  for (const Event& event : take.events_in(take.tick_at(scene.moment.time() - kSpoken), scene.moment.tick() + 1)) {
    if (event.follower != follower) continue;
    if (event.type == KITE_EVENT_BECKON) words = "This way!";
    if (event.type == KITE_EVENT_ARRIVED) words = "Here we are.";
    if (event.type == KITE_EVENT_BLOCKED) words = "Excuse me.";
    if (event.type == KITE_EVENT_NO_ROUTE) words = "I can't get there.";
  }
  return words;
}

void draw_speech(ImDrawList& list, Labels& labels, const char* words, ImVec2 tip) {
  const ImVec2 size{label_width(words) + px(14), px(22)};
  const std::optional<ImVec2> corner = labels.place(tip, px(6), size, 3);
  if (!corner) return;
  const ImVec2 centre = *corner + size / 2;
  list.AddTriangleFilled(tip, centre + ImVec2(px(-9), 0), centre + ImVec2(px(9), 0), colour::kText);
  list.AddRectFilled(*corner, *corner + size, colour::kText, px(8));
  draw_centred_text(list, centre, colour::kBackdrop, words);
}

std::string remark_on(const Scene& scene, const FollowerFrame& follower) {
  const double rise = follower.body.height - scene.frame.player.height;
  if (is_one_floor(rise, 0)) return follower.why.avoiding != 0 && &follower == scene.selected() ? tr("dodging") : "";
  return rise > 0 ? tr("{:.1f} m above", rise) : tr("{:.1f} m below", -rise);
}

}  // namespace

std::vector<const FollowerFrame*> by_importance(const Scene& scene) {
  std::vector<const FollowerFrame*> followers;
  followers.reserve(scene.frame.followers.size());
  for (const FollowerFrame& follower : scene.frame.followers) followers.push_back(&follower);
  std::ranges::stable_partition(followers, [selected = scene.selected()](const auto* one) { return one == selected; });
  return followers;
}

void draw_name_tag(ImDrawList& list, Labels& labels, const Scene& scene, const FollowerFrame& follower, ImVec2 head,
                   float gap) {
  constexpr std::size_t kMostBadges = 4;  // in a larger party only the selected one has its state shown
  ImVec2 tip = head - ImVec2(0, gap);
  const bool has_badge = &follower == scene.selected() || scene.frame.followers.size() <= kMostBadges;
  const ImVec2 badge = has_badge ? badge_size(follower.why.state) : ImVec2(0, px(15));
  ImGui::PushFont(nullptr, ImGui::GetStyle().FontSizeBase * 0.95F);
  const std::string remark = remark_on(scene, follower);
  const std::string name = scene.cast.name(follower.follower) + (remark.empty() ? "" : " · " + remark);
  const ImVec2 letters = ImGui::CalcTextSize(name.c_str());
  const ImVec2 size{letters.x + px(12) + badge.x, badge.y + px(4)};
  const std::optional<ImVec2> corner = scene.overlays.names ? labels.place(head, gap, size, 3) : std::nullopt;
  if (corner) {
    const ImU32 ink = scene.colour_of(follower.follower);
    const ImVec2 nearest{std::clamp(head.x, corner->x, corner->x + size.x),
                         std::clamp(head.y, corner->y, corner->y + size.y)};
    const float apart = std::hypot(nearest.x - head.x, nearest.y - head.y);
    if (apart > gap + px(4))
      list.AddLine(head + (nearest - head) * ((gap - px(4)) / apart), nearest, faded(ink, 0.7F), px(1));
    list.AddRectFilled(*corner, *corner + size, faded(colour::kBackdrop, 0.75F), size.y / 2);
    list.AddText(*corner + ImVec2(px(6), (size.y - letters.y) / 2), ink, name.c_str());
    landmarks()[fmt::format("tag of {}", follower.follower)] = {corner->x, corner->y, corner->x + size.x,
                                                                corner->y + size.y};
    tip = *corner + ImVec2(size.x / 2, 0);
  }
  ImGui::PopFont();
  if (corner && has_badge) draw_badge(list, *corner + ImVec2(letters.x + px(10), px(2)), follower.why.state);
  if (const char* words = last_words(scene, follower.follower)) draw_speech(list, labels, words, tip);
}

}  // namespace kite::sandbox
