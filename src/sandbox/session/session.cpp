#include "sandbox/session/session.hpp"

#include <algorithm>
#include <utility>

#include "sandbox/language/language.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

TickRange ticks_on_show(const Transport& transport, TickRange plotted) {
  constexpr double kTrail = 8;      // s
  constexpr double kFurthest = 60;  // s from the playhead; wider views fill in as the exact run gets there
  const Take& source = transport.take();
  const std::size_t tick = transport.tick();
  const auto before_playhead = [&](double seconds) { return tick - std::min(tick, source.ticks_in(seconds)); };
  TickRange shown{std::min(plotted.first, before_playhead(kTrail)), std::max(plotted.last, tick)};
  if (transport.is_looping())
    shown = {std::min(shown.first, transport.range().first), std::max(shown.last, transport.range().last)};
  return {std::max(shown.first, before_playhead(kFurthest)),
          std::min({shown.last, tick + source.ticks_in(kFurthest), source.last_tick()})};
}

}  // namespace

Session::Session(double hz, ProjectDocument& project) : stage(hz, project, selection), project_(project) {
  project.on_change = [this](const ProjectDocument::Change& change) { follow(change); };
}

void Session::follow(const ProjectDocument::Change& change) {
  selection.context = std::min(selection.context, project_->contexts.size() - 1);
  const int level = project_->level.id();
  const bool is_another_level = level != change.before.level.id() && level != stage.played_in();
  stage.note_change();
  if (is_another_level) return enter();
  if (!moment.is_reviewing()) return stage.catch_up();
  what_if.follow(change, project_, selection.context, library.shown() ? library.shown()->level_id : stage.played_in());
}

void Session::switch_context(std::size_t context) {
  constexpr double kBlend = 1.5;  // s
  if (context == selection.context || context >= project_->contexts.size()) return;
  const std::size_t before = std::exchange(selection.context, context);
  stage.note_change(kBlend);
  if (!moment.is_reviewing()) return stage.catch_up();
  what_if.follow_context(project_, before, context);
}

void Session::advance(double seconds, const PlayerInput& input) {
  const bool steers = input.velocity != Vec(0) || input.turn != 0 || input.dash > 0 || input.teleport > 0;
  const bool steered = input_.velocity != Vec(0) || input_.turn != 0;
  // Only a fresh touch takes over, so that pausing with a key still held does pause.
  const bool takes_over = steers && !steered;
  const PlayerInput waiting = std::exchange(input_, input);
  input_.dash = std::max(input.dash, waiting.dash);
  input_.teleport = std::max(input.teleport, waiting.teleport);
  if (takes_over && acting_) transport.paused = false;
  if (takes_over && !acting_) take_over_here();
  transport.advance(seconds, [this] { next_tick(); });
}

void Session::next_tick() {
  if (transport.go_on()) {
    // Running on would drop the what-if, so that takes another press of Play.
    if (moment.is_live() && comparison.has_what_if()) transport.paused = true;
  } else if (acting_) {
    acting_->add_tick(library.shown()->take, input_, project_->player, moment.navigator());
    transport.go_on();
    transport.paused = acting_->is_over();
    if (transport.paused) acting_.reset();
  } else if (library.shown()) {
    transport.paused = true;
  } else if (!stage.has_ended()) {
    what_if.end_review();
    stage.tick(input_);
    input_.dash = input_.teleport = 0;
    transport.go_on();
  } else if (is_recording_) {
    toggle_recording();
  } else if (tour_.is_on()) {
    skip_in_tour();
  } else {
    replace_live_take([&] { stage.restart(); });
  }
}

void Session::step(int ticks) {
  if (ticks < 0) transport.seek(transport.tick() - std::min(transport.tick(), static_cast<std::size_t>(-ticks)));
  for (; ticks > 0; --ticks) next_tick();
  transport.paused = true;
}

void Session::toggle_pause() {
  transport.paused = !transport.paused;
  if (!transport.paused && library.shown() && !acting_ && !transport.is_looping() && transport.is_at_end())
    transport.seek(0);
}

void Session::replay() {
  if (is_recording_) toggle_recording();
  transport.seek(transport.is_looping() ? transport.range().first : 0);
  transport.paused = false;
}

void Session::work(const Budget& for_shown, const Budget& for_the_rest) {
  comparison.work_on(ticks_on_show(transport, comparison.plotted), moment.original(), for_shown);
  comparison.work_on_the_rest(moment.original(), for_the_rest);
  library.find_keyframes(for_the_rest);
  if (waits_to_take_over_ != transport.tick() || !transport.paused) waits_to_take_over_.reset();
  if (waits_to_take_over_) take_over_here();
}

void Session::load(SharedTake kept, std::size_t tick) {
  transport.load(kept ? kept->take : stage.take(), tick);
  library.show(std::move(kept));
  what_if.end_review();
  moment.forget();
  acting_.reset();
  waits_to_take_over_.reset();
  comparison.start_again();
}

void Session::replace_live_take(const std::function<void()>& replace) {
  std::optional<KeptTake> old;
  if (stage.was_driven() || stage.is_unsaved)
    old = KeptTake{stage.take(), stage.take_number(), stage.played_in(), stage.is_unsaved};
  replace();
  if (old) library.keep(std::move(*old));
  is_recording_ = stage.is_unsaved = transport.paused = false;
  load(nullptr, stage.take().last_tick());
}

void Session::go_live() {
  if (library.shown()) load(nullptr, 0);
  what_if.end_review();
  transport.seek(stage.take().last_tick());
  transport.stop_looping();
  transport.paused = false;
  stage.catch_up();
}

void Session::drive() {
  tour_ = {};
  go_live();
  stage.take_over();
}

// Taking over needs the run simulated up to the playhead. An opened recording's preview may have begun from a guess,
// which a replay could not repeat, so its what-if is needed whole.
double Session::share_ready_to_take_over() const {
  constexpr double kMostAtOnce = 30;  // s of the take
  const Take& source = moment.original();
  if (!library.shown()) return 1;
  if (comparison.has_what_if()) return comparison.what_if().progress(source);
  const std::size_t done = keyframe_tick(source, moment.tick());
  if (!library.needs_keyframes() || moment.tick() - done <= source.ticks_in(kMostAtOnce)) return 1;
  return static_cast<double>(done) / static_cast<double>(moment.tick());
}

std::optional<double> Session::take_over_progress() const {
  return waits_to_take_over_ ? std::optional(share_ready_to_take_over()) : std::nullopt;
}

void Session::adopt_party(const std::map<int, Preset>& recorded) {
  const Party& own = project_->party;
  if (!project_.path().empty() || project_->needs_project_file() || recorded.empty()) return;
  const Preset& first = recorded.begin()->second;
  if (own[0].character.would_lose_changes_to(first)) return;
  if (recorded.size() == 1 && differences(first, project_.preset(0, selection.context)).empty()) return;
  selection.context = 0;
  project_.edit([&](Design& design) {
    design.party.grow_to(static_cast<int>(recorded.size()), 0);
    for (auto& [number, member] : design.party.members) {
      if (recorded.contains(number)) member.character = PresetDocument({{}, recorded.at(number), {}, {}});
    }
  });
}

void Session::take_over_here() {
  if (!library.shown() && transport.is_at_end()) return drive();
  waits_to_take_over_.reset();
  if (share_ready_to_take_over() < 1) {
    transport.paused = true;
    waits_to_take_over_ = transport.tick();
    return;
  }
  const SharedTake kept = library.shown();
  const SharedLevel level = moment.setup().level;
  const int played_in = kept ? kept->level_id : stage.played_in();
  std::optional<LevelDocument> visited;
  if (played_in != project_->level.id() && *level != *project_->level.level())
    visited = played_in == stage.played_in() ? stage.level() : LevelDocument(level);
  Runner runner = resume_at(moment.take(), moment.tick());
  runner.take().marks = moment.original().marks;
  std::erase_if(runner.take().marks, [&](const Mark& mark) { return mark.tick > moment.tick(); });
  if (kept && kept->is_from_elsewhere()) adopt_party(std::map(moment.setup().presets));
  const bool keeps_recording = is_recording_ && !kept;
  tour_ = {};
  replace_live_take([&] { stage.take_over(std::move(runner), std::move(visited)); });
  is_recording_ = stage.is_unsaved = keeps_recording;
}

void Session::enter() {
  tour_ = {};
  replace_live_take([&] { stage.enter(); });
}

void Session::play(RunPlan plan) {
  tour_ = {};
  plan.member_sources.clear();  // the party has taken them, or kept its own
  replace_live_take([&] { stage.play(std::move(plan)); });
}

void Session::play_tour(Tour tour) {
  if (!tour.is_on()) return;
  replace_live_take([&] { stage.play(tour.plan()); });
  tour_ = std::move(tour);
}

void Session::skip_in_tour() {
  if (tour_.is_on()) play_tour({tour_.stops, (tour_.index + 1) % tour_.stops.size()});
}

void Session::show(const SharedTake& kept) {
  load(kept, 0);
  transport.paused = false;
}

void Session::act_the_companion() {
  const TickRange ticks = transport.range();
  const Frame start = moment.original().frame(ticks.first);
  if (ticks.last == ticks.first || start.followers.empty())
    throw UserError(tr("drive or open a take first, for a player to follow"));
  const FollowerFrame& follower = *selection.member_in(start);
  Acting acting(moment.original(), ticks, follower, project_.preset(follower.follower, selection.context));
  load(library.keep_from_elsewhere(acting.new_take(), true, false), 0);
  acting_ = std::move(acting);
  transport.paused = true;  // until the designer is ready
}

void Session::toggle_recording() {
  const bool stops = is_recording_;
  tour_ = {};
  stage.is_unsaved |= stops;
  replace_live_take([&] { stage.restart(); });
  is_recording_ = stage.is_unsaved = !stops;
  if (!stops) return;
  load(library.takes().back(), library.takes().back()->take.last_tick());
  transport.paused = true;
}

}  // namespace kite::sandbox
