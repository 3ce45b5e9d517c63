#include "sandbox/figures/body_track.hpp"

#include <algorithm>

#include "lab/take/capture.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kLongestTickMove = 5;  // m; any more is a jump to another place

struct Reading {
  BodyState state;
  bool jumped = false;
  bool is_carried = false;  // by the game, so its velocity does not say how it moves
};

// `read(frame)` gives an optional Reading.
template <typename Read>
BodyTrack track_in(const Take& take, Read read) {
  return [&take, read](double time) -> std::optional<BodyState> {
    const double ticks = (time - take.start_time) * take.hz;
    if (take.size() == 0) return std::nullopt;
    const double held = std::clamp(ticks, 0.0, static_cast<double>(take.last_tick()));
    const auto next = static_cast<std::size_t>(std::max(0.0, std::ceil(held - 1e-6)));
    const double back = static_cast<double>(next) - held;
    const std::optional<Reading> to = read(take.frame(next));
    if (!to || ticks < -1e-6) return to && ticks > -1 ? std::optional(to->state) : std::nullopt;
    if (next == 0 || to->jumped || (back < 1e-6 && !to->is_carried)) return to->state;
    const std::optional<Reading> from = read(take.frame(next - 1));
    if (!from) return to->state;
    const Vec move = to->state.place.position - from->state.place.position;
    if (glm::length(move) > kLongestTickMove) return to->state;
    return BodyState{between(to->state.place, from->state.place, back),
                     to->is_carried ? move * take.hz : glm::mix(to->state.velocity, from->state.velocity, back),
                     blend_degrees(to->state.facing, from->state.facing, back),
                     std::lerp(to->state.neck, from->state.neck, back)};
  };
}

}  // namespace

BodyTrack player_track(const Take& take) {
  return track_in(take, [](const Frame& frame) {
    const PlayerFrame& player = frame.player;
    return std::optional(Reading{{player.place(), player.velocity, player.facing}, player.teleported});
  });
}

BodyTrack follower_track(const Take& take, int number) {
  return track_in(take, [number](const Frame& frame) -> std::optional<Reading> {
    const FollowerFrame* follower = frame.find(number);
    if (follower == nullptr) return std::nullopt;
    return Reading{
        {follower->place(), follower->velocity(), follower->body.facing, follower->neck}, false, follower->is_crossing};
  });
}

BodyTrack walker_track(const Walker& walker) {
  return [&walker](double time) {
    const kite_person person = walker_at(walker, time);
    return std::optional(BodyState{to_place(person.place), to_vec(person.velocity), heading(to_vec(person.velocity))});
  };
}

BodyTrack passer_track(const Capture& capture, int who) {
  return [&capture, who](double time) -> std::optional<BodyState> {
    const std::vector<Capture::Passer> people = capture.people_at(time);
    const auto found = std::ranges::find(people, who, &Capture::Passer::who);
    if (found == people.end()) return std::nullopt;
    return BodyState{to_place(found->person.place), to_vec(found->person.velocity), found->facing};
  };
}

BodyTrack standing_track(Vec position, double facing) {
  return [position, facing](double /*time*/) { return std::optional(BodyState{{position}, {}, facing}); };
}

}  // namespace kite::sandbox
