/* A game that follows the sandbox's sliders, in C99. It watches an exported preset, and blends to it when it changes.
 * In the sandbox, choose File > Export on every change.
 * Usage: live_tuning PRESET.json [SECONDS] */
#define _POSIX_C_SOURCE 199309L /* NOLINT: the standard's own name, for nanosleep */
#include <kite/kite.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(_WIN32)
#include <windows.h>
static void wait_a_frame(void) { Sleep(16); }
#else
#include <time.h>
static void wait_a_frame(void) { nanosleep(&(struct timespec){.tv_nsec = 16666667}, NULL); }
#endif

static void require(kite_status status) {
  if (status == KITE_OK) return;
  fprintf(stderr, "error: %s\n", kite_status_text(status));
  exit(2);
}

/* Gives a preset if the file has changed and is sound, and otherwise null. Each version of the file is reported once.
 * It compares bytes, because a file's time may be too coarse to tell two quick changes apart. */
static kite_preset* load_if_changed(const char* path) {
  static char bytes[(1 << 20) + 1]; /* more than Kite accepts, so that it refuses a longer file */
  static char seen[sizeof bytes];
  static size_t seen_length = 0;
  static enum { kNotTried, kMissing, kRead } last = kNotTried;

  FILE* file = fopen(path, "rb");
  if (file == NULL) {
    if (last != kMissing) fprintf(stderr, "%s: cannot be opened; keeping the old preset\n", path);
    last = kMissing;
    return NULL;
  }
  const size_t length = fread(bytes, 1, sizeof bytes, file);
  fclose(file);
  if (last == kRead && length == seen_length && memcmp(bytes, seen, length) == 0) return NULL;
  last = kRead;
  seen_length = length;
  memcpy(seen, bytes, length);

  kite_preset* preset = NULL;
  require(kite_preset_create(&preset));
  const kite_status status = kite_preset_load_json(preset, bytes, length, 0);
  const char* message = kite_preset_message(preset); /* the error, or any warnings */
  if (message[0] != '\0')
    fprintf(stderr, "%s: %s%s\n", path, message, status == KITE_OK ? "" : "; keeping the old preset");
  if (status == KITE_OK) return preset;
  kite_preset_destroy(preset);
  return NULL;
}

static void report(const kite_world* world, kite_follower_id follower, kite_vec2 player, double time) {
  kite_body body = {.size = sizeof body};
  kite_explanation why = {.size = sizeof why};
  require(kite_follower_get_body(world, follower, &body));
  require(kite_follower_explain(world, follower, &why));
  printf("%.2f s: Min is %.2f m, and the follower is %.2f m away\n", time, why.min_distance,
         hypot(body.position.x - player.x, body.position.y - player.y));
  fflush(stdout);
}

int main(int argc, char** argv) {
  const double seconds = argc == 3 ? strtod(argv[2], NULL) : HUGE_VAL;
  if (argc < 2 || argc > 3 || !(seconds > 0)) {
    fputs("usage: live_tuning PRESET.json [SECONDS]\n", stderr);
    return 2;
  }
  kite_world* world = NULL;
  kite_player_id player = 0;
  kite_follower_id follower = 0;
  kite_player_pose pose = {.size = sizeof pose};
  kite_preset* preset = load_if_changed(argv[1]); /* null is the default preset */
  require(kite_world_create(&world));
  require(kite_player_add(world, &pose, &player));
  require(kite_follower_add(world, player, preset, &follower));
  kite_preset_destroy(preset);

  const double dt = 1.0 / 60;
  const double blend_seconds = 0.5;
  for (int frame = 1; frame * dt <= seconds; ++frame) {
    pose.position.x += 1.5 * dt;
    require(kite_player_set_pose(world, player, &pose));
    require(kite_world_step(world, dt));
    wait_a_frame();
    if (frame % 15 != 0) continue; /* four looks a second are enough */

    report(world, follower, pose.position, frame * dt);
    preset = load_if_changed(argv[1]);
    if (preset == NULL) continue;
    require(kite_follower_blend_preset(world, follower, preset, blend_seconds));
    kite_preset_destroy(preset);
    printf("blending to %s\n", argv[1]);
  }
  kite_world_destroy(world);
  return 0;
}
