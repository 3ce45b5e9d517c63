#include "sandbox/platform/window.hpp"

#include <imgui.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>
#include <implot.h>

#include <algorithm>

#include "lab/io/error.hpp"

namespace kite::sandbox {
namespace {

void start_sdl(bool offscreen) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // Ctrl+C should end the program, not ask a question
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  // Windows would otherwise stretch a blurred picture on a scaled display. Sizes stay in points, as on macOS.
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  SDL_SetMainReady();
  if (offscreen) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  // With no display SDL falls back to drawing for nobody, and the sandbox would seem to hang.
  const bool unseen = started && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr &&
                      std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen";
  if (!started || unseen) {
    const std::string cause = started ? "there is no display" : SDL_GetError();
    SDL_Quit();
    throw lab::UserError("cannot open a window: " + cause +
                         ". Without a display, use --screenshot out.png or the kite command");
  }
  if (!offscreen) SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // without it, the keyboard still works
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 2);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
}

SDL_Window* create_window(WindowOptions options, Uint32 flags) {
  SDL_Rect desktop{0, 0, 1600, 900};
  SDL_GetDisplayUsableBounds(0, &desktop);
  const bool fits =
      options.width >= 640 && options.width <= desktop.w && options.height >= 360 && options.height <= desktop.h;
  if (options.width == 0 || (options.size_is_a_wish && !fits)) {
    options.width = std::min(desktop.w, std::max(1280, desktop.w * 88 / 100));
    options.height = std::min(desktop.h, std::max(720, desktop.h * 88 / 100));
  }
  SDL_Window* window = SDL_CreateWindow("Kite", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.width,
                                        options.height, flags | SDL_WINDOW_RESIZABLE);
  if (window != nullptr) SDL_SetWindowMinimumSize(window, 640, 360);
  return window;
}

void shut_down(SDL_Window* window) {
  ImPlot::DestroyContext();
  ImGui::DestroyContext();
  if (window != nullptr) SDL_DestroyWindow(window);
  SDL_Quit();
}

}  // namespace

Window::Window(const WindowOptions& options) {
  start_sdl(options.offscreen);
  ImGui::CreateContext();
  ImPlot::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigInputTextCursorBlink = false;  // a window at rest is not drawn

  if (!options.software) window_ = create_window(options, SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window_ != nullptr) renderer_ = make_opengl_renderer(window_);
  if (!renderer_) {
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    window_ = create_window(options, 0);
    if (window_ != nullptr) renderer_ = make_software_renderer(window_);
  }
  if (!renderer_) {
    const std::string cause = SDL_GetError();
    shut_down(window_);
    throw lab::UserError("cannot open a window: " + cause);
  }
  ImGui_ImplSDL2_SetGamepadMode(ImGui_ImplSDL2_GamepadMode_Manual, nullptr,
                                0);  // gamepads steer the player, not the menus
}

Window::~Window() {
  renderer_.reset();
  shut_down(window_);
}

void Window::begin_frame() {
  renderer_->begin_frame();
  ImGui_ImplSDL2_NewFrame();
}

void Window::end_frame(lab::Image* picture) {
  ImGui::Render();
  // While SDL takes text, an input method would swallow the keys that steer.
  const bool types = ImGui::GetCurrentContext()->WantTextInputNextFrame == 1 || ImGui::GetIO().WantTextInput;
  if (types != (SDL_IsTextInputActive() == SDL_TRUE)) types ? SDL_StartTextInput() : SDL_StopTextInput();
  renderer_->draw();
  if (picture != nullptr) {
    SDL_GetWindowSizeInPixels(window_, &picture->width, &picture->height);
    picture->rgb.resize(std::size_t{3} * static_cast<std::size_t>(picture->width * picture->height));
    renderer_->read_pixels(*picture);
  } else {
    renderer_->present();
  }
}

bool Window::is_minimised() const {
  return (SDL_GetWindowFlags(window_) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void Window::restore() {
  if (is_minimised()) SDL_RestoreWindow(window_);
}

void Window::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(window_)) SDL_SetWindowTitle(window_, title.c_str());
}

}  // namespace kite::sandbox
