// The stages of a step, in the order that step.cpp runs them. Each has a file of its own.
#pragma once

#include <span>

#include "follow/math/angles.hpp"
#include "follow/model/world.hpp"

namespace kite::follow {

// Of the player's speed: a follower eases off for its slot, and never stops.
inline constexpr double kSlowestPace = 0.35;

// One slice of time for one player and their followers.
struct Tick {
  double now;
  double dt;
  double host_dt;  // the whole step that this slice is part of
  Player& player;
  std::span<Follower* const> party;  // by seat
  EventLog& events;
  const Ground& ground;

  // Where the follower will be at `now` if it carries on, which is the time that the player's pose is for.
  Vec here(const Follower& follower) const { return follower.body.position + follower.body.velocity * dt; }
  double gap(const Follower& follower) const { return length(player.now.position - here(follower)); }
  bool waited(double since, double seconds) const { return now - since >= seconds - kTiny; }
};

// observe.cpp: the real-time channel, and the history.
void start_observing(Player& player, const Pose& pose, double now);
void observe(Player& player, const Pose& pose, double now, double dt);

// perceive.cpp: the delayed channel.
void forget_the_past(Follower& follower, const Player& player);
void perceive(Follower& follower, const Tick& tick);
bool is_about_turn(const Perception& view, Vec heading);
bool is_in_view(const Follower& follower);

// choose_state.cpp, with notice.cpp for what ends a rest and settle.cpp for what ends a stroll.
void choose_state(Follower& follower, const Tick& tick);
void notice_cue(Follower& follower, const Tick& tick);
// Whether it sets off for a reason that has nothing to do with the player.
inline bool is_its_own_affair(const kite_reason& cue) {
  return cue.code == KITE_REASON_SLOT_MOVED || cue.code == KITE_REASON_PUSHED;
}
void be_patient(Follower& follower, const Tick& tick);
void begin_settling(Follower& follower, const Tick& tick);
bool has_settled(Follower& follower, const Tick& tick, kite_reason& reason);

// place_slot.cpp and choose_side.cpp
struct SlotOffset {
  double back;  // m behind the player
  double out;   // m to its own side

  double distance() const { return length(Vec(back, out)); }
};
SlotOffset slot_offset(const Follower& follower, double urgency);
void breathe(Follower& follower, const Tick& tick);
inline constexpr double kSideRest = 2.1;  // s between changes of side, where a wall caused either
void choose_side(const Tick& tick);
void swap_sides(const Tick& tick, kite_reason reason);
void place_slot(Follower& follower, const Player& player);
// The same, having first looked at where the earlier seats' slots are.
void place_slot_in_party(Follower& follower, const Tick& tick);
void stand_in_rest_slot(Follower& follower, const Player& player);
void stand_back_from_camera(Follower& follower, Vec camera);

// steer.cpp and walk_trail.cpp: the wanted velocity.
Vec steer(Follower& follower, const Tick& tick);
double catch_up_speed(const Follower& follower, const Tick& tick, double excess);
double stroll_speed(const Follower& follower, double distance);
Vec walk_trail(Follower& follower, const Tick& tick);
double trail_slot(const Follower& follower, const Player& player);
double trail_left(const Follower& follower, const Tick& tick);

// move.cpp, keep_space.cpp and give_room.cpp: from the wanted velocity to motion.
Vec wanted_acceleration(const Follower& follower, double dt);
double acceleration_cap(const Follower& follower, Vec direction);
Vec within_caps(const Follower& follower, Vec acceleration);
void keep_space(const Tick& tick, std::span<Vec> accelerations);
// It leaves them within the caps.
void give_room(const Tick& tick, std::span<Vec> accelerations);
void accelerate(Follower& follower, Vec acceleration, double dt);
void report_contact(Follower& follower, const Tick& tick);

// face.cpp
double facing_error(const Follower& follower);
void face(Follower& follower, const Tick& tick);

// own_body.cpp: for a game that moves the body itself.
void take_report(Follower& follower, const Body& reported);
void note_sliding(Follower& follower, double dt);
void watch_for_stall(Follower& follower, double dt);

// gait.cpp: what animators are told.
Body shown_body(const Follower& follower);
void update_gait(Follower& follower, EventLog& events);

}  // namespace kite::follow
