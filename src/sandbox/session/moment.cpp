#include "sandbox/session/moment.hpp"

#include "sandbox/language/language.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

constexpr double kLongestGlide = 3;  // m in one tick; further is a jump, and is not drawn in between

void blend(kite_vec2& to, kite_vec2 from, double share) {
  const Vec stride = to_vec(to) - to_vec(from);
  if (glm::length(stride) < kLongestGlide) to = {from.x + stride.x * share, from.y + stride.y * share};
}

}  // namespace

const Take& Moment::take() const {
  const Take* what_if = comparison_.has_what_if() ? comparison_.what_if().take_with(tick()) : nullptr;
  return what_if != nullptr ? *what_if : original();
}

std::vector<Rival> Moment::rivals() const {
  std::vector<Rival> rivals;
  if (&take() != &original()) rivals.push_back({tr("Before"), &original(), std::nullopt});
  for (const Ghost& ghost : comparison_.ghosts()) {
    if (const Take* version = ghost.variant.take_with(tick())) rivals.push_back({ghost.label, version, ghost.colour});
  }
  return rivals;
}

Frame Moment::frame(const Take& version) const {
  Frame frame = version.frame(tick());
  const double share = transport.share_of_tick();
  if (share == 1) return frame;
  const Frame& before = version.frame(tick() - 1);
  kite_vec2 player{frame.player.position.x, frame.player.position.y};
  blend(player, {before.player.position.x, before.player.position.y}, share);
  frame.player.position = to_vec(player);
  frame.player.facing = blend_degrees(before.player.facing, frame.player.facing, share);
  for (FollowerFrame& follower : frame.followers) {
    const FollowerFrame* was = before.find(follower.follower);
    if (was == nullptr) continue;
    blend(follower.body.position, was->body.position, share);
    follower.body.facing = blend_degrees(was->body.facing, follower.body.facing, share);
    for (const auto point : {&kite_explanation::slot, &kite_explanation::other_slot, &kite_explanation::fan_origin,
                             &kite_explanation::seen_position}) {
      blend(follower.why.*point, was->why.*point, share);
    }
  }
  return frame;
}

const Setup& Moment::setup() const {
  if (is_live() && !comparison_.has_what_if()) return stage_.setup();
  const std::size_t commands = original().commands_in(0, tick() + 1).size();
  const Changes& changes = comparison_.what_if().changes();
  if (past_ && past_->commands == commands && past_->changes == changes) return past_->setup;
  Setup setup = original().setup_at(tick());
  try {
    setup = changes.over(setup);
  } catch (const UserError&) {  // NOLINT(bugprone-empty-catch): simulating the what-if reports it
  }
  return past_.emplace(PastSetup{commands, changes, std::move(setup)}).setup;
}

const Navigator* Moment::navigator() const {
  const SharedLevel& level = setup().level;
  if (level == stage_.setup().level) return stage_.navigator();
  if (level != past_level_) past_navigator_ = level->is_open_ground() ? nullptr : std::make_unique<Navigator>(level);
  past_level_ = level;
  return past_navigator_.get();
}

const Preset* Moment::preset() const {
  const std::map<int, Preset>& presets = setup().presets;
  return presets.empty() ? nullptr : &presets.at(selected());
}

double Moment::body_radius(int follower) const {
  const std::map<int, Preset>& presets = setup().presets;
  return presets.contains(follower) ? presets.at(follower).get("distance.body_radius") : kPlayerRadius;
}

}  // namespace kite::sandbox
