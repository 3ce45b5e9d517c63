#include "lab/camera/camera.hpp"

#include <nlohmann/json.hpp>

namespace kite::lab {

Json rig_to_json(const CameraRig&) { return Json::object(); }
CameraRig rig_from_json(const JsonObject&) { return {}; }
CameraPose camera_at(const Take&, std::size_t, const CameraRig&) { return {}; }
Sighting sight(const CameraPose&, const CameraRig&, Vec, Vec) { return {}; }

}  // namespace kite::lab
