#include "sandbox/world/world_pane.hpp"

#include <algorithm>

#include "sandbox/language/language.hpp"
#include "sandbox/ui/rival_style.hpp"
#include "sandbox/world/overlay_switches.hpp"
#include "sandbox/world/top_view.hpp"
#include "sandbox/world/words.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

constexpr float kBarHeight = 32;   // of the status and the buttons, at the top
constexpr float kHintHeight = 26;  // at the bottom
constexpr std::array kViewLabels{"Top", "Game", "Both"};

void take_the_mouse(const char* landmark, ImVec2 corner, ImVec2 size) {
  ImGui::SetCursorScreenPos(corner);
  ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton(
      landmark, {std::max(1.0F, size.x), std::max(1.0F, size.y)},
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  mark_item(landmark);
}

// The nearest whose figure the mouse is on.
std::optional<int> figure_pointed_at(const GameView& view, const Scene& scene) {
  const ImVec2 mouse = ImGui::GetMousePos();
  std::optional<int> found;
  for (const HeadOnScreen& head : view.heads()) {
    const FollowerFrame* follower = scene.frame.find(head.follower);
    const ImVec2 feet = follower != nullptr ? view.on_screen(follower->place()).value_or(head.top) : head.top;
    const float half_width = std::max(px(8), (feet.y - head.top.y) / 4);
    if (!head.is_hidden && mouse.y > head.top.y && mouse.y < feet.y &&
        std::abs(mouse.x - (head.top.x + feet.x) / 2) < half_width + std::abs(head.top.x - feet.x) / 2)
      found = head.follower;
  }
  return found;
}

}  // namespace

// Versions go side by side, in two rows if there are many. With both views, each version has a column.
std::vector<WorldPane::Tile> WorldPane::tiles(std::size_t versions) const {
  const std::size_t count = view() == View::kBoth ? 2 * versions : versions;
  const std::size_t columns = count <= 3 ? count : (count + 1) / 2;
  const ImVec2 size = ImGui::GetWindowSize() / ImVec2(static_cast<float>(columns), count <= 3 ? 1 : 2);
  std::vector<Tile> all;
  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t row = index / columns;
    const ImVec2 corner =
        ImGui::GetWindowPos() + size * ImVec2(static_cast<float>(index % columns), static_cast<float>(row));
    all.push_back({{std::floor(corner.x), std::floor(corner.y)},
                   {std::ceil(size.x), std::ceil(size.y)},
                   view() != View::kTop && index < versions,
                   index % versions});
  }
  return all;
}

Scene WorldPane::scene_of(const Rival* rival) const {
  const Moment& moment = work_.session.moment;
  const Take& take = rival != nullptr ? *rival->take : moment.take();
  const bool is_original = rival != nullptr && !rival->ghost_colour;
  Scene scene{moment,
              take,
              moment.frame(take),
              is_original ? take.setup_at(moment.tick()).level : moment.setup().level,
              work_.session.comparison.side_by_side ? std::vector<Rival>() : moment.rivals(),
              work_.cast,
              work_.settings.overlays,
              work_.project->camera,
              0,
              editor.is_open()};
  scene.storey = scene.is_editing && scene.level->has_mesh() ? editor.editor.height : scene.frame.player.height;
  return scene;
}

void WorldPane::handle_mouse_from_above(const Canvas& canvas, const Scene& scene) {
  take_the_mouse("World", canvas.corner, canvas.size);
  const Vec pointed = canvas.ground_at(ImGui::GetMousePos());
  const FollowerFrame* follower = follower_at(scene, canvas, pointed);
  const bool gives_order = !editor.is_open() && OrdersMenu::is_asked_for();
  if (gives_order) orders_.open(floors_at(pointed, scene.moment.navigator(), scene.moment.time()));
  if (editor.is_open()) editor.handle_mouse(canvas);
  if (!editor.is_open() && scene.overlays.handles && handles_.drag(canvas, scene, {work_.party, work_.notices})) return;
  pan_and_zoom(top, canvas, !editor.editor.is_pressed());
  if (follower != nullptr && (gives_order || (ImGui::IsItemClicked() && !editor.editor.is_pressed())))
    work_.session.selection.member = follower->follower;
}

void WorldPane::draw_from_above(const Tile& tile, const Scene& scene, Labels& labels, bool is_worked_on,
                                FileCommands& files) {
  const Canvas canvas{*ImGui::GetWindowDrawList(), tile.corner, tile.size, top};
  if (tile.version == 0) {
    handle_mouse_from_above(canvas, scene);
    // A level's spawn may be far from where the view was left.
    const int entries = work_.session.stage.entries();
    if (scene.moment.is_live() && entries != top.entries_seen)
      top = {scene.frame.player.position, top.zoom, true, entries, {}};
    follow_player(top, canvas, scene);
  }
  const bool has_handles = is_worked_on && !editor.is_open() && scene.overlays.handles;
  if (has_handles) Handles::reserve_in(labels, canvas, scene);
  draw_scene(canvas, scene, labels, foresight_);
  if (is_worked_on && editor.is_open()) editor.draw(canvas, files);
  if (has_handles) handles_.draw(canvas, scene);
}

void WorldPane::draw_as_in_game(const Tile& tile, const Scene& scene, Labels& labels) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  GameScene seen{&scene.take, scene.moment.transport.time_to_draw(), scene.level, scene.rig};
  for (const FollowerFrame& follower : scene.frame.followers)
    seen.looks[follower.follower] = scene.cast.look(follower.follower);
  for (const Rival& ghost : scene.ghosts) seen.ghosts.push_back({ghost.take, colour_of(ghost)});
  GameView& game = game_views_.at(tile.version);
  game.draw(list, tile.corner, tile.size, seen);
  for (const FollowerFrame* follower : by_importance(scene)) {
    const auto head = std::ranges::find(game.heads(), follower->follower, &HeadOnScreen::follower);
    if (head != game.heads().end()) draw_name_tag(list, labels, scene, *follower, head->top, px(8));
  }
  if (tile.version > 0) return;
  take_the_mouse("Game view", tile.corner, tile.size);
  const bool gives_order = OrdersMenu::is_asked_for();
  if (gives_order || ImGui::IsItemClicked())
    work_.session.selection.member = figure_pointed_at(game, scene).value_or(work_.session.selection.member);
  if (!gives_order) return;
  const std::optional<Place> ground = game.ground_under(ImGui::GetMousePos());
  orders_.open(ground ? std::vector{*ground} : std::vector<Place>());
}

void WorldPane::draw_buttons() {
  const char* edit_label = editor.is_open() ? "End editing" : "Edit level";
  float width = label_width(edit_label) + label_width("Overlays") + px(46);
  for (const char* label : kViewLabels) width += label_width(label) + px(16);
  const bool offers_centring = !top.follows && view() != View::kGame;
  if (offers_centring) width += label_width("Centre") + px(20);
  ImGui::SetCursorScreenPos(ImGui::GetWindowPos() + ImVec2(ImGui::GetWindowWidth() - width, px(7)));
  if (offers_centring) {
    top.follows = button("Centre", "Keep the player in the middle again (C).");
    ImGui::SameLine();
  }
  for (std::size_t index = 0; index < kViewLabels.size(); ++index) {
    ImGui::PushStyleColor(ImGuiCol_Button, static_cast<View>(index) == view() ? colour::kFill : colour::kControl);
    if (button(kViewLabels.at(index), "From above, through the game's camera, or both (V).")) {
      work_.settings.view = static_cast<View>(index);
      if (editor.is_open() && index > 0) editor.toggle();
    }
    ImGui::PopStyleColor();
    ImGui::SameLine(0, px(index + 1 < kViewLabels.size() ? 1 : 8));
  }
  if (button(edit_label, "Draw walls, people, links and platforms (L).")) editor.toggle();
  ImGui::SameLine();
  if (button("Overlays")) ImGui::OpenPopup("overlays");
  if (!ImGui::BeginPopup("overlays")) return;
  draw_overlay_switches(work_.settings.overlays);
  ImGui::EndPopup();
}

void WorldPane::draw_hint() const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 corner = ImGui::GetWindowPos() + ImVec2(0, ImGui::GetWindowHeight() - px(kHintHeight));
  list.AddRectFilled(corner, ImGui::GetWindowPos() + ImGui::GetWindowSize(), faded(colour::kGround, 0.8F));
  std::string hint = tr(editor.is_open() ? editor_hint(editor.editor) : hint_for(work_.session));
  // A narrow pane leaves out whole hints, from the end.
  while (ImGui::CalcTextSize(hint.c_str()).x > ImGui::GetWindowWidth() - px(20) &&
         hint.find("  ·  ") != std::string::npos)
    hint.erase(hint.rfind("  ·  "));
  list.AddText(corner + ImVec2(px(12), px(4)), colour::kMuted, hint.c_str());
}

void WorldPane::draw(FileCommands& files, bool is_export) {
  const Session& session = work_.session;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 low = ImGui::GetWindowPos();
  const ImVec2 high = low + ImGui::GetWindowSize();
  list.AddRectFilled(low, high, colour::kGround, px(6));
  landmarks()["World pane"] = {low.x, low.y, high.x, high.y};
  editor.editor.work_on(editor.level());
  if (!editor.is_open()) editor.editor.cancel();
  const std::vector<Rival> beside = session.comparison.side_by_side ? session.moment.rivals() : std::vector<Rival>();
  const std::vector<Tile> all = tiles(beside.size() + 1);
  const float below_bar = low.y + (editor.is_open() ? editor.bar_height() : px(kBarHeight));
  for (const Tile& tile : all) {
    const Rival* rival = tile.version == 0 ? nullptr : &beside[tile.version - 1];
    const Scene scene = scene_of(rival);
    Captions captions(tile.corner + ImVec2(px(12), px(7)), tile.size.x - px(24));
    if (&tile == all.data()) add_status(captions, work_);
    captions.move_down_to(below_bar);
    if (&tile == all.data()) {
      captions.add(what_if_text(work_), colour::kAccent);
      if (!editor.is_open() && beside.empty())
        captions.add(work_.shelf.caption_text(session.moment.setup().caption), colour::kSlot);
      for (const Rival& ghost : scene.ghosts) captions.add(rival_text(ghost, session.moment), colour_of(ghost));
    }
    if (rival != nullptr) captions.add(rival_text(*rival, session.moment), colour_of(*rival));
    Labels labels(tile.corner, tile.size);
    labels.keep_clear(low, {high.x, below_bar});
    labels.keep_clear({low.x, high.y - px(kHintHeight)}, high);
    captions.reserve_in(labels);
    list.PushClipRect(tile.corner, tile.corner + tile.size, true);
    tile.is_game ? draw_as_in_game(tile, scene, labels)
                 : draw_from_above(tile, scene, labels, tile.version == 0 && !is_export, files);
    if (all.size() > 1) list.AddRect(tile.corner, tile.corner + tile.size, colour::kBackdrop, 0, 0, px(3));
    captions.draw(list);
    list.PopClipRect();
  }
  orders_.draw(work_.session, work_.notices);
  if (is_export) return;
  draw_hint();
  draw_buttons();
  draw_notices(work_.notices, !files.browser.is_open());
}

}  // namespace kite::sandbox
