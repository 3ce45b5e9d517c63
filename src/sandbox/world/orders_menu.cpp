#include "sandbox/world/orders_menu.hpp"

#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {

bool OrdersMenu::is_asked_for() {
  const ImGuiIO& io = ImGui::GetIO();
  return ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
         io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < io.MouseDragThreshold * io.MouseDragThreshold;
}

void OrdersMenu::open(std::vector<lab::Place> places) {
  places_ = std::move(places);
  is_opening_ = true;
}

void OrdersMenu::draw(Session& session, Notices& notices) {
  if (std::exchange(is_opening_, false)) ImGui::OpenPopup("orders");
  if (!ImGui::BeginPopup("orders")) return;
  for (const auto& [label, bidding] : {std::pair{"Lead me here", Bidding::kLead}, {"Go here and wait", Bidding::kGo}}) {
    for (const lab::Place& floor : places_) {
      if (menu_item(places_.size() == 1 ? Label(label) : tr("{}, at a height of {:.1f} m", tr(label), floor.height)))
        notices.attempt([&, order = bidding] { bid(session, order, floor); });
    }
  }
  if (menu_item("Wait where you are", "H")) notices.attempt([&] { bid(session, Bidding::kWait); });
  if (menu_item("Follow me", "G")) notices.attempt([&] { bid(session, Bidding::kFollow); });
  ImGui::Separator();
  checkbox("Whole party", session.selection.bids_all,
           "On: orders go to everyone, and the selected follower leads. Off: only to the selected follower.");
  ImGui::EndPopup();
}

}  // namespace kite::sandbox
