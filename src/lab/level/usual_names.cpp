#include "lab/level/usual_names.hpp"

#include "text/words.hpp"

namespace kite::lab {
namespace {

bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }

std::vector<std::string> words_of(std::string_view name) {
  std::string spaced;
  char previous = ' ';
  for (const char letter : name) {
    if (is_upper(letter) && is_lower(previous)) spaced += ' ';
    spaced += is_upper(letter) || is_lower(letter) ? letter : ' ';
    previous = letter;
  }
  return text::split(text::lower_case(spaced), ' ');
}

// `vocabulary` is words with spaces between them. Their plurals count too.
bool has_word(std::string_view name, std::string_view vocabulary) {
  const std::vector<std::string> words = words_of(name);
  return std::ranges::any_of(text::split(vocabulary, ' '), [&](const std::string& known) {
    return std::ranges::count(words, known) + std::ranges::count(words, known + 's') > 0;
  });
}

}  // namespace

bool names_walls(std::string_view name) {
  return has_word(name,
                  "collision collider collidable collide wall block blocking blocked blocker solid obstacle barrier "
                  "impassable unwalkable");
}

bool names_hazards(std::string_view name) { return has_word(name, "hazard pit lava chasm abyss spike"); }

bool names_spawn(std::string_view name) {
  if (has_word(name, "enemy enemies monster mob npc item boss")) return false;
  return has_word(name, "spawn spawnpoint player playerstart playerspawn start hero");
}

bool denies_collision(std::string_view name) {
  return has_word(name, "no non not nonblocking noncollidable nocollision top shadow deco decor decal trigger");
}

bool names_passage(std::string_view name) {
  return has_word(name, "door ladder stair floor ground path bridge grass empty walkable water");
}

bool names_fixtures(std::string_view name) { return has_word(name, "tree rock building house furniture fence prop"); }

}  // namespace kite::lab
