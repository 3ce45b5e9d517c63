#include "follow/capture/history.hpp"

#include <bit>
#include <cmath>

#include "follow/capture/people_nearby.hpp"
#include "follow/world/explain.hpp"
#include "follow/world/step.hpp"

namespace kite::follow {
namespace {

constexpr double kWhyInterval = 1.0 / 3;  // s. An explanation costs about as much as a step

std::uint8_t seat_of(const Follower& follower) { return static_cast<std::uint8_t>(follower.seat.number); }
std::uint32_t bit_of(const Follower& follower) { return 1U << seat_of(follower); }

void add_whys(Reel& reel, const World& world, const Party& party) {
  if (reel.whys.room_left() < party.size) return;
  for (const Follower* follower : party.members())
    reel.whys.add() = {world.time, seat_of(*follower), explain(world, *follower)};
}

void add_event(Reel& reel, const World& world, const Follower& follower, const kite_event& event) {
  // The rest are for animators, and bodies hold the gait.
  if ((event.type > KITE_EVENT_CONTACT && event.type < KITE_EVENT_LINK) || event.type == KITE_EVENT_STOPPING) return;
  if (reel.events.room_left() > 0) reel.events.add() = {world.time, seat_of(follower), event};
  if (reel.whys.room_left() > 0) reel.whys.add() = {world.time, seat_of(follower), explain(world, follower)};
}

void set_slip(row::Body& row, const Stance& asked, const Stance& reported, const Frame& frame) {
  const Vec slip = frame.vector_out(reported.position - asked.position);
  const Vec drag = frame.vector_out(reported.velocity - asked.velocity);
  row.slip_x = static_cast<float>(slip.x);
  row.slip_y = static_cast<float>(slip.y);
  row.slip_vx = static_cast<float>(drag.x);
  row.slip_vy = static_cast<float>(drag.y);
  row.slip_facing = static_cast<float>(wrapped(reported.facing - asked.facing));
}

// The player is seen between the poses of two steps. With both of them kept, a redraw sees just what the game saw.
bool is_round_a_glance(double start, double dt) { return on_the_clock(start + 2 * dt, kGlance) > start + kSameMoment; }

}  // namespace

History::History(const Party& party, double seconds)
    : seconds_(seconds), ring_(static_cast<std::size_t>(std::ceil(seconds / row::kReelSeconds)) + 1) {
  make_room_for(party.size);
}

void History::make_room_for(std::size_t followers) {
  for (Reel& reel : ring_) reel.make_room_for(followers);
}

void History::begin_reel(const World& world, const Party& party) {
  reel_ = &ring_[begun_++ % ring_.size()];
  reel_->clear();
  reel_->start.take(world, party);
  reel_ends_at_ = world.time + row::kReelSeconds - kSameMoment;
  why_due_at_ = kLongAgo;
}

void History::note_event(const World& world, const Follower& follower, const kite_event& event) {
  if (begun_ > 0) add_event(*reel_, world, follower, event);
}

void History::note_step(const World& world, const Party& party, double dt) {
  const double now = world.time;
  const bool is_new_reel = begun_ == 0 || now >= reel_ends_at_;
  if (is_new_reel) begin_reel(world, party);
  const double allowed = static_cast<double>(Reel::kSpareSteps) + (now - reel_->start.time) * (1 / row::kShortestStep);
  const double room = allowed - static_cast<double>(reel_->steps.size());
  const bool is_due = room > (is_round_a_glance(now, dt) ? 0 : Reel::kStepsRoundAGlance) || party.given.teleported;
  if (party.is_asleep && !is_new_reel) {
    has_skipped_ = false;
    return;
  }
  if (!is_due || reel_->steps.room_left() == 0) {
    has_skipped_ = true;
    return;
  }
  add_step(*reel_, world, party, dt);
  has_skipped_ = false;
  has_asked_ = was_handed_over_ = 0;
  if (now < why_due_at_) return;
  why_due_at_ = now + kWhyInterval;
  add_whys(*reel_, world, party);
}

void History::note_people(World& world, const Party& party, double dt) {
  if (is_anyone_about(*reel_, world)) note_people_nearby(*reel_, world, party, dt);
  reel_->steps.fetch_ahead(1);
  reel_->bodies.fetch_ahead(party.size);
}

void History::add_step(Reel& reel, const World& world, const Party& party, double dt) const {
  reel.steps.add() = {world.time, dt, party.given, static_cast<std::uint8_t>(party.size), has_skipped_};
  const Frame& frame = party.frame;
  for (const Follower* follower : party.members()) {
    const Body& body = follower->body;
    const bool is_reported = body.report.is_fresh;
    const Stance shown = is_reported ? shown_stance(body) : Stance{body.position, body.mean_velocity, body.facing, 0};
    const Vec position = frame.out(shown.position);
    const Vec velocity = frame.vector_out(shown.velocity);
    unsigned flags =
        (is_reported ? row::Body::kReported : 0U) | (follower->course.avoiding ? row::Body::kAvoiding : 0U);
    if (body.warped || (was_handed_over_ & bit_of(*follower)) != 0) flags |= row::Body::kWarped;
    if (body.is_lent) flags |= row::Body::kLent | (follower->is_taken() ? row::Body::kTaken : 0U);
    row::Body& row = reel.bodies.add() = {position.x,
                                          position.y,
                                          static_cast<float>(body.height + frame.height),
                                          static_cast<float>(frame.facing_out(shown.facing)),
                                          static_cast<float>(frame.facing_out(follower->gaze.heading)),
                                          static_cast<float>(velocity.x),
                                          static_cast<float>(velocity.y),
                                          0,
                                          0,
                                          0,
                                          0,
                                          0,
                                          seat_of(*follower),
                                          body.gait,
                                          static_cast<std::uint8_t>(flags)};
    if ((has_asked_ & bit_of(*follower)) != 0) set_slip(row, asked_[row.seat], shown, frame);
  }
}

void History::note_route(const row::Route& route, const Directions& found) {
  if (begun_ == 0 || reel_->routes.room_left() == 0 || reel_->corners.room_left() < route.corners) return;
  reel_->routes.add() = route;
  for (const Corner& corner : std::span(found.corners).first(route.corners))
    reel_->corners.add() = {to_c(corner.place), row::Id::of(corner.link)};
}

void History::note_call(const row::Call& call, const Parameters* values, std::span<const kite_place> via) {
  if (begun_ == 0) return;
  // A game may well give the same preset on every frame.
  std::size_t value = reel_->values.size();
  for (auto last = reel_->calls.rbegin(); call.kind == row::Call::kPreset && last != reel_->calls.rend(); ++last) {
    if (last->kind > row::Call::kPreset) continue;
    --value;
    if (last->seat != call.seat) continue;
    if (last->seconds == call.seconds && reel_->values[value] == *values) return;
    break;
  }
  reel_->calls.reserve(std::bit_ceil(reel_->calls.size() + 1));  // so that a call never lacks what goes with it
  if (values != nullptr) reel_->values.push_back(*values);
  reel_->via.insert(reel_->via.end(), via.begin(), via.end());
  reel_->calls.push_back(call);
}

void History::note_asked(const Follower& follower) {
  const Body& body = follower.body;
  if (body.report.is_fresh && (has_asked_ & bit_of(follower)) != 0) return;
  has_asked_ |= bit_of(follower);
  asked_[seat_of(follower)] = {body.position, body.mean_velocity, body.facing, body.height};
}

void History::note_handed_over(const Follower& follower) { was_handed_over_ |= bit_of(follower); }

std::vector<const Reel*> History::reels() const {
  std::vector<const Reel*> found;
  for (std::size_t index = begun_ - std::min(begun_, ring_.size()); index < begun_; ++index)
    found.push_back(&ring_[index % ring_.size()]);
  return found;
}

std::unique_ptr<Reel> History::ending(const World& world, const Party& party) const {
  auto reel = std::make_unique<Reel>();
  reel->make_room_for(party.size);
  for (const kite_event& event : world.events.all()) {
    const Follower* follower = world.followers.find(event.follower);
    if (follower != nullptr && follower->party == index_of(party.id)) add_event(*reel, world, *follower, event);
  }
  add_step(*reel, world, party, 0);
  add_whys(*reel, world, party);
  return reel;
}

void Histories::keep(const Party& party, double seconds) {
  const std::size_t index = index_of(party.id);
  if (const History* old = of(index); (old != nullptr ? old->seconds() : 0) == seconds) return;
  by_party_.resize(std::max(by_party_.size(), index + 1));
  if (seconds > 0) kept_.reserve(kept_.size() + 1);
  by_party_[index] = seconds > 0 ? std::make_unique<History>(party, seconds) : nullptr;
  std::erase(kept_, party.id);
  if (seconds > 0) kept_.push_back(party.id);
}

void Histories::step(World& world, double dt) {
  if (is_empty()) return follow::step(world, dt);
  for (const kite_event& event : world.events.all()) {
    const Follower* follower = world.followers.find(event.follower);
    if (History* history = follower != nullptr ? of(follower->party) : nullptr)
      history->note_event(world, *follower, event);
  }
  if (dt == 0) return follow::step(world, dt);
  for (const kite_player_id id : kept_) by_party_[index_of(id)]->note_step(world, world.parties[index_of(id)], dt);
  follow::step(world, dt);
  for (const kite_player_id id : kept_) by_party_[index_of(id)]->note_people(world, world.parties[index_of(id)], dt);
}

void Histories::note_new_ground(const World& world) const {
  for (const kite_player_id id : kept_) of(index_of(id))->note_call({world.time, row::Call::kNewGround});
}

void Histories::start_again(const World& world) {
  for (const kite_player_id id : kept_) {
    if (const Party* party = world.parties.find(id)) of(index_of(id))->make_room_for(party->size);
  }
  for (const kite_player_id id : kept_) {
    of(index_of(id))->forget();
    if (world.parties.find(id) == nullptr) by_party_[index_of(id)].reset();
  }
  std::erase_if(kept_, [&](kite_player_id id) { return of(index_of(id)) == nullptr; });
}

}  // namespace kite::follow
