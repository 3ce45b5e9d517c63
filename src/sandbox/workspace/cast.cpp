#include "sandbox/workspace/cast.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sandbox/language/language.hpp"

namespace kite::sandbox {

const lab::Preset* Cast::stranger(int follower) const {
  const std::map<int, lab::Preset>& presets = session_.moment.setup().presets;
  const bool may_be_another = session_.library.shown() || session_.stage.lends_character_to(follower);
  if (!may_be_another || !presets.contains(follower)) return nullptr;
  const lab::Preset& recorded = presets.at(follower);
  return recorded.name == project_->party[follower].character.preset.name ? nullptr : &recorded;
}

std::string Cast::plain_name(int follower) const {
  constexpr std::size_t kMostLetters = 20;
  if (const lab::Preset* recorded = stranger(follower)) return shelf_.preset_name(*recorded);
  const Member& member = project_->party[follower];
  const bool is_named = project_->party.members.contains(follower) && !member.name.empty();
  return is_named ? typed_name(member.name, kMostLetters) : shelf_.preset_name(member.character.preset);
}

std::string Cast::name(int follower) const {
  const std::string own = plain_name(follower);
  const bool is_shared = std::ranges::any_of(session_.moment.setup().presets, [&](const auto& other) {
    return other.first != follower && plain_name(other.first) == own;
  });
  return is_shared ? fmt::format("{} {}", own, follower + 1) : own;
}

lab::Look Cast::look(int follower) const {
  lab::Look look = project_->party[follower].look;
  if (const lab::Preset* recorded = stranger(follower)) {
    const lab::PresetFile* shipped = shelf_.shipped_as(*recorded);
    return shipped != nullptr ? lab::usual_look(*shipped, follower) : lab::Look{.colour = usual_colour(follower)};
  }
  if (!project_->party.members.contains(follower)) look.colour = usual_colour(follower);
  return look;
}

}  // namespace kite::sandbox
