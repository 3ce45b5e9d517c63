// The article's state machine, with the present state and the transition into it lit.
#include <algorithm>
#include <cmath>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

struct Node {
  ImVec2 place;  // from 0 to 1 across the pane
  const char* help;
};

// By state.
constexpr std::array kNodes{
    Node{{0, 0}, "Stands still. A confirmed start leads to React."},
    Node{{0.5F, 0}, "Has noticed the player, and waits out τ."},
    Node{{0.5F, 1}, "Keeps to the breathing fan."},
    Node{{1, 0}, "Hurries toward the rear axis. Entered at once, from any state but Recover, when the gap passes Max."},
    Node{{0, 1}, "Brakes, then strolls to the side-rear."},
    Node{{1, 1}, "Lost: entered from any state after a teleport, or past the recover distance."},
    Node{{0.5F, 0}, "Stands where it was told to, and watches the player."},
    Node{{0, 0}, "On its way to where it was told to wait."},
    Node{{0.5F, 1}, "Keeps ahead of the player, at their pace."},
    Node{{1, 1}, "Waits for the player to come on, and beckons."},
    Node{{1, 0}, "The game has its body, as in a cutscene."}};

// Under an order the graph is that of the orders, in which one node stands for all of following.
constexpr Node kFollowing{{0, 1}, "With the player: before it can lead, or to fetch one who has wandered off."};

bool is_ordered(kite_state state) { return state > KITE_STATE_RECOVER; }

constexpr std::array<std::pair<kite_state, kite_state>, 15> kEdges{{{KITE_STATE_IDLE, KITE_STATE_REACT},
                                                                    {KITE_STATE_REACT, KITE_STATE_IDLE},
                                                                    {KITE_STATE_REACT, KITE_STATE_FOLLOW},
                                                                    {KITE_STATE_FOLLOW, KITE_STATE_SETTLE},
                                                                    {KITE_STATE_SETTLE, KITE_STATE_FOLLOW},
                                                                    {KITE_STATE_SETTLE, KITE_STATE_IDLE},
                                                                    {KITE_STATE_FOLLOW, KITE_STATE_CATCH_UP},
                                                                    {KITE_STATE_CATCH_UP, KITE_STATE_FOLLOW},
                                                                    {KITE_STATE_RECOVER, KITE_STATE_FOLLOW},
                                                                    {KITE_STATE_FOLLOW, KITE_STATE_GO},
                                                                    {KITE_STATE_GO, KITE_STATE_WAIT},
                                                                    {KITE_STATE_FOLLOW, KITE_STATE_LEAD},
                                                                    {KITE_STATE_LEAD, KITE_STATE_AWAIT},
                                                                    {KITE_STATE_AWAIT, KITE_STATE_LEAD},
                                                                    {KITE_STATE_LEAD, KITE_STATE_WAIT}}};

struct Graph {
  ImVec2 corner;
  ImVec2 size;
  ImVec2 half_node;
  bool shows_orders;

  const Node& node_of(kite_state state) const {
    return shows_orders && !is_ordered(state) ? kFollowing : kNodes.at(static_cast<std::size_t>(state));
  }

  ImVec2 centre_of(kite_state state) const {
    return corner + half_node + (size - half_node * 2) * node_of(state).place;
  }

  void draw_edge(kite_state from, kite_state to, ImU32 colour, float thickness) const {
    if ((is_ordered(from) || is_ordered(to)) != shows_orders) return;
    const ImVec2 span = centre_of(to) - centre_of(from);
    const float inside = std::min((half_node.x + px(2)) / std::max(1.0F, std::abs(span.x)),
                                  (half_node.y + px(2)) / std::max(1.0F, std::abs(span.y)));
    // Each keeps to its right, so that a pair of opposite arrows do not overlap.
    const ImVec2 aside = ImVec2(-span.y, span.x) * (px(4) / std::hypot(span.x, span.y));
    draw_arrow(*ImGui::GetWindowDrawList(), centre_of(from) + span * inside + aside,
               centre_of(to) - span * inside + aside, colour, thickness);
  }

  void draw_node(kite_state state, bool active) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 centre = centre_of(state);
    list.AddRectFilled(centre - half_node, centre + half_node, active ? state_colour(state) : colour::kGround, px(6));
    list.AddRect(centre - half_node, centre + half_node, faded(state_colour(state), active ? 1 : 0.6F), px(6), 0,
                 px(1));
    draw_centred_text(list, centre, active ? colour::kBackdrop : state_colour(state), kite_state_name(state));
    ImGui::SetCursorScreenPos(centre - half_node);
    ImGui::InvisibleButton(kite_state_name(state), half_node * 2);
    tooltip(node_of(state).help);
  }
};

const lab::Event* last_transition(const Moment& moment, int follower) {
  const std::span<const lab::Event> events = moment.take().events_in(0, moment.tick() + 1);
  const auto found = std::find_if(events.rbegin(), events.rend(), [&](const lab::Event& event) {
    return event.follower == follower && event.type == KITE_EVENT_STATE;
  });
  return found == events.rend() ? nullptr : &*found;
}

}  // namespace

void draw_state_machine(const Moment& moment, const Cast& cast) {
  const lab::FollowerFrame* follower = moment.selected_follower();
  if (follower == nullptr) return;
  text(cast.name(follower->follower), rgb(cast.look(follower->follower).colour));
  ImGui::SameLine();
  text(std::array{"Standing", "Walking", "Running"}.at(static_cast<std::size_t>(follower->gait)), colour::kMuted);
  tooltip("The gait that animators are told to play. Its thresholds are in the Gait group.");
  const Graph graph{ImGui::GetCursorScreenPos(),
                    {std::max(px(220), ImGui::GetContentRegionAvail().x), px(84)},
                    {px(33), px(13)},
                    !follower->follows() || is_ordered(follower->why.state)};
  for (const auto& [from, to] : kEdges) graph.draw_edge(from, to, faded(colour::kMuted, 0.5F), px(1));
  if (const lab::Event* last = last_transition(moment, follower->follower))
    graph.draw_edge(last->from, last->to, state_colour(last->to), px(2));
  const kite_state now = follower->why.state;
  for (kite_state state = 0; state < lab::kStateCount; ++state) {
    if (is_ordered(state) == graph.shows_orders) graph.draw_node(state, state == now);
  }
  if (graph.shows_orders) graph.draw_node(is_ordered(now) ? KITE_STATE_FOLLOW : now, !is_ordered(now));
  ImGui::SetCursorScreenPos(graph.corner);
  ImGui::Dummy(graph.size + ImVec2(0, px(4)));
  if (moment.setup().level->is_open_ground()) return;
  // Always two lines tall, so that the log below does not jump as the way changes.
  ImGui::BeginChild("way", {0, 2 * ImGui::GetTextLineHeight()}, 0, ImGuiWindowFlags_NoScrollbar);
  wrapped_text(tr("Way: {}", tr(lab::way_text(follower->why))), colour::kSlot);
  mark_item("Way");
  ImGui::EndChild();
}

}  // namespace kite::sandbox
