/* A game in plain C99: it shows that kite.h is C, and that the calls in docs/library.md work. */
#include <kite/kite.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  const char* json = "{\"distance\": {\"min\": 2}}";
  kite_preset* preset = NULL;
  kite_world* world = NULL;
  kite_player_id player = 0;
  kite_follower_id follower = 0;
  kite_player_pose pose = {.size = sizeof pose};
  kite_body body = {.size = sizeof body};
  int failed = kite_preset_create(&preset) || kite_preset_load_json(preset, json, strlen(json), 0) ||
               kite_world_create(&world) || kite_player_add(world, &pose, &player) ||
               kite_follower_add(world, player, preset, &follower);

  for (int tick = 0; tick < 900 && !failed; ++tick) {
    if (tick < 400) pose.position.x += 1.5 / 60;
    failed = kite_player_set_pose(world, player, &pose) || kite_world_step(world, 1.0 / 60) ||
             kite_follower_get_body(world, follower, &body);
  }
  kite_world_destroy(world);
  kite_preset_destroy(preset);

  const double behind = pose.position.x - body.position.x;
  const double gap_squared = behind * behind + body.position.y * body.position.y;
  printf("the follower rests at (%.2f, %.2f)\n", body.position.x, body.position.y);
  return failed || gap_squared < 1.9 * 1.9 || gap_squared > 2.1 * 2.1;
}
