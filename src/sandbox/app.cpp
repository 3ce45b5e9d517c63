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
    const bool is_busy = desk_.session.is_busy() || desk_.sharing.is_busy();
    if (desk_.session.paused && !is_busy && quiet_frames_ > kFramesToSettle) {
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

void App::handle_while_exporting(const SDL_Event& event) {
  const bool escapes = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
  const bool clicks =
      event.type == SDL_MOUSEBUTTONDOWN &&
      desk_.sharing.is_on_cancel({static_cast<float>(event.button.x), static_cast<float>(event.button.y)});
  if (escapes || clicks || event.type == SDL_QUIT || event.type == SDL_DROPFILE) desk_.sharing.cancel(desk_);
}

// During an export the panels see no mouse and no keys, so that nothing is hovered in the pictures, or edited.
void App::gate_interface_input() {
  ImGuiIO& io = ImGui::GetIO();
  const bool accepts = !desk_.sharing.is_busy();
  if (accepts == io.AppAcceptingEvents) return;
  io.SetAppAcceptingEvents(accepts);
  io.ClearEventsQueue();
  io.ClearInputKeys();
  io.ClearInputMouse();
  int x = 0;
  int y = 0;
  SDL_GetMouseState(&x, &y);
  io.AddMousePosEvent(static_cast<float>(x), static_cast<float>(y));
}

void App::work_on_export() {
  gate_interface_input();
  desk_.sharing.work(desk_, [this](double seconds) {
    std::vector<Notice> notices = std::exchange(desk_.workspace.notices, {});
    lab::Image image;
    draw(&image, seconds);
    desk_.workspace.notices = std::move(notices);
    return image;
  });
}

void App::handle(const SDL_Event& event) {
  quiet_frames_ = 0;
  if (desk_.sharing.is_busy()) handle_while_exporting(event);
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
  if (controls_.pause_was_pressed() && !desk_.sharing.is_busy()) session.toggle_pause();
  if (const std::optional<std::size_t> way = controls_.way_pressed(); way && !desk_.has_dialog())
    session.stage.switch_context(*way);
  const lab::PlayerInput input = steered_by_camera(desk_, controls_.read(session.stage.own_tuning(), keys_are_taken()));
  // The world waits behind a dialog, so that a take does not fill with standing about.
  const bool waiting = desk_.has_dialog();
  if (!waiting && !desk_.workspace.attempt([&] { session.advance(seconds, input); })) session.paused = true;
  desk_.workspace.work_in_background(seconds);
  desk_.workspace.attempt([&] { work_on_export(); });
  draw();
  if (!ImGui::IsAnyItemActive()) session.end_gesture();
}

void App::draw(lab::Image* picture, double seconds) {
  window_.begin_frame();
  if (seconds > 0) ImGui::GetIO().DeltaTime = static_cast<float>(seconds);
  apply_theme(ImGui::GetIO().DisplaySize);
  const bool typing = keys_are_taken();
  ImGui::NewFrame();
  landmarks().clear();
  if (!typing) desk_.workspace.attempt([&] { handle_shortcuts(desk_); });
  desk_.frame = desk_.session.frame_to_draw();
  desk_.gamepad = controls_.gamepad_name();
  draw_layout(desk_);
  if (picture == nullptr) desk_.sharing.draw_progress();
  const PresetDocument& document = desk_.session.stage.document();
  window_.set_title("Kite - " + document.preset.name + (document.is_modified() ? " *" : ""));
  window_.end_frame(picture);
}

lab::Image App::picture() {
  lab::Image image;
  for (int settling = 0; settling < 3; ++settling) draw(&image);  // ImGui sizes some things a frame late
  return image;
}

void App::save_gif(const lab::Path& path, lab::TickRange range) {
  desk_.sharing.whole_window = true;
  desk_.sharing.start(desk_, Export::kGif, path, range);
  while (desk_.sharing.is_busy()) {
    desk_.workspace.work_in_background(0);
    work_on_export();
  }
}

}  // namespace kite::sandbox
