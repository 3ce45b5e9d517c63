#include "sandbox/platform/controls.hpp"

#include <algorithm>
#include <array>

#include "sandbox/language/language.hpp"

namespace kite::sandbox {
namespace {

using lab::Vec;

constexpr std::array kPadWays{SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                              SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT};

constexpr double kDeadZone = 0.18;
constexpr double kFullTilt = 0.95;         // few sticks reach 1 in every direction
constexpr double kLookRate = 180;          // degrees/s
constexpr double kCameraRate = 150;        // degrees/s
constexpr double kTeleportDistance = 100;  // m

void read_gamepad(SDL_GameController* pad, const lab::PlayerTuning& tuning, lab::PlayerInput& input) {
  const auto axis = [&](SDL_GameControllerAxis which) { return SDL_GameControllerGetAxis(pad, which) / 32767.0; };
  const auto button = [&](SDL_GameControllerButton which) { return SDL_GameControllerGetButton(pad, which) != 0; };
  const Vec stick = without_dead_zone({axis(SDL_CONTROLLER_AXIS_LEFTX), -axis(SDL_CONTROLLER_AXIS_LEFTY)});
  const bool sprints = axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > 0.6 || button(SDL_CONTROLLER_BUTTON_LEFTSTICK);
  if (stick != Vec(0)) input.velocity = stick * (sprints ? tuning.sprint_speed : tuning.run_speed);
  if (button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)) input.turn += kLookRate;
  if (button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)) input.turn -= kLookRate;
  input.look -= without_dead_zone({axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)}).x * kCameraRate;
}

}  // namespace

Vec without_dead_zone(Vec stick) {
  const double tilt = glm::length(stick);
  if (tilt <= kDeadZone) return {0, 0};
  return stick / tilt * std::min(1.0, (tilt - kDeadZone) / (kFullTilt - kDeadZone));
}

bool is_chord(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.scancode < SDL_SCANCODE_LCTRL &&
         (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI | KMOD_ALT)) != 0;
}

bool steers(const SDL_Event& event) {
  constexpr std::array kKeys{SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D, SDL_SCANCODE_Q,
                             SDL_SCANCODE_E, SDL_SCANCODE_Z, SDL_SCANCODE_X, SDL_SCANCODE_F, SDL_SCANCODE_T};
  return event.type == SDL_KEYDOWN && (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI | KMOD_ALT)) == 0 &&
         std::ranges::count(kKeys, event.key.keysym.scancode) > 0;
}

bool is_stick_drift(const SDL_Event& event) {
  // Each move of a gamepad comes twice, first as a joystick's.
  return event.type == SDL_JOYAXISMOTION ||
         (event.type == SDL_CONTROLLERAXISMOTION && std::abs(event.caxis.value) < kDeadZone / 2 * 32767);
}

void Controls::handle(const SDL_Event& event, bool keys_are_taken) {
  switch (event.type) {
    case SDL_KEYDOWN:
      // Ctrl+S saves; it does not walk south.
      if (keys_are_taken || event.key.repeat != 0 || is_chord(event)) break;
      held_.set(event.key.keysym.scancode);
      pressed_.set(event.key.keysym.scancode);
      break;
    case SDL_KEYUP:
      held_.reset(event.key.keysym.scancode);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) held_.reset();
      break;
    case SDL_CONTROLLERDEVICEADDED:
      plug_in(event.cdevice.which);
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      std::erase_if(gamepads_,
                    [](const Gamepad& pad) { return SDL_GameControllerGetAttached(pad.get()) == SDL_FALSE; });
      break;
    case SDL_CONTROLLERBUTTONDOWN:
      dash_pressed_ |= event.cbutton.button == SDL_CONTROLLER_BUTTON_A;
      teleport_pressed_ |= event.cbutton.button == SDL_CONTROLLER_BUTTON_Y;
      pause_pressed_ |= event.cbutton.button == SDL_CONTROLLER_BUTTON_START;
      for (const auto button : {SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_RIGHTSTICK}) {
        if (event.cbutton.button == button) order_pressed_ = button;
      }
      for (std::size_t way = 0; way < kPadWays.size(); ++way) {
        if (event.cbutton.button == kPadWays.at(way)) way_pressed_ = way;
      }
      break;
    default:
      break;
  }
}

void Controls::plug_in(int device) {
  Gamepad pad(SDL_GameControllerOpen(device), SDL_GameControllerClose);
  if (pad && std::ranges::count(gamepads_, pad) == 0) gamepads_.push_back(std::move(pad));
}

void Controls::read_keys(const lab::PlayerTuning& tuning, lab::PlayerInput& input) const {
  const auto down = [keys = held_ | pressed_](auto... codes) { return (keys[codes] || ...) ? 1.0 : 0.0; };
  const Vec way{down(SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) - down(SDL_SCANCODE_A, SDL_SCANCODE_LEFT),
                down(SDL_SCANCODE_W, SDL_SCANCODE_UP) - down(SDL_SCANCODE_S, SDL_SCANCODE_DOWN)};
  double speed = tuning.walk_speed;
  if (down(SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT) > 0) speed = tuning.run_speed;
  if (down(SDL_SCANCODE_F) > 0) speed = tuning.sprint_speed;
  input.velocity = lab::at_most(way, 1) * speed;
  input.turn = (down(SDL_SCANCODE_Q) - down(SDL_SCANCODE_E)) * kLookRate;
  input.look = (down(SDL_SCANCODE_Z) - down(SDL_SCANCODE_X)) * kCameraRate;
}

lab::PlayerInput Controls::read(const lab::PlayerTuning& tuning, bool keys_are_taken) {
  if (keys_are_taken) {
    held_.reset();
    pressed_.reset();
  }
  lab::PlayerInput input;
  read_keys(tuning, input);
  for (const Gamepad& pad : gamepads_) read_gamepad(pad.get(), tuning, input);
  if (std::exchange(dash_pressed_, false) || pressed_[SDL_SCANCODE_SPACE]) input.dash = tuning.dash_distance;
  if (std::exchange(teleport_pressed_, false) || pressed_[SDL_SCANCODE_T]) input.teleport = kTeleportDistance;
  pressed_.reset();
  return input;
}

std::string Controls::gamepad_name() const {
  if (gamepads_.empty()) return {};
  const char* name = SDL_GameControllerName(gamepads_.back().get());
  return name != nullptr ? name : tr("Gamepad");
}

}  // namespace kite::sandbox
