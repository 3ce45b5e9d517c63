// The session's playhead, and what it shows.
#include "sandbox/session/session.hpp"

#include <algorithm>
#include <utility>

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kLongestFrame = 0.25;  // s; after a stall the world carries on rather than leaping ahead
constexpr double kFirstLoop = 6;        // s
constexpr double kLongestGlide = 3;     // m in one tick; further is a jump, and is not drawn in between

void blend(kite_vec2& to, kite_vec2 from, double share) {
  const Vec stride = to_vec(to) - to_vec(from);
  if (glm::length(stride) < kLongestGlide) to = {from.x + stride.x * share, from.y + stride.y * share};
}

}  // namespace

Session::Session(double hz, const PlayerTuning& tuning)
    : stage(hz, tuning, [this] { return is_reviewing(); }), noted_(current_work()) {}

const Take& Session::take() const {
  const Take* what_if = comparison.has_what_if() ? comparison.what_if().take_with(tick_) : nullptr;
  return what_if != nullptr ? *what_if : original();
}

std::vector<Rival> Session::rivals() const {
  std::vector<Rival> rivals;
  if (&take() != &original()) rivals.push_back({"Before", &original(), std::nullopt});
  for (const Ghost& ghost : comparison.ghosts()) {
    if (const Take* version = ghost.variant.take_with(tick_)) rivals.push_back({ghost.label, version, ghost.colour});
  }
  return rivals;
}

Frame Session::frame_to_draw(const Take& version) const {
  Frame frame = version.frame(tick_);
  if (paused || tick_ == 0) return frame;
  const Frame& before = version.frame(tick_ - 1);
  kite_vec2 player{frame.player.position.x, frame.player.position.y};
  blend(player, {before.player.position.x, before.player.position.y}, partial_tick_);
  frame.player.position = to_vec(player);
  frame.player.facing = blend_degrees(before.player.facing, frame.player.facing, partial_tick_);
  for (FollowerFrame& follower : frame.followers) {
    const FollowerFrame* was = before.find(follower.follower);
    if (was == nullptr) continue;
    blend(follower.body.position, was->body.position, partial_tick_);
    follower.body.facing = blend_degrees(was->body.facing, follower.body.facing, partial_tick_);
    for (const auto point : {&kite_explanation::slot, &kite_explanation::other_slot, &kite_explanation::fan_origin,
                             &kite_explanation::seen_position}) {
      blend(follower.why.*point, was->why.*point, partial_tick_);
    }
  }
  return frame;
}

const Setup& Session::setup() const {
  if (is_live() && !comparison.has_what_if()) return stage.setup();
  const std::size_t commands = original().commands_in(0, tick_ + 1).size();
  const Changes& changes = comparison.what_if().changes();
  if (past_ && past_->commands == commands && past_->changes == changes) return past_->setup;
  Setup setup = original().setup_at(tick_);
  try {
    setup = changes.over(setup);
  } catch (const UserError&) {  // NOLINT(bugprone-empty-catch): simulating the what-if reports it
  }
  return past_.emplace(PastSetup{commands, changes, std::move(setup)}).setup;
}

const Navigator* Session::navigator() const {
  const SharedLevel& level = setup().level;
  if (level == stage.setup().level) return stage.navigator();
  if (level != past_level_) past_navigator_ = level->is_open_ground() ? nullptr : std::make_unique<Navigator>(level);
  past_level_ = level;
  return past_navigator_.get();
}

const Preset* Session::shown_preset() const {
  const std::map<int, Preset>& presets = setup().presets;
  return presets.empty() ? nullptr : &presets.at(stage.selected_in(setup()));
}

void Session::show(std::shared_ptr<KeptTake> kept, std::size_t tick) {
  replayed_ = std::move(kept);
  tick_ = tick;
  end_review();
  clear_loop();
  ruler.reset();
  past_.reset();
  keyframer_.reset();
  acting_.reset();
  comparison.start_again();
}

void Session::end_review() {
  comparison.set_what_if({});
  ++review_;
}

void Session::advance(double seconds, const PlayerInput& input) {
  const bool steers = input.velocity != Vec(0) || input.turn != 0 || input.dash > 0 || input.teleport > 0;
  const bool steered = input_.velocity != Vec(0) || input_.turn != 0;
  // Only a fresh touch takes over, so that pausing with a key still held does pause.
  const bool takes_over = steers && !steered;
  const PlayerInput waiting = std::exchange(input_, input);
  input_.dash = std::max(input.dash, waiting.dash);
  input_.teleport = std::max(input.teleport, waiting.teleport);
  note_edits();
  if (takes_over && acting_) paused = false;
  if (takes_over && !acting_) take_over_here();
  if (paused) return;
  partial_tick_ += std::min(seconds, kLongestFrame) * speed * original().hz;
  for (; partial_tick_ >= 1 && !paused; partial_tick_ -= 1) next_tick();
  if (paused) partial_tick_ = 0;
}

void Session::next_tick() {
  if (is_looping_ && (tick_ >= range().last || tick_ < range().first)) {
    tick_ = range().first;
  } else if (tick_ < original().last_tick()) {
    ++tick_;
    // Running on would drop the what-if, so that takes another press of Play.
    if (is_live() && comparison.has_what_if()) paused = true;
  } else if (acting_) {
    act_next_tick();
  } else if (replayed_) {
    paused = true;
  } else if (!stage.has_ended()) {
    end_review();
    stage.tick(input_);
    input_.dash = input_.teleport = 0;
    ++tick_;
  } else if (is_recording_) {
    stop_recording();
  } else if (!tour_.empty()) {
    skip_in_tour();
  } else {
    replace_live_take([&] { stage.restart(); });
  }
}

void Session::seek(std::size_t tick) { tick_ = std::min(tick, original().last_tick()); }

void Session::pause_at(std::size_t tick) {
  paused = true;
  seek(tick);
}

void Session::step(int ticks) {
  if (ticks < 0) seek(tick_ - std::min(tick_, static_cast<std::size_t>(-ticks)));
  for (; ticks > 0; --ticks) next_tick();
  paused = true;
}

void Session::jump(int way) {
  const int follower = stage.selected_in(setup());
  std::size_t found = way < 0 ? 0 : original().last_tick();
  const auto consider = [&](std::size_t tick) {
    if (way < 0 ? tick < tick_ && tick > found : tick > tick_ && tick < found) found = tick;
  };
  for (const Event& event : take().events) {
    if (event.follower == follower) consider(event.tick);
  }
  for (const Mark& mark : original().marks) consider(mark.tick);
  pause_at(found);
}

void Session::toggle_pause() {
  paused = !paused;
  if (!paused && replayed_ && !acting_ && !is_looping_ && tick_ == original().last_tick()) seek(0);
}

void Session::go_live() {
  note_edits();
  if (replayed_) show(nullptr, 0);
  end_review();
  tick_ = stage.take().last_tick();
  paused = is_looping_ = false;
}

void Session::set_loop(std::size_t one, std::size_t other) {
  const std::size_t last = std::min(std::max(one, other), original().last_tick());
  const std::size_t first = std::min(one, other);
  if (first >= last) return;
  loop_ = {first, last};
  is_looping_ = true;
}

void Session::clear_loop() {
  loop_.reset();
  is_looping_ = false;
}

void Session::toggle_loop() {
  if (is_looping_) return clear_loop();
  const std::size_t length = original().ticks_in(kFirstLoop);
  // A range left from earlier is not what someone at the live present has just seen.
  const TickRange fresh{tick_ - std::min(tick_, length), std::max(tick_, length)};
  const TickRange wanted = is_live() ? fresh : loop_.value_or(fresh);
  set_loop(wanted.first, wanted.last);
  paused = paused && !is_looping_;
}

}  // namespace kite::sandbox
