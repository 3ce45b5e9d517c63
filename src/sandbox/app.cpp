#include "sandbox/app.hpp"

#include <imgui_impl_sdl2.h>

#include <chrono>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/actions.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {

App::App(Workspace& workspace, const WindowOptions& options) : window_(options), desk_(workspace) {
  load_font();
  desk_.camera.centre = desk_.session.frame_to_draw().player.position;
}

void App::run() {
  constexpr int kFramesToSettle = 60;           // for tooltips and the camera
  constexpr double kShortestFrame = 1.0 / 250;  // s, where the driver does not wait for the display
  using Clock = std::chrono::steady_clock;
  Clock::time_point before = Clock::now();
  while (!desk_.workspace.wants_to_quit) {
    if (desk_.session.paused && !desk_.session.is_busy() && quiet_frames_ > kFramesToSettle) {
      SDL_WaitEventTimeout(nullptr, 500);
      before = Clock::now();
    }
    const Clock::time_point now = Clock::now();
    frame(std::chrono::duration<double>(now - std::exchange(before, now)).count());
    const double spare = kShortestFrame - std::chrono::duration<double>(Clock::now() - now).count();
    if (spare > 0) SDL_Delay(static_cast<Uint32>(1000 * spare));
  }
  desk_.workspace.store_settings();
}

bool App::keys_are_taken() const { return ImGui::GetIO().WantTextInput || desk_.has_dialog() || desk_.shows_help; }

void App::handle(const SDL_Event& event) {
  quiet_frames_ = 0;
  ImGui_ImplSDL2_ProcessEvent(&event);
  controls_.handle(event, keys_are_taken());
  if (event.type == SDL_QUIT) desk_.workspace.quit();
  if (event.type == SDL_DROPFILE) desk_.workspace.open(lab::to_path(event.drop.file));
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
}

void App::frame(double seconds) {
  ++quiet_frames_;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
  Session& session = desk_.session;
  if (controls_.pause_was_pressed()) session.toggle_pause();
  const lab::PlayerInput input = steered_by_camera(desk_, controls_.read(session.stage.own_tuning(), keys_are_taken()));
  // The world waits behind a dialog, so that a take does not fill with standing about.
  const bool waiting = desk_.has_dialog();
  if (!waiting && !desk_.workspace.attempt([&] { session.advance(seconds, input); })) session.paused = true;
  desk_.workspace.work_in_background(seconds);
  draw(nullptr);
  if (!ImGui::IsAnyItemActive()) session.end_gesture();
}

void App::draw(lab::Image* picture) {
  window_.begin_frame();
  apply_theme(ImGui::GetIO().DisplaySize);
  const bool typing = keys_are_taken();
  ImGui::NewFrame();
  landmarks().clear();
  if (!typing) desk_.workspace.attempt([&] { handle_shortcuts(desk_); });
  desk_.frame = desk_.session.frame_to_draw();
  desk_.gamepad = controls_.gamepad_name();
  draw_layout(desk_);
  const PresetDocument& document = desk_.session.stage.document();
  window_.set_title("Kite - " + document.preset.name + (document.is_modified() ? " *" : ""));
  window_.end_frame(picture);
}

lab::Image App::picture() {
  lab::Image image;
  for (int settling = 0; settling < 3; ++settling) draw(&image);  // ImGui sizes some things a frame late
  return image;
}

}  // namespace kite::sandbox
