// The language and the scale.
#include <SDL.h>
#include <fmt/format.h>

#include <cmath>

#include "sandbox/panels/panels.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

const std::vector<Language>& shipped_languages() {
  static const std::vector<Language> languages = languages_in(translations_folder());
  return languages;
}

std::vector<std::string> system_locales() {
  if (const char* asked = SDL_getenv("KITE_LANGUAGE"); asked != nullptr && *asked != '\0') return {asked};
  // A screenshot should come out the same on every machine.
  const char* driver = SDL_GetCurrentVideoDriver();
  if (driver != nullptr && std::string_view(driver) == "offscreen") return {};
  std::vector<std::string> locales;
  SDL_Locale* preferred = SDL_GetPreferredLocales();
  for (const SDL_Locale* locale = preferred; locale != nullptr && locale->language != nullptr; ++locale)
    locales.push_back(fmt::format("{}-{}", locale->language, locale->country != nullptr ? locale->country : ""));
  SDL_free(preferred);
  return locales;
}

}  // namespace

void apply_language(const Settings& settings, const lab::Warn& warn) {
  static const std::string of_system = best_language(system_locales(), shipped_languages());
  const std::string& wanted = settings.language.empty() ? of_system : settings.language;
  if (wanted != language()) set_language(wanted, translations_folder(), warn);
}

void apply_preferences(Settings& settings, const lab::Warn& warn) {
  apply_language(settings, warn);
  set_ui_scale(static_cast<float>(settings.ui_scale));
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  if (size.x > 0 && size.y > 0) settings.window = {static_cast<int>(size.x), static_cast<int>(size.y)};
}

bool draw_preferences(Settings& settings) {
  bool changed = false;
  if (begin_menu("Language")) {
    for (const auto& [code, name] : shipped_languages()) {
      if (!menu_choice(name, code == language())) continue;
      settings.language = code;
      changed = true;
    }
    ImGui::EndMenu();
  }
  if (begin_menu("UI scale")) {
    for (const int percent : {75, 90, 100, 110, 125, 150, 175, 200}) {
      if (!menu_choice(fmt::format("{}%", percent), percent == std::lround(100 * settings.ui_scale))) continue;
      settings.ui_scale = percent / 100.0;
      changed = true;
    }
    ImGui::EndMenu();
  }
  return changed;
}

}  // namespace kite::sandbox
