// The sandbox in a real X11 window under Xvfb, worked by xdotool's keys and mouse.
#pragma once

#include <gtest/gtest.h>

#include "sandbox/app.hpp"
#include "sandbox/session/marks.hpp"
#include "sandbox/workspace/at_stake.hpp"
#include "sandbox/workspace/launch.hpp"
#include "support/scratch.hpp"

namespace kite::test {

class RealWindow : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  // Frames of 1/20 s each, however long they really take.
  void pass(double seconds);
  void xdotool(const std::string& arguments);
  // `share` is from the control's left edge to its right.
  void point_at(const std::string& landmark, float share = 0.5F);
  void point_at_ground(lab::Vec point);
  void click(const std::string& landmark, float share = 0.5F);
  // Each in turn.
  void click_through(std::initializer_list<const char*> landmarks);
  void type_and_enter(const std::string& text);

  // Ends this sandbox, and starts another with the same settings.
  void relaunch(const lab::Path& settings = {});

  sandbox::Session& session() { return work->session; }
  const lab::PlayerFrame& player() { return session().moment.take().frame(session().moment.tick()).player; }
  double value(const std::string& key) { return work->party.preset().get(key); }

  Scratch scratch;
  std::unique_ptr<sandbox::Workspace> work;
  std::unique_ptr<sandbox::App> app;

 private:
  std::string server_;  // its process id
};

}  // namespace kite::test
