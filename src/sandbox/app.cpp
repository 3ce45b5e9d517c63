#include "sandbox/app.hpp"

#include <imgui_impl_sdl2.h>

#include <chrono>

#include "sandbox/language/language.hpp"
#include "sandbox/workspace/at_stake.hpp"

namespace kite::sandbox {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double kSecondsToSettle = 1;        // after an event, for tooltips and the view's glide
constexpr double kShortestFrame = 1.0 / 250;  // s, where the driver does not wait for the display
constexpr double kStall = 1;                  // s; a frame this long was the machine stopping, and is not played out
constexpr int kRestMilliseconds = 250;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

std::string window_title(const Workspace& work) {
  const PresetDocument& character = work.party.member().character;
  if (!work.keeps_a_project())
    return "Kite - " + work.shelf.preset_name(character.preset) + (character.is_modified() ? " *" : "");
  const lab::Path& path = work.project.path();
  return "Kite - " + (path.empty() ? tr("Untitled") : lab::to_text(path.stem())) +
         (work.project.is_modified() ? " *" : "");
}

// The input with its direction turned to the camera's, where the designer steers that way.
lab::PlayerInput steered_by_camera(const Desk& desk, const lab::PlayerInput& input) {
  const Workspace& work = desk.workspace;
  if (!work.settings.steers_by_camera && desk.world.view() == View::kTop) return input;
  const Moment& moment = work.session.moment;
  const lab::Vec ahead = lab::direction(lab::camera_at(moment.take(), moment.tick(), work.project->camera).facing);
  lab::PlayerInput steered = input;
  steered.velocity = ahead * input.velocity.y + lab::Vec(ahead.y, -ahead.x) * input.velocity.x;
  // If it swung in behind the player, a held direction would turn with it, and they would walk in circles.
  steered.holds_camera = true;
  return steered;
}

// One button says both "wait" and "come", as in most games.
Bidding bidding_of(SDL_GameControllerButton button, const lab::FollowerFrame* follower) {
  if (button != SDL_CONTROLLER_BUTTON_X) return button == SDL_CONTROLLER_BUTTON_B ? Bidding::kLead : Bidding::kGo;
  return follower != nullptr && follower->follows() ? Bidding::kWait : Bidding::kFollow;
}

}  // namespace

App::App(Workspace& workspace, const WindowOptions& options) : window_(options), desk_(workspace) {
  load_font();
  desk_.world.top.centre = workspace.session.moment.frame().player.position;
}

void App::run() {
  Clock::time_point before = Clock::now();
  while (!desk_.workspace.wants_to_quit) {
    if (is_at_rest()) {
      rest();
      before = Clock::now();
      continue;
    }
    const double seconds = seconds_since(before);
    before = Clock::now();
    frame(seconds);
    const double spare = kShortestFrame - seconds_since(before);
    if (spare > 0) SDL_Delay(static_cast<Uint32>(1000 * spare));
  }
  desk_.workspace.live_export.finish();
  desk_.workspace.store_settings();
}

// The world waits behind a dialog, so that a take does not fill with standing about.
bool App::world_waits() const { return desk_.has_dialog() || desk_.workspace.opener.is_opening(); }

bool App::is_at_rest() const { return window_.is_minimised() || quiet_seconds_ > kSecondsToSettle; }

// Sleeps until an event comes, unless there is work to get on with. Only what shows progress or fades is drawn again.
void App::rest() {
  Workspace& workspace = desk_.workspace;
  const auto is_changing = [&] {
    const bool notices_age = !workspace.notices.list.empty() && !desk_.files.browser.is_open();
    return notices_age || workspace.session.is_redrawing() || workspace.studies.is_running() || workspace.wait();
  };
  const bool was_changing = is_changing();
  const Clock::time_point start = Clock::now();
  Clock::time_point before = start;
  do {
    if (SDL_Event event; SDL_WaitEventTimeout(&event, workspace.has_work_waiting() ? 0 : kRestMilliseconds) != 0)
      handle(event);
    workspace.work_in_background(seconds_since(std::exchange(before, Clock::now())));
  } while (is_at_rest() && 1000 * seconds_since(start) < kRestMilliseconds);
  if (was_changing && !window_.is_minimised()) draw();
  if (was_changing != is_changing()) quiet_seconds_ = 0;
}

bool App::keys_are_taken() const { return is_typing() || desk_.has_dialog() || desk_.shows_help; }

void App::handle_while_exporting(const SDL_Event& event) {
  const bool escapes = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
  const bool clicks =
      event.type == SDL_MOUSEBUTTONDOWN &&
      desk_.sharing.is_on_cancel({static_cast<float>(event.button.x), static_cast<float>(event.button.y)});
  if (escapes || clicks || event.type == SDL_QUIT || event.type == SDL_DROPFILE) desk_.sharing.cancel();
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
  desk_.sharing.work([this](double seconds) {
    std::vector<Notice> notices = std::exchange(desk_.workspace.notices.list, {});
    lab::Image image;
    draw(&image, seconds);
    desk_.workspace.notices.list = std::move(notices);
    return image;
  });
}

void App::handle(const SDL_Event& event) {
  if (!is_stick_drift(event)) quiet_seconds_ = 0;
  if (desk_.sharing.is_busy()) handle_while_exporting(event);
  has_chord_ |= is_chord(event);
  // Steering goes by a key's place and shortcuts by its letter, so on some layouts one press would do both.
  if (keys_are_taken() || !steers(event)) ImGui_ImplSDL2_ProcessEvent(&event);
  controls_.handle(event, keys_are_taken());
  if (event.type == SDL_QUIT) quit(desk_.workspace);
  if (event.type == SDL_QUIT && desk_.workspace.notices.question) window_.restore();  // or the question would go unseen
  if (event.type == SDL_DROPFILE) desk_.workspace.opener.open_or_ask(lab::to_path(event.drop.file));
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
}

void App::frame(double seconds) {
  if (seconds > kStall) seconds = 1 / desk_.workspace.session.moment.original().hz;
  quiet_seconds_ += std::min(seconds, 0.1);  // so that a slow machine still gets a few frames
  // Dear ImGui would see Ctrl+R as a plain R, were Ctrl let go within the same frame.
  for (SDL_Event event; !has_chord_ && SDL_PollEvent(&event) != 0;) handle(event);
  has_chord_ = false;
  Session& session = desk_.workspace.session;
  if (controls_.pause_was_pressed() && !desk_.sharing.is_busy()) session.toggle_pause();
  if (const std::optional<std::size_t> way = controls_.way_pressed(); way && !desk_.has_dialog())
    session.switch_context(*way);
  if (const auto button = controls_.order_pressed(); button && !desk_.has_dialog())
    desk_.workspace.notices.attempt([&] { bid(session, bidding_of(*button, session.moment.selected_follower())); });
  const lab::PlayerInput input =
      steered_by_camera(desk_, controls_.read(desk_.workspace.project->player, keys_are_taken()));
  const auto advance = [&] {
    if (desk_.workspace.loader.keep_ready(!ImGui::IsAnyMouseDown())) session.advance(seconds, input);
  };
  if (!world_waits() && !desk_.workspace.notices.attempt(advance)) session.transport.paused = true;
  desk_.workspace.work_in_background(seconds);
  desk_.workspace.notices.attempt([&] { work_on_export(); });
  draw();
  if (!ImGui::IsAnyItemActive()) desk_.workspace.project.end_gesture();
  if (desk_.sharing.is_busy() || !(session.transport.paused || world_waits())) quiet_seconds_ = 0;
}

void App::draw(lab::Image* picture, double seconds) {
  window_.begin_frame();
  if (seconds > 0) ImGui::GetIO().DeltaTime = static_cast<float>(seconds);
  apply_preferences(desk_.workspace.settings, desk_.workspace.notices.warn());
  apply_theme(ImGui::GetIO().DisplaySize);
  const bool typing = keys_are_taken() || has_open_list();
  ImGui::NewFrame();
  landmarks().clear();
  if (!close_list_on_escape() && !typing) desk_.workspace.notices.attempt([&] { handle_shortcuts(desk_); });
  desk_.gamepad = controls_.gamepad_name();
  draw_layout(desk_);
  if (picture == nullptr) desk_.sharing.draw_progress();
  window_.set_title(window_title(desk_.workspace));
  window_.end_frame(picture);
}

lab::Image App::picture() {
  lab::Image image;
  for (int settling = 0; settling < 3; ++settling) draw(&image);  // ImGui sizes some things a frame late
  return image;
}

void App::save_gif(const lab::Path& path, lab::TickRange range) {
  desk_.sharing.framing = Framing::kWindow;
  desk_.sharing.start(Export::kGif, path, range);
  while (desk_.sharing.is_busy()) {
    desk_.workspace.work_in_background(0);
    work_on_export();
  }
}

}  // namespace kite::sandbox
