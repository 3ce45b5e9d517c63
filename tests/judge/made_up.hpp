// Takes whose followers move as a test says, so that the right judgement of them is known.
#pragma once

#include <nlohmann/json.hpp>

#include "lab/check/check.hpp"

namespace kite::test {

struct MadeUp {
  using Course = std::function<lab::Vec(double)>;

  double seconds;
  Course player;
  std::vector<Course> followers;
  lab::Level level = {};
  std::vector<lab::Setting> settings = {};
  // What the followers say of themselves.
  kite_state state = KITE_STATE_IDLE;
  int way = KITE_WAY_FAN;
  double own_max = 5;

  lab::Take take() const {
    lab::Take made;
    lab::Preset preset;
    preset.set(settings);
    made.commands.push_back({0, lab::SetLevel{std::make_shared<lab::Level>(level)}});
    for (int number = 0; number < std::ssize(followers); ++number)
      made.commands.push_back({0, lab::AddFollower{number, preset}});
    for (std::size_t tick = 0; tick <= made.ticks_in(seconds); ++tick) {
      lab::Frame frame;
      frame.player.position = player(made.time_of(tick));
      for (const Course& course : followers) {
        lab::FollowerFrame& follower = frame.followers.emplace_back();
        follower.follower = static_cast<int>(frame.followers.size()) - 1;
        const lab::Vec at = course(made.time_of(tick));
        follower.body.position = {at.x, at.y};
        follower.why.state = state;
        follower.why.way = way;
        follower.why.max_distance = own_max;
      }
      made.append(frame);
    }
    return made;
  }

  // The cases that fail, such as "collision wall".
  std::string faults(const std::string& expectation = R"("basics")") const {
    std::string labels;
    for (const lab::Failure& failure :
         lab::judge(take(), lab::expectations_from_json(lab::Json::array({lab::Json::parse(expectation)}), 1)))
      labels += (labels.empty() ? "" : " ") + (failure.label.empty() ? failure.found : failure.label);
    return labels;
  }
};

inline MadeUp::Course still_at(lab::Vec place) {
  return [=](double) { return place; };
}

}  // namespace kite::test
