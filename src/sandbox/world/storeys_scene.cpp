// A navmesh seen from above, and the links, platforms and walkers of any level.
#include <algorithm>

#include "lab/shapes/face_mesh.hpp"
#include "lab/take/capture.hpp"
#include "lab/terrain/terrain.hpp"
#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr float kDimmest = 0.3F;

struct SeenFace {
  std::uint32_t number;
  double rise;  // m from the storey shown to the nearest of its heights
};

// The furthest from that storey first.
std::vector<SeenFace> faces_in_view(const Canvas& canvas, const terrain::Faces& faces, double height) {
  const navigation::Box view{canvas.low(), canvas.high()};
  std::vector<SeenFace> seen;
  for (std::uint32_t face = 0; face < faces.count(); ++face) {
    navigation::Box box;
    for (const terrain::Spot& corner : faces.corners_of(face)) box.include(terrain::from_point(corner.point));
    if (!box.meets(view)) continue;
    const auto [lowest, highest] = std::ranges::minmax(faces.corners_of(face), {}, &terrain::Spot::height);
    seen.push_back({face, std::clamp(height, lowest.height, highest.height) - height});
  }
  std::ranges::stable_sort(seen, {}, [](const SeenFace& face) { return -std::abs(face.rise); });
  return seen;
}

void draw_path(const Canvas& canvas, const std::vector<Place>& path, ImU32 ink) {
  for (std::size_t next = 1; next < path.size(); ++next)
    canvas.line(path[next - 1].position, path[next].position, ink, 1);
}

void draw_link(const Canvas& canvas, const Link& link, ImU32 ink) {
  const ImVec2 from = canvas.at(link.from.position);
  const ImVec2 to = canvas.at(link.to.position);
  draw_arrow(canvas.list, from, to, ink, px(2));
  if (link.two_way) draw_arrow(canvas.list, to, from, ink, px(2));
  canvas.ring(link.from.position, 0.25, ink, 1.5F);
  if (link.two_way) canvas.ring(link.to.position, 0.25, ink, 1.5F);
}

}  // namespace

float visibility(const Scene& scene, double height) {
  const double beyond = (std::abs(height - scene.storey) - kStorey) / kStorey;
  return std::lerp(1.0F, kDimmest, static_cast<float>(std::clamp(beyond, 0.0, 1.0)));
}

void draw_mesh(const Canvas& canvas, const Scene& scene, const SharedLevel& level) {
  constexpr ImU32 kLitFloor = rgb(0x2B3543);
  const Navigator navigator(level);
  navigator.terrain()->set_time(scene.moment.time());
  const terrain::FaceMesh& mesh = navigator.terrain()->mesh();
  const double height = scene.storey;
  const std::vector<SeenFace> seen = faces_in_view(canvas, mesh.faces(), height);
  const ImDrawListFlags flags = canvas.list.Flags;
  canvas.list.Flags &= ~ImDrawListFlags_AntiAliasedFill;  // soft edges would show as seams
  for (const auto& [face, rise] : seen) {
    for (const terrain::Spot& corner : mesh.faces().corners_of(face))
      canvas.list.PathLineTo(canvas.at(terrain::from_point(corner.point)));
    canvas.list.PathFillConvex(faded(kLitFloor, visibility(scene, height + rise)));
  }
  canvas.list.Flags = flags;
  for (const auto& [face, rise] : seen) {
    const float strength = visibility(scene, height + rise);
    for (auto [part, end] = mesh.parts_of(face); part < end; ++part) {
      if (mesh.parts()[part].beyond != terrain::kNoFace) continue;
      const terrain::Segment wall = mesh.segment_of(mesh.parts()[part]);
      canvas.line(terrain::from_point(wall.from), terrain::from_point(wall.to), faded(colour::kMuted, 0.85F * strength),
                  1 + strength / 2);
    }
  }
}

void draw_moving_parts(const Canvas& canvas, const Scene& scene, const Level& level) {
  const double time = scene.moment.transport.time_to_draw();
  for (const Platform& platform : level.platforms) {
    const DeckPose pose = deck_at(platform, time);
    draw_path(canvas, platform.path, faded(colour::kSlot, 0.25F));
    fill_polygons(canvas, {deck_outline(platform, pose)}, faded(colour::kDeck, visibility(scene, pose.now.height)));
    if (scene.is_editing) fill_polygons(canvas, {platform.deck}, faded(colour::kDeck, 0.35F));
  }
  for (const Link& link : level.links)
    draw_link(
        canvas, link,
        faded(colour::kWarning, std::max(visibility(scene, link.from.height), visibility(scene, link.to.height))));
  const auto draw_person = [&](const kite_person& person) {
    const Vec at = to_place(person.place).position;
    const ImU32 ink = faded(colour::kBystander, visibility(scene, person.place.height));
    canvas.list.AddCircleFilled(canvas.at(at), std::max(px(2), canvas.length(person.radius)), ink);
    canvas.line(at, at + at_most(to_vec(person.velocity), person.radius), faded(colour::kBackdrop, 0.8F), 1.5F);
  };
  for (const Walker& walker : level.walkers) {
    const kite_person person = walker_at(walker, time);
    if (scene.is_editing)
      draw_path(canvas, walker.path, faded(colour::kBystander, 0.4F * visibility(scene, person.place.height)));
    draw_person(person);
  }
  if (!scene.take.capture) return;
  for (const Capture::Passer& passer : scene.take.capture->people_at(time)) draw_person(passer.person);
}

}  // namespace kite::sandbox
