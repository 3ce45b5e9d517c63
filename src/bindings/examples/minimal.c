/* The least that a game does, in C99: load an exported preset, and have a follower trail a player who walks and stops.
 * Usage: minimal PRESET.json */
#include <kite/kite.h>
#include <stdio.h>
#include <stdlib.h>

static void require(kite_status status) {
  if (status == KITE_OK) return;
  fprintf(stderr, "error: %s\n", kite_status_text(status));
  exit(2);
}

/* Kite opens no files: the game hands it the bytes, from wherever it keeps its data. */
static kite_preset* load_preset(const char* path) {
  static char bytes[(1 << 20) + 1]; /* more than Kite accepts, so that it refuses a longer file */
  FILE* file = fopen(path, "rb");
  if (file == NULL) {
    perror(path);
    exit(2);
  }
  const size_t length = fread(bytes, 1, sizeof bytes, file);
  fclose(file);

  kite_preset* preset = NULL;
  require(kite_preset_create(&preset));
  const kite_status status = kite_preset_load_json(preset, bytes, length, 0);
  const char* message = kite_preset_message(preset); /* the error, or any warnings */
  if (message[0] != '\0') fprintf(stderr, "%s: %s\n", path, message);
  require(status);
  return preset;
}

int main(int argc, char** argv) {
  if (argc != 2) {
    fputs("usage: minimal PRESET.json\n", stderr);
    return 2;
  }
  kite_preset* preset = load_preset(argv[1]);
  kite_world* world = NULL;
  kite_player_id player = 0;
  kite_follower_id follower = 0;
  kite_player_pose pose = {.size = sizeof pose};
  require(kite_world_create(&world));
  require(kite_player_add(world, &pose, &player));
  require(kite_follower_add(world, player, preset, &follower));
  kite_preset_destroy(preset); /* the follower has its own copy */

  const double dt = 1.0 / 60;
  for (int frame = 1; frame <= 12 * 60; ++frame) {
    if (frame <= 6 * 60) pose.position.x += 1.5 * dt;

    kite_body body = {.size = sizeof body};
    require(kite_player_set_pose(world, player, &pose));
    require(kite_world_step(world, dt));
    require(kite_follower_get_body(world, follower, &body));

    if (frame % 60 == 0)
      printf("%d s: the follower is at (%.2f, %.2f)\n", frame / 60, body.position.x, body.position.y);
  }
  kite_world_destroy(world);
  return 0;
}
