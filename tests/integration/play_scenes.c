/* Plays the scenes that write_scenes.cpp wrote, as a game would. It fails if a body differs from the sandbox's in any
 * bit, and prints a hash of all else that the library reports, for comparing one build with another.
 * Usage: play-scenes FILE, or play-scenes alone to print kite_self_check(). */
#include <inttypes.h>
#include <string.h>

#include "digest.h"
#include "scene_file.h"

static void read_exactly(FILE* file, void* into, size_t length) {
  if (fread(into, length, 1, file) != 1) require(KITE_ERROR_FORMAT);
}

static int is_the_sandboxes(kite_body body, const scene_body* expected) {
  const double numbers[] = {body.position.x, body.position.y, body.velocity.x, body.velocity.y, body.facing};
  scene_body found;
  memcpy(found.bits, numbers, sizeof found.bits);
  return memcmp(found.bits, expected->bits, sizeof found.bits) == 0;
}

static void give_orders(FILE* file, kite_world* world, const kite_follower_id* party, uint32_t followers) {
  uint32_t count = 0;
  read_exactly(file, &count, sizeof count);
  for (uint32_t i = 0; i < count; ++i) {
    scene_order read;
    read_exactly(file, &read, sizeof read);
    if (read.follower >= followers) require(KITE_ERROR_FORMAT);
    const kite_order order = {sizeof order, read.kind, read.flags, read.via_count, read.place, read.facing, read.via};
    require(kite_follower_order(world, party[read.follower], &order));
  }
}

/* Returns whether every body matched. */
static int play(FILE* file, const scene_header* scene) {
  kite_preset* presets[KITE_MAX_FOLLOWERS];
  kite_follower_id party[KITE_MAX_FOLLOWERS] = {0};
  kite_player_id player = 0;
  kite_world* world = NULL;
  int matches = 1;
  if (scene->followers > KITE_MAX_FOLLOWERS) require(KITE_ERROR_LIMIT);
  require(kite_world_create(&world));
  for (uint32_t i = 0; i < scene->followers; ++i) {
    scene_preset text;
    read_exactly(file, &text, sizeof text);
    text.json[sizeof text.json - 1] = '\0';
    require(kite_preset_create(&presets[i]));
    require(kite_preset_load_json(presets[i], text.json, strlen(text.json), 0));
  }
  for (uint32_t tick = 0; tick < scene->ticks; ++tick) {
    give_orders(file, world, party, scene->followers);
    kite_player_pose pose;
    read_exactly(file, &pose, sizeof pose);
    if (tick == 0) {
      require(kite_player_add(world, &pose, &player));
      for (uint32_t i = 0; i < scene->followers; ++i) require(kite_follower_add(world, player, presets[i], &party[i]));
    } else {
      require(kite_player_set_pose(world, player, &pose));
      require(kite_world_step(world, scene->dt));
    }
    mix_events(world);
    for (uint32_t i = 0; i < scene->followers; ++i) {
      scene_body expected;
      read_exactly(file, &expected, sizeof expected);
      if (!is_the_sandboxes(mix_follower(world, party[i]), &expected) && matches) {
        printf("%.64s: follower %" PRIu32 " leaves the sandbox's path at tick %" PRIu32 "\n", scene->name, i, tick);
        matches = 0;
      }
    }
    if (tick == scene->ticks / 2) mix_save(world);
  }
  for (uint32_t i = 0; i < scene->followers; ++i) kite_preset_destroy(presets[i]);
  kite_world_destroy(world);
  return matches;
}

int main(int argc, char** argv) {
  if (argc == 1) return printf("%d\n", kite_self_check()) < 0;
  FILE* file = fopen(argv[1], "rb");
  if (file == NULL) {
    perror(argv[1]);
    return 2;
  }
  uint32_t scenes = 0, matched = 0, bodies = 0;
  for (scene_header scene; fread(&scene, sizeof scene, 1, file) == 1; ++scenes) {
    if (play(file, &scene)) ++matched;
    bodies += scene.ticks * scene.followers;
    printf("%.64s: %016" PRIx64 "\n", scene.name, digest);
  }
  fclose(file);
  printf("%" PRIu32 " of %" PRIu32 " scenes match the sandbox, in %" PRIu32 " follower-ticks\n", matched, scenes,
         bodies);
  return scenes == 0 || matched < scenes;
}
