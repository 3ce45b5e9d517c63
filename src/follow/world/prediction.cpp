#include "follow/world/prediction.hpp"

#include <algorithm>
#include <optional>

#include "follow/math/angles.hpp"
#include "follow/navigate/slide.hpp"
#include "follow/sense/observe.hpp"
#include "follow/sense/pose_filter.hpp"
#include "follow/world/step.hpp"

namespace kite::follow {
namespace {

Stance stance_of(const Body& body) { return {body.position, body.velocity, body.facing, body.height}; }

// Friends carry on as they are, and so does the player, once their manoeuvre is done.
class Rehearsal {
 public:
  Rehearsal(World& world, const Follower& follower)
      : level_(world.level.without_routes()),
        party_(world.parties[follower.party]),
        now_(world.time),
        stage_{world, level_, events_, world.time} {
    for (std::size_t seat = 0; seat < party_.size; ++seat) {
      const bool is_soloist = party_.seats[seat] == &follower;
      Follower& copy = *(party_.seats[seat] = &members_[seat].emplace(*party_.seats[seat]));
      if (is_soloist) stage_.soloist = soloist_ = &copy;
      if (!is_soloist) copy.body.acceleration = copy.body.jerk = kZero;
    }
    if (follower.order.kind == KITE_ORDER_LEAD) soloist_->escort = &escort_.emplace(*follower.escort);
    if (escort_) escort_->request.is_pending = false;
    soloist_->way.asking = false;
    soloist_->way.asked_at = kNever;
    soloist_->body.report = {};

    Player& player = party_.player;
    velocity_ = player.moving ? player.now.velocity : kZero;
    manoeuvre_ = player.moving ? player.manoeuvre : Manoeuvre{};
    party_.pose.position = player.posed.position;
    party_.pose.teleported = false;
    party_.pose.has_velocity = true;
    restart_filter(player.filter, {player.posed.position, velocity_}, now_);
  }

  Stance play_for(double dt) {
    const bool was_moving = party_.player.moving;
    move_player(dt);
    const bool has_looked = observe(party_.player, party_.pose, now_, now_ + dt);
    if (!party_.is_asleep) play(stage_, party_, {now_, dt, has_looked, was_moving});
    now_ += dt;
    soloist_->body.mean_velocity = soloist_->body.velocity;
    return stance_of(soloist_->body);
  }

 private:
  void move_player(double dt) {
    Pose& pose = party_.pose;
    const Vec stride = velocity_ * dt + manoeuvre_.drift(dt);
    const double spent = std::min(dt, manoeuvre_.seconds);
    velocity_ += manoeuvre_.acceleration * spent;
    manoeuvre_.seconds -= spent;
    const Slide slid = slide({level_, party_.frame, *soloist_}, {pose.position, velocity_, pose.height}, stride,
                             0.3 * party_.player.acuity.radius);
    pose.camera_position += slid.position - pose.position;
    pose.position = slid.position;
    pose.height = slid.height;
    pose.velocity = velocity_ = slid.velocity;
  }

  Level level_;
  EventLog events_;  // with no room, so it keeps none
  Party party_;
  double now_;
  Stage stage_;
  std::array<std::optional<Follower>, KITE_MAX_FOLLOWERS> members_;
  std::optional<Escort> escort_;
  Follower* soloist_ = nullptr;
  Vec velocity_{};
  Manoeuvre manoeuvre_;
};

}  // namespace

Prediction::Prediction(World& world, const Follower& follower, double seconds) {
  samples_[count_++] = stance_of(follower.body);
  if (follower.body.is_lent || world.parties[follower.party].is_asleep) return;
  Rehearsal rehearsal(world, follower);
  while (count_ < samples_.size() && static_cast<double>(count_ - 1) * kInterval < seconds - kSameMoment)
    samples_[count_++] = rehearsal.play_for(kInterval);
}

Stance Prediction::at(double seconds) const {
  const auto index = std::min(static_cast<std::size_t>(seconds / kInterval), count_ - 1);
  const Stance& from = samples_[index];
  const double time = seconds - static_cast<double>(index) * kInterval;
  if (index + 1 == count_) return {from.position + from.velocity * time, from.velocity, from.facing, from.height};
  const Stance& to = samples_[index + 1];
  const double share = time / kInterval;
  const Vec bow = (from.velocity - to.velocity) * (0.5 * time * (1 - share));
  return {mix(from.position, to.position, share) + bow, mix(from.velocity, to.velocity, share),
          wrapped(from.facing + wrapped(to.facing - from.facing) * share), mix(from.height, to.height, share)};
}

}  // namespace kite::follow
