// A workspace with no window, just started.
#pragma once

#include <gtest/gtest.h>

#include <utility>

#include "sandbox/session/marks.hpp"
#include "sandbox/workspace/at_stake.hpp"
#include "sandbox/workspace/launch.hpp"
#include "support/scratch.hpp"

namespace kite::test {

class Workbench : public testing::Test {
 protected:
  Workbench() { launch(work, "", {}); }
  void pass(double seconds, lab::Vec velocity = {0, 0}) {
    for (long frame = std::lround(seconds * 50); frame > 0; --frame) session.advance(0.02, {velocity});
  }
  double tau(int follower = 0) const {
    return session.moment.setup().presets.at(follower).get("timing.reaction_delay");
  }
  // Gives whether anything was asked.
  bool go_ahead() {
    const std::optional<sandbox::Question> asked = std::exchange(work.notices.question, std::nullopt);
    if (asked) asked->go_ahead.action();
    return asked.has_value();
  }

  Scratch scratch;
  sandbox::Workspace work{60, scratch / "config/settings.json"};
  sandbox::Session& session = work.session;
  sandbox::Stage& stage = session.stage;
};

}  // namespace kite::test
