#include "sandbox/briefs.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace kite::test {

using namespace lab;

void Briefs::drive(double seconds, Vec velocity) {
  for (long tick = std::lround(seconds * 60); tick > 0; --tick) session().advance(1.0 / 60, {velocity});
}

void Briefs::finish_studies() {
  for (pass(1); work->studies.is_running(); work->work_in_background(0.02))
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  pass(0.2);
}

void Briefs::type_value(const std::string& key, const std::string& text) {
  point_at(key);
  xdotool("keydown ctrl");
  xdotool("click 1");
  xdotool("keyup ctrl");
  type_and_enter(text);
}

void Briefs::search_for(const std::string& words) {
  if (sandbox::landmarks().contains("Clear search")) click("Clear search");
  click("Search");
  type_and_enter(words);
}

void Briefs::name_member(const std::string& name) {
  click("Name and look");
  type_and_enter(name);
}

void Briefs::make_the_guard() {
  click_through({"Level", "Open field"});
  drive(4, {1.5, 0});
  look("tutorial-drive");

  click_through({"Preset", "Bodyguard"});
  name_member("Borin");
  type_value("timing.reaction_delay", "0.7");
  type_value("distance.max", "6");
  type_value("fan.rest_angle", "70");
  click("Values tab");
  search_for("side.");
  click_through({"side.start", "left", "side.keep"});
  search_for("shot");
  click("camera.avoid");
  search_for("motion.");
  type_value("motion.max_accel", "6");
  type_value("motion.max_decel", "7");
  search_for("motion.walk");
  type_value("motion.walk_accel", "1.4");
  click_through({"Camera tab", "Rig", "Far third-person", "Values tab"});
  xdotool("key v");
  drive(6, {1.5, 0});
  look("tutorial-tune");
  xdotool("key v key v");
}

void Briefs::make_the_party() {
  click("Why tab");
  for (const auto& [preset, name] : {std::pair{"Child", "Mia"}, {"Dog", "Rex"}}) {
    click_through({"Add a follower", "Preset", preset});
    name_member(name);
  }
  click_through({"Level", "Town", "Context", "Town"});
  drive(7, {5.5, 0});
  drive(2, {0, 0});
  pass(0.3);
  click_through({"Edit level", "Doorway"});
  point_at_ground({41.9, 0});
  xdotool("click 1");
  click("End editing");
  type_value("distance.min", "1.2");
  xdotool("key v key v");
  drive(3.4, {1.5, 0});
  look("tutorial-party");
  xdotool("key v");
}

void Briefs::check_the_guard() {
  click_through({"Follower 1", "Judge", "Check scenarios...", "Add a check...", "Stays on the left", "Add a check...",
                 "Never crosses the shot"});
}

namespace {

TEST_F(Briefs, AGuardAChildAndADogAreMadeExportedAndBackAfterARestart) {
  make_the_guard();
  EXPECT_TRUE(session().moment.selected_follower()->follows()) << "a letter of his name was taken as an order";
  EXPECT_EQ(session().moment.selected_follower()->why.side, KITE_SIDE_LEFT);
  make_the_party();
  EXPECT_GT(player().position.x, 42.5) << "through the inn's new door";
  check_the_guard();
  click("Export");
  xdotool("key Return");
  xdotool("key ctrl+q");
  click("Save the project");
  pass(0.2);  // one dialog gives way to the next
  xdotool("key Return");
  const std::string saved = scratch.read("party.json");
  EXPECT_EQ(scratch.run("ls export | wc -l").out, "12\n");
  const auto exported = [&](const char* name, const char* key) {
    return open_preset(to_text(scratch / "export" / name), ignore_warning).preset.get(key);
  };
  EXPECT_EQ(exported("borin-explore.json", "motion.walk_accel"), 1.4);
  EXPECT_EQ(exported("borin-combat.json", "side.keep") + exported("borin-sneak.json", "camera.avoid"), 2);
  EXPECT_EQ(exported("rex-town.json", "distance.min"), 1.2);
  EXPECT_EQ(exported("rex-explore.json", "distance.min"), 1.8);

  relaunch();
  EXPECT_EQ(project_file_text(project_of(*work->project), scratch / "party.json"), saved);
  EXPECT_EQ(work->project->checks.size(), 2U);
  EXPECT_EQ(session().moment.setup().presets.size(), 3U);
  EXPECT_TRUE(work->project->level.is_modified()) << "the project holds the town with its new door";
}

}  // namespace
}  // namespace kite::test
