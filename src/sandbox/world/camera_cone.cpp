#include "lab/camera/game_camera.hpp"
#include "sandbox/world/canvas.hpp"

namespace kite::sandbox {

// Faint, and fading with distance, since it is always there and is not what the designer is tuning.
void draw_camera_cone(const Canvas& canvas, const Scene& scene) {
  constexpr int kBands = 8;
  const lab::CameraRig& rig = scene.rig;
  const lab::CameraPose camera =
      lab::GameCamera(scene.take, rig, scene.level).pose_at(scene.moment.transport.time_to_draw());
  const double band_length = (rig.distance + 6) / kBands;  // m
  const double half = rig.field_of_view / 2;
  const auto toward = [&](double turn, double reach) {
    return camera.position + lab::direction(camera.facing + turn) * reach;
  };
  for (int band = 0; band < kBands; ++band) {
    const ImU32 ink = faded(colour::kAccent, 0.4F * static_cast<float>(kBands - band) / kBands);
    for (const double turn : {-half, half})
      canvas.line(toward(turn, band * band_length), toward(turn, (band + 1) * band_length), ink, 1);
  }
  const double mark = px(11) / canvas.pixels_per_metre();
  canvas.list.AddTriangleFilled(canvas.at(camera.position), canvas.at(toward(half, mark)),
                                canvas.at(toward(-half, mark)), faded(colour::kAccent, 0.7F));
  canvas.list.AddCircleFilled(canvas.at(camera.position), px(3), faded(colour::kAccent, 0.9F));
}

}  // namespace kite::sandbox
