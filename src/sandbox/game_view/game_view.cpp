#include "sandbox/game_view/game_view.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include "lab/take/capture.hpp"

#include "lab/camera/game_camera.hpp"
#include "sandbox/game_view/paint.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr Look kPlayerLook{Figure::kBiped, 1.78, 0xFFFFFF};

Look look_in(const GameScene& scene, int follower) {
  const auto found = scene.looks.find(follower);
  if (found != scene.looks.end()) return found->second;
  return {.colour = kMemberColours[static_cast<std::size_t>(follower) % kMemberColours.size()]};
}

// Drab, so that the party stands out, and not all alike.
Look passer_by(Vec home) {
  constexpr std::array<std::uint32_t, 4> kCloth{0x8A7A66, 0x77806E, 0x7A7686, 0x94826E};
  const double chance = (speckle(home) + 1) / 2.001;
  return {Figure::kBiped, 1.7 + 0.1 * speckle(home + 1.0), kCloth[static_cast<std::size_t>(chance * kCloth.size())]};
}

// Everyone in the picture.
struct Bodies {
  Painter& painter;
  const Floors& floors;
  Footing footing;
  double time;
  double ceiling;

  // Nothing if neither it nor its shadow can show.
  std::optional<Stride> stride_of(const BodyTrack& track, const Look& look) const {
    const std::optional<BodyState> body = track(time);
    if (!body || body->place.height > ceiling || glm::distance(body->place.position, painter.focus()) > kSightRange ||
        !painter.lens().sees(to_vec3(body->place) + kUp * (look.height / 3), 1.2 * look.height))
      return std::nullopt;
    return stride_at(track, time, legs_of(look), footing);
  }

  // Gives the top of its head.
  std::optional<Vec3> paint(const BodyTrack& track, const Look& look, float opacity = 1) const {
    const std::optional<Stride> stride = stride_of(track, look);
    if (!stride) return std::nullopt;
    const PosedFigure figure = pose_figure(look, *stride);
    if (opacity > 0) paint_figure(painter, figure, opacity);
    paint_figure_shadow(painter, figure, stride->body, floors);
    return figure.crown;
  }

  void paint_townsfolk(const Level& level) const {
    for (const Bystander& bystander : level.bystanders)
      paint(standing_track(bystander.position, 180 * speckle(bystander.position - 1.0)), passer_by(bystander.position));
    for (const Walker& walker : level.walkers) paint(walker_track(walker), passer_by(walker.path.front().position));
  }

  void paint_passers(const Capture& capture) const {
    for (const Capture::Passer& passer : capture.people_at(time))
      paint(passer_track(capture, passer.who), passer_by({passer.who, 0}));
  }

  void paint_ghosts(const GameScene& scene, const GhostTake& ghost) const {
    const Take& take = *ghost.take;
    if (take.size() == 0 || time > take.time_of(take.size())) return;
    const ImVec4 ink = ImGui::ColorConvertU32ToFloat4(ghost.colour);
    for (const int number : followers_in(take)) {
      const Look look = look_in(scene, number);
      if (const std::optional<Stride> stride = stride_of(follower_track(take, number), look))
        paint_ghost(painter, pose_figure(look, *stride), Colour(ink.x, ink.y, ink.z) * 255.0F);
    }
  }

  std::vector<int> followers_in(const Take& take) const {
    std::vector<int> numbers;
    for (const FollowerFrame& follower : take.frame(take.tick_at(time)).followers) numbers.push_back(follower.follower);
    return numbers;
  }
};

}  // namespace

void GameView::draw(ImDrawList& list, ImVec2 corner, ImVec2 size, const GameScene& scene) {
  paint(add_scene(list, corner, size), scene);
}

void GameView::paint(SceneMesh& mesh, const GameScene& scene) {
  const Take& take = *scene.take;
  const double time = std::clamp(scene.time, take.start_time, take.time_of(take.last_tick()));
  const std::shared_ptr<const Level> level = scene.level ? scene.level : take.setup_at(take.tick_at(time)).level;
  const BodyTrack player = player_track(take);
  const Place focus = player(time).value_or(BodyState()).place;
  corner_ = mesh.corner;
  size_ = mesh.size;
  lens_ = Lens(GameCamera(take, scene.rig, level).pose_at(time), scene.rig, size_.x / size_.y);
  floors_ = Floors(level, time, focus.position);
  ceiling_ = cutaway_height(scene.rig, focus.height);

  Painter painter(mesh, lens_, focus.position, size_.x);
  const Bodies bodies{
      painter, floors_, {level->has_mesh() ? &floors_.scenery() : nullptr, level->platforms}, time, ceiling_};
  heads_.clear();
  for (const int number : bodies.followers_in(take)) {
    if (const std::optional<Vec3> crown = bodies.paint(follower_track(take, number), look_in(scene, number)))
      note_head(number, *crown);
  }
  std::ranges::sort(heads_, std::greater(), &HeadOnScreen::distance);
  bodies.paint_townsfolk(*level);
  if (take.capture) bodies.paint_passers(*take.capture);
  paint_platforms(painter, *level, time, ceiling_);
  paint_links(painter, *level, ceiling_);
  paint_scenery(painter, floors_, ceiling_);
  painter.sky();
  for (const GhostTake& ghost : scene.ghosts) bodies.paint_ghosts(scene, ghost);
  // As in games, the player fades when a wall has pushed the camera up against them.
  const double room = glm::distance(lens_.eye(), to_vec3(focus) + kUp * kAimHeight);
  bodies.paint(player, kPlayerLook, static_cast<float>(glm::smoothstep(0.35, 0.8, room)));
}

void GameView::note_head(int follower, Vec3 crown) {
  const std::optional<ImVec2> top = on_screen({crown, crown.z});
  if (!top || top->x < corner_.x || top->y < corner_.y || top->x > corner_.x + size_.x || top->y > corner_.y + size_.y)
    return;
  heads_.push_back({follower, *top, static_cast<float>(glm::distance(crown, lens_.eye())),
                    floors_.scenery().sweep(lens_.eye(), crown, 0, ceiling_) < 1});
}

std::optional<ImVec2> GameView::on_screen(const Place& place) const {
  const Vec3 seen = lens_(to_vec3(place));
  if (seen.z < SceneMesh::kNearest) return std::nullopt;
  return corner_ + size_ * ImVec2(static_cast<float>(seen.x / seen.z + 1), static_cast<float>(seen.y / seen.z + 1)) / 2;
}

std::optional<Place> GameView::ground_under(ImVec2 point) const {
  if (size_.x <= 0) return std::nullopt;
  const ImVec2 share = (point - corner_) / size_;
  return floors_.first_along(lens_.eye(),
                             lens_.eye() + lens_.ray({2 * share.x - 1, 2 * share.y - 1}) * (2 * kSightRange), ceiling_);
}

}  // namespace kite::sandbox
