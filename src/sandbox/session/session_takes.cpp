// The session's takes: starting them, keeping them, marking them, and taking over from them.
#include <fmt/format.h>

#include <algorithm>

#include "lab/take/trace_file.hpp"
#include "sandbox/session/session.hpp"

namespace kite::sandbox {

using namespace lab;

std::shared_ptr<KeptTake> Session::keep(KeptTake take) {
  constexpr std::ptrdiff_t kMostUnaskedFor = 8;
  kept_.push_back(std::make_shared<KeptTake>(std::move(take)));
  if (std::ranges::count(kept_, false, &KeptTake::is_unsaved) > kMostUnaskedFor)
    kept_.erase(std::ranges::find(kept_, false, &KeptTake::is_unsaved));
  return kept_.back();
}

void Session::replace_live_take(const std::function<void()>& replace) {
  note_edits();
  std::optional<KeptTake> old;
  if (stage.was_driven() || live_is_unsaved_)
    old = KeptTake{stage.take(), stage.take_number(), stage.level().id(), live_is_unsaved_};
  replace();
  if (old) keep(std::move(*old));
  is_recording_ = live_is_unsaved_ = paused = false;
  show(nullptr, stage.take().last_tick());
}

void Session::drive() {
  tour_.clear();
  go_live();
  stage.take_over();
}

// Taking over needs the run simulated up to the playhead. Hours of that go on between frames instead.
void Session::refuse_a_long_wait() const {
  constexpr double kMostAtOnce = 600;  // s of the take
  if (!replayed_) return;
  const Take& source = original();
  const bool is_what_if = comparison.has_what_if();
  const auto needed = static_cast<double>(is_what_if ? source.size() : tick_);
  const double done =
      is_what_if ? needed * comparison.what_if().progress(source) : static_cast<double>(keyframe_tick(source, tick_));
  if (!is_busy() || needed - done <= kMostAtOnce * source.hz) return;
  throw UserError(fmt::format(
      "this take is still being simulated, and is {:.0f}% ready to be taken over here; it goes fastest while paused",
      100 * done / needed));
}

void Session::take_over_here() {
  if (!replayed_ && tick_ == stage.take().last_tick()) return drive();
  refuse_a_long_wait();
  LevelDocument level = stage.level();
  if (replayed_ && replayed_->level_id != level.id() && *setup().level != *level.level()) {
    if (level.is_modified())
      throw UserError("this take is in another level; save or undo your changes to the open one before taking over");
    level = LevelDocument(setup().level);
  }
  // Someone else's recording goes on with its own party, unless that would cost the designer's changes.
  Party party = stage.party();
  const auto would_lose = [&](const auto& member) {
    const PresetDocument& own = member.second.at(party.context);
    const auto shown = setup().presets.find(member.first);
    return own.would_lose_changes_to(shown != setup().presets.end() ? shown->second : own.saved());
  };
  if (replayed_ && replayed_->number < 0 && !shows_own_values() && std::ranges::none_of(party.members, would_lose)) {
    party.grow_to(static_cast<int>(setup().presets.size()), 0);
    for (const auto& [number, preset] : setup().presets) {
      if (party.members.contains(number)) party.member(number) = PresetDocument({{}, preset, {}, {}});
    }
  }
  // An opened recording's preview may have begun from a guess, which a replay could not repeat.
  const auto without_limit = [] { return true; };
  while (replayed_ && comparison.has_what_if() && comparison.what_if().progress(original()) < 1)
    work(without_limit, without_limit);
  Runner runner = resume_at(take(), tick_);
  runner.take().marks = original().marks;
  std::erase_if(runner.take().marks, [&](const Mark& mark) { return mark.tick > tick_; });
  const bool keeps_recording = is_recording_ && !replayed_;
  tour_.clear();
  replace_live_take([&] {
    stage.set_party(std::move(party));
    stage.take_over(std::move(runner), std::move(level));
  });
  is_recording_ = live_is_unsaved_ = keeps_recording;
}

void Session::bid(Bidding bidding, std::optional<Place> place) {
  if (acting_) return;
  take_over_here();
  const Frame frame = stage.take().frame(tick_);
  if (!place) place = place_ahead(bidding, frame.player, LevelAt(navigator(), time()));
  for (const GiveOrder& order : orders_for(bidding, *place, frame, stage.selected_member(), bids_all))
    stage.give(order);
}

void Session::enter(LevelDocument level) {
  tour_.clear();
  replace_live_take([&] { stage.enter(std::move(level)); });
}

void Session::play(RunPlan plan) {
  tour_.clear();
  replace_live_take([&] { stage.play(std::move(plan)); });
}

void Session::play_tour(const std::vector<Path>& scenarios) {
  tour_ = scenarios;
  tour_index_ = 0;
  if (!tour_.empty()) play_tour_stop();
}

void Session::skip_in_tour() {
  if (tour_.empty()) return;
  tour_index_ = (tour_index_ + 1) % tour_.size();
  play_tour_stop();
}

void Session::play_tour_stop() {
  RunOptions options;
  options.scenario = to_text(tour_[tour_index_]);
  replace_live_take([&] { stage.play(plan_run(options, [](const std::string& /*warning*/) {})); });
}

void Session::start_recording() {
  tour_.clear();
  replace_live_take([&] { stage.restart(); });
  is_recording_ = live_is_unsaved_ = true;
}

void Session::stop_recording() {
  live_is_unsaved_ = true;
  replace_live_take([&] { stage.restart(); });
  show(kept_.back(), kept_.back()->take.last_tick());
  paused = true;
}

void Session::replay() {
  if (is_recording_) stop_recording();
  seek(is_looping_ ? range().first : 0);
  paused = false;
}

void Session::open_recording(Take take, bool is_unsaved) {
  note_edits();
  show(keep({std::move(take), -++takes_opened_, 0, is_unsaved, true}), 0);
  paused = false;
}

void Session::show_kept(std::size_t index) {
  note_edits();
  show(kept_.at(index), 0);
  paused = false;
}

bool Session::show_unsaved_take() {
  if (shown_take_is_unsaved()) return true;
  const auto found = std::ranges::find(kept_, true, &KeptTake::is_unsaved);
  if (found != kept_.end()) show(*found, 0);
  if (found == kept_.end() && live_is_unsaved_) go_live();
  return shown_take_is_unsaved();
}

void Session::act_the_companion() {
  const TickRange ticks = range();
  const Frame start = original().frame(ticks.first);
  if (ticks.last == ticks.first || start.followers.empty())
    throw UserError("drive or open a take first, for a player to follow");
  const FollowerFrame& from = *stage.selected_in(start);
  PlayerFrame body;
  body.position = from.position();
  body.velocity = from.velocity();
  body.facing = from.body.facing;
  Acting acting{original(), {ticks.first + 1, ticks.last}, PlayerModel(body), stage.document().preset};

  Take take;
  take.hz = original().hz;
  take.title = kActedTitle;
  take.commands = {{0, SetLevel{original().setup_at(ticks.first).level}}, {0, AddFollower{0, acting.preset}}};
  take.append({start.player, {watched_follower(0, body, start.player, acting.preset)}});
  note_edits();
  show(keep({std::move(take), -++takes_opened_, 0, true}), 0);
  acting_ = std::move(acting);
  paused = true;  // until the designer is ready
}

void Session::act_next_tick() {
  if (!acting_) return;
  Acting& acting = *acting_;
  Take& take = replayed_->take;
  const PlayerFrame player = acting.source.frame(acting.ticks_left.first++).player;
  const PlayerFrame& body = acting.body.step({input_.velocity, input_.turn}, stage.own_tuning(), 1 / take.hz,
                                             LevelAt(navigator(), take.time_of(take.last_tick())));
  take.append({player, {watched_follower(0, body, player, acting.preset)}});
  ++tick_;
  if (acting.ticks_left.first <= acting.ticks_left.last) return;
  acting_.reset();
  paused = true;
}

std::vector<Mark>& Session::marks_to_edit() {
  (replayed_ ? replayed_->is_unsaved : live_is_unsaved_) = true;
  return replayed_ ? replayed_->take.marks : stage.marks();
}

void Session::set_mark(const Mark& mark) {
  remove_mark(mark.tick);
  std::vector<Mark>& marks = marks_to_edit();
  marks.insert(std::ranges::lower_bound(marks, mark.tick, {}, &Mark::tick), mark);
}

void Session::remove_mark(std::size_t tick) {
  std::erase_if(marks_to_edit(), [&](const Mark& mark) { return mark.tick == tick; });
}

}  // namespace kite::sandbox
