/* What write_scenes.cpp hands to play_scenes.c: these structs as they lie in memory, which is the same on every
 * little-endian platform. Each scene is a scene_header, then a scene_preset for each follower, then for each tick a
 * uint32_t count of scene_orders, those, a kite_player_pose and a scene_body for each follower. Tick 0 is the start,
 * and takes no time. */
#ifndef KITE_TESTS_SCENE_FILE_H
#define KITE_TESTS_SCENE_FILE_H

#include <kite/kite.h>

typedef struct scene_header {
  char name[64];
  double dt;
  uint32_t followers, ticks;
} scene_header;

typedef struct scene_preset {
  char json[8192]; /* as exported, then zeros */
} scene_preset;

/* A kite_order, whose pointer would differ in size between platforms. */
typedef struct scene_order {
  uint32_t follower, flags;
  int32_t kind, via_count;
  kite_place place;
  double facing;
  kite_place via[KITE_MAX_VIA];
} scene_order;

/* The bits of a follower's position, velocity and facing in the sandbox. */
typedef struct scene_body {
  uint64_t bits[5];
} scene_body;

#endif
