#include "lab/run/runner.hpp"

#include <algorithm>
#include <utility>

#include "lab/io/language.hpp"
#include "lab/run/library_calls.hpp"

namespace kite::lab {
namespace {

kite_world* new_world() {
  kite_world* world = nullptr;
  require(kite_world_create(&world));
  return world;
}

}  // namespace

Runner::Runner(const PlayerFrame& start, double hz, double start_time, OtherGame game)
    : world_(new_world(), kite_world_destroy), host_(world_.get(), std::move(game)), start_(start), poses_(hz) {
  take_.hz = hz;
  take_.start_time = start_time;
  poses_.add(host_.placed(start, nullptr, start_time, 0));
  add_player();
}

void Runner::add_player() {
  const kite_player_pose pose = poses_.latest();
  require(kite_player_add(world_.get(), &pose, &player_));
}

Runner::Runner(const Take& take, std::size_t tick) : Runner(take.frame(tick).player, take.hz) {
  setup_ = take.setup_at(tick);
  take_ = take.until(tick);
  ticks_run_ = tick + 1;
  host_.add_scenery(take.capture, time_now());
  enter_level();  // first, because new ground would make restored followers look afresh
  const Keyframe* keyframe = take.keyframe_for(tick);
  if (keyframe == nullptr || keyframe->tick != tick) {
    retrace(take, tick);
    return;
  }
  poses_ = Poses(take, tick);
  player_ = keyframe->player;
  followers_ = keyframe->followers;
  const std::string state = decompress(keyframe->world());
  require(kite_world_restore(world_.get(), state.data(), state.size()));
}

// Followers are led along their recorded paths for a while, which gives them much the memory that they had.
void Runner::retrace(const Take& take, std::size_t tick) {
  constexpr double kSeconds = 5;
  const std::size_t first = tick - std::min(tick, take.ticks_in(kSeconds));
  require(kite_player_remove(world_.get(), player_));
  poses_ = Poses(take, first);
  ticks_run_ = first + 1;
  add_player();
  add_on_sides_of(take.frame(first));
  for (std::size_t now = first; now <= tick; ++now) {
    if (now > first) step_unrecorded(take.frame(now).player);
    for (const FollowerFrame& was : take.frame(now).followers) {
      const kite_body body{sizeof body, was.body.position, was.body.velocity, was.body.facing, was.body.height};
      if (followers_.contains(was.follower))
        require(kite_follower_set_body(world_.get(), followers_[was.follower], &body));
    }
  }
  for (const FollowerFrame& was : take.frame(tick).followers) {
    const Place goal = to_place(was.why.goal);
    if (was.why.order != KITE_ORDER_FOLLOW)
      give({was.follower, was.why.order, Destination{goal.position, goal.height, true}});
  }
}

void Runner::add_on_sides_of(const Frame& frame) {
  if (setup_.presets.empty()) return;
  const auto add = [&](const Preset& preset) {
    kite_follower_id id = 0;
    require(kite_follower_add(world_.get(), player_, preset.to_library().get(), &id));
    return id;
  };
  // A party takes its sides from the first to join, and keeps them while anyone is in it. Two stand-ins hold them here,
  // so that the real first follower has the first seat, and its own preset.
  const auto& [first, first_preset] = *setup_.presets.begin();
  Preset as_it_was = first_preset;
  if (const FollowerFrame* was = frame.find(first))
    as_it_was.set({{"side.start", was->why.side == KITE_SIDE_LEFT ? 0.0 : 1.0}});
  const std::array stand_ins{add(as_it_was), add(as_it_was)};
  require(kite_follower_remove(world_.get(), stand_ins[0]));
  followers_[first] = add(first_preset);
  require(kite_follower_remove(world_.get(), stand_ins[1]));
  for (const auto& [number, preset] : setup_.presets) {
    if (number != first) followers_[number] = add(preset);
  }
}

void Runner::command(const Action& action) {
  // A tick may hold several of a game's steps, and its call came between two of them.
  if (feed_) step_with_game(*feed_, feed_->time_of_command(take_.time_of(ticks_run_)));
  host_.return_to(time_now());
  const Setup before = setup_;
  setup_.apply(action);
  if (setup_.level != before.level) enter_level();
  const auto* set = std::get_if<SetPreset>(&action);
  update_followers(before, set != nullptr ? set->blend : 0);
  if (const auto* order = std::get_if<GiveOrder>(&action)) give(*order);
  take_.commands.push_back({take_.size(), action});
}

void Runner::give(const GiveOrder& order) {
  const kite_follower_id follower = followers_.at(order.follower);
  const double height = poses_.last().height;
  const Place place = order.to.value_or(Destination{}).place(height);
  if (order.kind == kCutscene) return host_.begin_cutscene(follower, place, order.seconds);
  std::vector<kite_place> via;
  via.reserve(order.via.size());
  for (const Destination& destination : order.via) via.push_back(to_c(destination.place(height)));
  const std::uint32_t flags = (order.to ? std::uint32_t{KITE_ORDER_HAS_PLACE} : 0U) |
                              (order.facing ? std::uint32_t{KITE_ORDER_HAS_FACING} : 0U);
  const kite_order given{
      sizeof given, order.kind, flags, static_cast<std::int32_t>(via.size()), to_c(place), order.facing.value_or(0),
      via.data()};
  require(kite_follower_order(world_.get(), follower, &given));
}

std::vector<kite_prediction> Runner::predict(int follower, std::span<const double> times) {
  std::vector<kite_prediction> predictions(times.size());
  host_.return_to(time_now());
  require(kite_follower_predict(world_.get(), followers_.at(follower), times.data(), times.size(), predictions.data()));
  return predictions;
}

void Runner::enter_level() {
  host_.enter(setup_.level, time_now());
  if (ticks_run_ > 0) return;
  // The party starts on this level's floor, and has not jumped to it.
  const PlayerFrame start = host_.placed(start_, nullptr, take_.start_time, 0);
  if (start.height == poses_.last().height) return;
  require(kite_player_remove(world_.get(), player_));
  poses_ = Poses(take_.hz);
  poses_.add(start);
  add_player();
  update_followers({}, 0);
}

void Runner::update_followers(const Setup& before, double blend) {
  for (const auto& [number, preset] : before.presets) {
    if (!setup_.presets.contains(number))
      require(kite_follower_remove(world_.get(), followers_.extract(number).mapped()));
  }
  for (const auto& [number, preset] : setup_.presets) {
    if (!before.presets.contains(number)) {
      require(kite_follower_add(world_.get(), player_, preset.to_library().get(), &followers_[number]));
    } else if (preset != before.presets.at(number)) {
      require(kite_follower_blend_preset(world_.get(), followers_[number], preset.to_library().get(), blend));
    }
  }
}

void Runner::replay_game(std::shared_ptr<const Capture> capture, bool is_in_its_level) {
  take_.capture = capture;
  if (is_in_its_level) host_.use_routes_of(capture);
  host_.add_scenery(std::move(capture), take_.start_time);
}

void Runner::step_alone(const PlayerFrame& player, double time) {
  const double dt = 1 / take_.hz;
  kite_player_pose pose = poses_.latest();
  host_.add_attention(pose, player, time);
  require(kite_player_set_pose(world_.get(), player_, &pose));
  host_.begin_step(followers_, time, dt);
  require(kite_world_step(world_.get(), dt));
  host_.end_step(followers_, dt);
  log_events();
}

void Runner::step_with_game(GameFeed& feed, double time) {
  while (feed.is_behind(time)) {
    feed.step(followers_, host_);
    log_events();
  }
}

Frame Runner::step_unrecorded(const PlayerFrame& player) {
  Frame frame = next_frame(player);
  fresh_events_.clear();
  return frame;
}

Frame Runner::next_frame(const PlayerFrame& player) {
  const std::size_t tick = ticks_run_++;
  const double time = take_.time_of(tick);
  if (tick == 0 && take_.capture) player_ = feed_.emplace(take_.capture, world_.get(), setup_, followers_).player();
  if (feed_ && !feed_->has(tick, player)) {
    feed_->end(followers_);
    feed_.reset();
  }
  Frame frame{feed_ ? player : host_.placed(player, tick > 0 ? &poses_.last() : nullptr, time, 1 / take_.hz), {}};
  if (tick > 0) {
    poses_.add(frame.player);
    feed_ ? step_with_game(*feed_, time) : step_alone(frame.player, time);
  }
  frame.followers.reserve(followers_.size());
  for (const auto& [number, id] : followers_) {
    const kite_animation animation = read_follower(kite_follower_get_animation, world_.get(), id);
    kite_body body = read_follower(kite_follower_get_body, world_.get(), id);
    if (feed_) body.position = to_c(to_vec(body.position) - to_vec(body.velocity) * (feed_->time() - time));
    frame.followers.push_back({number, animation.gait, body, read_follower(kite_follower_explain, world_.get(), id),
                               host_.is_crossing(id) || (feed_ && feed_->carries(id)),
                               wrap_degrees(animation.gaze - body.facing)});
  }
  return frame;
}

void Runner::step(const PlayerFrame& player) {
  take_.append(next_frame(player));
  take_.events.insert(take_.events.end(), fresh_events_.begin(), fresh_events_.end());
  fresh_events_.clear();
  const std::size_t last_keyframe = take_.keyframes.empty() ? 0 : take_.keyframes.back().tick;
  if (take_.size() / kBlockTicks > (last_keyframe + 1) / kBlockTicks && !host_.is_busy() && !feed_) add_keyframe();
}

void Runner::add_keyframe() {
  std::size_t length = 0;
  require(kite_world_save(world_.get(), nullptr, 0, &length));
  std::string state(length, '\0');
  require(kite_world_save(world_.get(), state.data(), length, &length));
  take_.keyframes.push_back({take_.last_tick(), keyframe_stash_.keep(compress(state)), player_, followers_});
}

void Runner::log_events() {
  const kite_event* events = nullptr;
  std::size_t count = 0;
  require(kite_world_events(world_.get(), &events, &count));
  for (const kite_event& event : std::span(events, count)) {
    // The rest are for animators, and frames hold the gait.
    if ((event.type > KITE_EVENT_CONTACT && event.type < KITE_EVENT_LINK) || event.type == KITE_EVENT_STOPPING)
      continue;
    const auto owner =
        std::ranges::find_if(followers_, [&](const auto& entry) { return entry.second == event.follower; });
    if (owner == followers_.end()) throw UserError(tr("its parts do not fit together"));  // a capture's
    fresh_events_.push_back({take_.size(), owner->first, event.type, event.from, event.to, event.reason});
  }
}

}  // namespace kite::lab
