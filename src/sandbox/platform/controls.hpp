// Keyboard and gamepads, as the player's input.
#pragma once

#include <SDL.h>

#include <bitset>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "lab/player/player_model.hpp"

namespace kite::sandbox {

// A stick's raw position, each axis from -1 to 1, with a round dead zone taken out and the rest stretched to fill 0
// to 1.
lab::Vec without_dead_zone(lab::Vec stick);

// A fresh press of a key while Ctrl, Alt or the system's key is held.
bool is_chord(const SDL_Event& event);
// A press of a key that moves the player or the camera, and that nothing else should see.
bool steers(const SDL_Event& event);
// A stick that nobody touches still reports small moves, many times a second.
bool is_stick_drift(const SDL_Event& event);

class Controls {
 public:
  // `keys_are_taken` while the designer types or a dialog is open. Gamepads are never taken.
  void handle(const SDL_Event& event, bool keys_are_taken);
  // Once a frame. A key that went down and up since the last call still counts once.
  lab::PlayerInput read(const lab::PlayerTuning& tuning, bool keys_are_taken);

  bool pause_was_pressed() { return std::exchange(pause_pressed_, false); }
  // The d-pad counts from 0 at the top, anticlockwise.
  std::optional<std::size_t> way_pressed() { return std::exchange(way_pressed_, std::nullopt); }
  // One of the buttons that give orders.
  std::optional<SDL_GameControllerButton> order_pressed() { return std::exchange(order_pressed_, std::nullopt); }
  // Empty without one.
  std::string gamepad_name() const;

 private:
  using Gamepad = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

  void plug_in(int device);
  void read_keys(const lab::PlayerTuning& tuning, lab::PlayerInput& input) const;

  std::bitset<SDL_NUM_SCANCODES> held_;
  std::bitset<SDL_NUM_SCANCODES> pressed_;
  std::vector<Gamepad> gamepads_;
  bool dash_pressed_ = false;
  bool teleport_pressed_ = false;
  bool pause_pressed_ = false;
  std::optional<std::size_t> way_pressed_;
  std::optional<SDL_GameControllerButton> order_pressed_;
};

}  // namespace kite::sandbox
